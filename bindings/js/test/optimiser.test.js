// Node 20 aborts if it deoptimises a caller during an export that returns one bare reference.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import binaryen from "binaryen";
import { climb_state } from "../../../dist/js/generated/levelwright.js";
import { init, preset, Tower } from "../../../dist/js/index.js";

test("no export returns a bare reference", () => {
  const bytes = readFileSync(new URL("../../../dist/js/levelwright.wasm", import.meta.url));
  const module = binaryen.readBinary(bytes);
  const functions = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  ).filter(({ kind }) => kind === binaryen.ExternalFunction);
  const results = ({ value }) => binaryen.getFunctionInfo(module.getFunction(value)).results;
  assert.ok(functions.some(({ name }) => name === "climb_state"));
  assert.deepEqual(
    functions.filter((it) => results(it) === binaryen.externref).map(({ name }) => name),
    [],
  );
});

test("a call survives being deoptimised half way", async (t) => {
  await init();
  const climb = new Tower(preset("tower")).climb();
  const expected = climb.state();

  setFlagsFromString("--allow-natives-syntax");
  const engine = (command) => new Function("it", `%${command}(it)`)(climb_state);

  engine("PrepareFunctionForOptimization");
  climb.state();
  engine("OptimizeFunctionOnNextCall");
  climb.state();
  // The tape's reader looks names up in a Map while WebAssembly is still on the stack.
  const { get } = Map.prototype;
  let interruptions = 0;
  Map.prototype.get = function (key) {
    if (interruptions++ === 0) engine("DeoptimizeFunction");
    return get.call(this, key);
  };
  t.after(() => (Map.prototype.get = get));
  const found = climb.state();
  assert.ok(interruptions > 0);
  assert.deepEqual(found, expected);
});
