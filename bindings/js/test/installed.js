import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A new project outside the checkout, with the package installed from its tarball. */
export function installedProject() {
  const cwd = mkdtempSync(join(tmpdir(), "levelwright-"));
  const run = (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
  const built = fileURLToPath(new URL("../../../dist/js", import.meta.url));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--offline", "--silent", `./${run("npm", "pack", "--silent", built)}`);
  return { cwd, run };
}
