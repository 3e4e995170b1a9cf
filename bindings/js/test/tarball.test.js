import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { installedProject } from "./installed.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("the docs' example type-checks and runs from the tarball, outside the checkout", (context) => {
  const { cwd, run } = installedProject();
  context.after(() => rmSync(cwd, { recursive: true }));

  const page = readFileSync(here("../../../docs/javascript.md"), "utf8");
  const blocks = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  writeFileSync(join(cwd, "example.ts"), blocks.join("\n"));
  const strict = ["--strict", "--module", "nodenext", "--target", "es2022"];
  run(process.execPath, here("../node_modules/typescript/bin/tsc"), ...strict, "example.ts");
  const promised = [...page.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => line);
  assert.ok(promised.length >= 3);
  assert.deepEqual(run(process.execPath, "example.js").split("\n"), promised);
});
