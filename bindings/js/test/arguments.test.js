// JavaScript converts almost anything to anything, so each mistake here could pass in silence.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Adventure, Content, Draws, init, preset, Save, Tower } from "../../../dist/js/index.js";

await init();
const rules = preset("tower");
const [tower, adventure] = [new Tower(rules), new Adventure(preset("adventure"))];
const [climb, stream, draws] = [tower.climb(), tower.stream(), Draws.of(tower.level(1), "deck")];
const progress = (changes) => Save.fromProgress(adventure, { currentLevel: 5, ...changes });
const save = progress({ coins: 9 });

function refuses(call, values) {
  for (const value of values) {
    const what = `${String(call)} with ${typeof value} ${String(value)}`;
    assert.throws(() => call(value), { name: "LevelwrightError", kind: "argument" }, what);
  }
}

test("only a Number is a number", () => {
  const byLevel = [
    ...["level", "id", "contentHash", "verify", "stream", "climb", "proof", "route"].map(
      (method) => (it) => tower[method](it),
    ),
    ...["openAt", "unlockedBy", "practise"].map((method) => (it) => adventure[method](it)),
    ...["level", "start"].map((method) => (it) => save[method](adventure, it)),
  ];
  for (const call of [
    ...byLevel,
    (it) => tower.stream(1, { every: it }),
    (it) => tower.playtest(1, { runs: it }),
    (it) => stream.advance(it),
    (it) => save.spend(it),
    (it) => save.bestScore(it),
    (it) => progress({ currentLevel: it }),
    (it) => progress({ coins: it }),
    (it) => progress({ bestScores: [[1, it]] }),
    (it) => draws.at(it),
    (it) => draws.integer(it, 5),
    (it) => draws.integer(0, it),
    (it) => draws.chance(it),
    (it) => draws.weighted([it]),
  ]) {
    refuses(call, [null, true, "", "1", 1n, [1]]);
  }
  assert.equal(save.coins, 9);
});

test("options are an object with known keys", () => {
  for (const call of [
    (it) => new Tower(rules, it),
    (it) => tower.stream(1, it),
    (it) => tower.playtest(1, it),
    (it) => climb.step(it),
    (it) => Save.fromProgress(adventure, it),
    (it) => new Content(it),
  ]) {
    refuses(call, [null, 5, "left", ["a pack"], { Seed: 7 }]);
  }
  assert.throws(() => progress({ best_scores: [] }), /`best_scores` is not a key.*bestScores/);
  refuses((it) => climb.step({ swap: it }), [0.5, "yes", {}, null]);
  refuses((it) => progress({ bestScores: it }), [null, { 1: 90 }, [90]]);
});

test("a list is an array of a sane length", () => {
  for (const method of ["pick", "shuffled", "weighted"]) {
    refuses((it) => draws[method](it), [new Set([1]), 52, { length: -1 }, undefined]);
    assert.throws(() => draws[method](new Array(2 ** 30)), /over the limit/);
  }
  refuses((it) => new Tower(rules, { packs: it }), ["levels = 1", [null]]);
});

test("an object of the wrong class is refused", () => {
  for (const call of [
    (it) => tower.diff(it, 1),
    (it) => save.settle(it),
    (it) => save.start(it, 1),
    (it) => Draws.of(it, "deck"),
  ]) {
    refuses(call, [undefined, {}, climb]);
  }
  const attempt = adventure.practise(1);
  assert.throws(() => attempt.play({ kind: "slide", slider: 0n, position: 1 }), { kind: "answer" });
});

test("a save cannot be stored or loaded as an empty one by mistake", () => {
  assert.throws(() => JSON.stringify({ save }), /serialise\(\)/);
  assert.throws(() => structuredClone(save), { name: "DataCloneError" });
  for (const stored of [save.serialise(), null])
    assert.throws(() => new Save(stored), /Save.parse/);
});

test("a diff without end is refused", () => {
  assert.throws(() => tower.diff(tower, "501-"), /at most 100000 levels/);
});
