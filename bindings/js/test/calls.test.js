import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as levelwright from "../../../dist/js/index.js";

await levelwright.init();
const tower = new levelwright.Tower(levelwright.preset("tower"));

test("the package has every call of the API", () => {
  const list = readFileSync(new URL("../../../target/calls/js.txt", import.meta.url), "utf8");
  const calls = list.trim().split("\n");
  const lacking = calls.filter((call) => {
    const [name, member] = call.split(".");
    const owner = levelwright[name];
    return !owner || (member && !(member in owner) && !(member in owner.prototype));
  });
  assert.ok(calls.includes("Tower.record"));
  assert.deepEqual(lacking, []);
});

test("a player's inputs are recorded and replayed", () => {
  const [climb, proof] = [tower.climb(), tower.proof()];
  const inputs = [...Array.from({ length: 3000 }, () => proof.nextInput()), {}, { steer: "left" }];
  inputs.forEach((input) => climb.step(input));
  assert.deepEqual(tower.replay(tower.record(1, inputs)), { cleared: true, state: climb.state() });
  for (const wrong of [[{ left: true }], [{ steer: "up" }], [null], "R12"]) {
    assert.throws(() => tower.record(1, wrong), { name: "LevelwrightError", kind: "argument" });
  }
});

test("what a class makes of itself is of that class", () => {
  const { Save, Tower } = levelwright;
  assert.ok(tower.withSeed(1) instanceof Tower);
  const [save] = [new Save().serialise()].map(Save.parse);
  save.data = "hat";
  assert.ok(save instanceof Save && Save.parse(save.serialise()).data === "hat");
  assert.throws(() => JSON.stringify(save), /serialise/);
});

test("a user's own subclass is constructed as usual", () => {
  class Mine extends levelwright.Tower {
    #name = "mine";
    name = () => this.#name;
  }
  const reseeded = new Mine(levelwright.preset("tower")).withSeed(1);
  assert.deepEqual([reseeded.name(), reseeded.seed], ["mine", 1n]);
});

test("input may come from getters, and nothing is dropped or wrapped in silence", () => {
  class Pad {
    get steer() {
      return "left";
    }
  }
  const [climb, draws] = [tower.climb(), levelwright.Draws.of(tower.level(1), "deck")];
  climb.step(new Pad());
  assert.ok(climb.state().vx < 0);
  for (const call of [
    () => climb.step({ jump: () => true }),
    () => draws.weighted([2 ** 60, 1]),
    () => draws.weighted(Array(4096).fill(2 ** 53 - 1)),
    () => levelwright.drawsAt(2n ** 64n + 5n, 1),
  ]) {
    assert.throws(call, { name: "LevelwrightError", kind: "argument" }, String(call));
  }
});
