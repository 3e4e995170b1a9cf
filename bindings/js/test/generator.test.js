import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../../dist/js/index.js";

const { Adventure, Draws, init, LevelwrightError, openRules, parseId, preset, Tower } = library;
assert.throws(() => preset("tower"), /await init\(\)/);
await init();
const rules = preset("tower");
const tower = new Tower(rules);

test("a large seed survives as a BigInt or a string", () => {
  for (const seed of [1461819000922140955n, "1461819000922140955"]) {
    const level = new Tower(rules, { seed }).level(7);
    assert.equal(level.seed, "1461819000922140955");
    assert.deepEqual(parseId(level.id), {
      game: "tower",
      generator: 1,
      seed: BigInt(seed),
      level: 7,
    });
    assert.deepEqual(tower.show(level.id), level);
  }
  assert.equal(tower.withSeed(-1).seed, 2n ** 64n - 1n);
  assert.equal(library.seedBits("abc"), 0xba7816bf8f01cfean);
});

test("a seed that may have been rounded or lost is an error", () => {
  for (const seed of [2 ** 53, 1.5, NaN, 2n ** 64n, -(2n ** 63n) - 1n, null, {}]) {
    assert.throws(() => new Tower(rules, { seed }), { kind: "argument" }, String(seed));
  }
  assert.throws(() => new Tower(rules, 7), /an object such as { seed, packs }/);
});

test("bad input is an exception with the library's message, and the module lives on", () => {
  const message = /line 3: `gravty` is not a key here; did you mean `gravity`/;
  assert.throws(() => new Tower("game = 'tower'\n[physics]\ngravty = 3"), {
    kind: "rules",
    line: 3,
    message,
  });
  assert.throws(() => new Adventure(rules), /is `tower`, but .* for `adventure`/);
  assert.throws(() => new Tower(Buffer.from(rules)), /must be a string/);
  assert.throws(() => tower.show(tower.id(5).replace("-5-", "-6-")), {
    kind: "id",
    message: /typo/,
  });
  assert.throws(() => tower.replay("{}"), { kind: "recording" });
  assert.throws(() => tower.climb().step({ steer: "up" }), /expected one of `left`/);
  for (const level of [0, -1, 1.5, NaN, undefined, 1e12 + 1, Infinity]) {
    assert.throws(() => tower.level(level), LevelwrightError, String(level));
  }
  assert.deepEqual(tower.verify(1e12), []);
});

test("a byte-order mark and CRLF change nothing", () => {
  assert.equal(openRules("\ufeff" + rules.replaceAll("\n", "\r\n")).id(9), tower.id(9));
});

test("a freed object says so", () => {
  const freed = tower.withSeed(1);
  freed.free();
  freed.free();
  assert.throws(() => freed.level(1), /freed/);
});

test("a user's own properties arrive as they were written", () => {
  const properties = `{ "__proto__" = { a = 1 }, "🧀" = ["é🧀", -2.5, true], empty = "" }`;
  const own = `game = "tower"\nspawn.pickup_chance = 1\npickups = [{ name = "🧀x", properties = ${properties} }]`;
  const pickup = new Tower(own).level(1).pickups.at(-1);
  assert.equal(pickup.kind, "🧀x");
  assert.deepEqual(
    pickup.properties,
    JSON.parse('{"__proto__":{"a":1},"🧀":["é🧀",-2.5,true],"empty":""}'),
  );
});

test("a diff names the levels that a pack changes", () => {
  const packed = new Tower(rules, { packs: ['levels = "4-6"\nplatform.width = 2'] });
  assert.deepEqual(
    tower.diff(packed, "1-10").changes.map(({ levels }) => levels),
    ["4-6"],
  );
});

test("named draws follow the documented addresses", () => {
  const u64 = (x) => BigInt.asUintN(64, x);
  const finalise = (x) => {
    x = u64((x ^ (x >> 30n)) * 0xbf58476d1ce4e5b9n);
    x = u64((x ^ (x >> 27n)) * 0x94d049bb133111ebn);
    return x ^ (x >> 31n);
  };
  const fnv = (name) =>
    Buffer.from(name).reduce(
      (hash, byte) => u64((hash ^ BigInt(byte)) * 0x100000001b3n),
      0xcbf29ce484222325n,
    );
  const named = (address, name) => finalise(u64(address + fnv(name) + 0x9e3779b97f4a7c15n));
  const draws = Draws.of(tower.withSeed(7).level(42), "loot").named("größe");
  assert.equal(draws.bits, ["user", "loot", "größe"].reduce(named, u64(42n + finalise(7n * 85n))));
  assert.equal(draws.integer(-5, 4), Number((draws.bits * 10n) >> 64n) - 5);
  assert.equal(draws.unit(), Number(draws.bits >> 11n) / 2 ** 53);
  assert.deepEqual([draws.chance(0), draws.chance(1), draws.weighted([0, 3, 0])], [false, true, 1]);
  assert.deepEqual([draws.pick([]), draws.pick(["a"])], [undefined, "a"]);
  const order = draws
    .at(3)
    .shuffled([..."abcdefghij"])
    .join("");
  assert.notEqual(order, "abcdefghij");
  assert.equal([...order].sort().join(""), "abcdefghij");
});

test("a playtest shows that novices fail more than experts", () => {
  const playtest = tower.playtest("300-303", { runs: 10 });
  let steps = 1;
  while (playtest.step()) steps++;
  const failures = (skill) =>
    playtest.report().bands.reduce((sum, it) => sum + it.failure[skill].rate, 0);
  assert.equal(steps, playtest.steps);
  assert.ok(failures("novice") > failures("expert"));
});

test("colours tells its pacing, its difficulty and its stars", () => {
  const colours = new Adventure(preset("colours"), { seed: 3 });
  const { longest_run, largest_tier_step, breaks } = colours.pacing("1-500");
  assert.deepEqual([longest_run, largest_tier_step, breaks], [2, 1, []]);
  assert.deepEqual([colours.difficulty(1), new Tower(rules).difficulty(1)], [0, null]);
  assert.deepEqual(colours.level(2).rewards.stars, [0, 93, 97]);
  assert.throws(() => colours.pacing("1-"), /at most 100000 levels/);
});
