import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../../dist/js/index.js";

const { Adventure, dailyColour, init, preset, Save, Tower } = library;
await init();
const [tower, adventure] = [new Tower(preset("tower")), new Adventure(preset("adventure"))];

function solve(attempt) {
  attempt.level.puzzle.solution.forEach((position, slider) =>
    attempt.play({ kind: "slide", slider, position }),
  );
  return attempt.play({ kind: "submit" });
}

test("the proof climbs the simulation, and its recording replays", () => {
  const [climb, proof] = [tower.climb(500), tower.proof(500)];
  while (climb.state().level < 503) assert.equal(climb.step(proof.nextInput()).ended, null);
  assert.deepEqual(tower.replay(tower.solve("500-502")), { cleared: true, state: climb.state() });
  assert.ok(climb.scene().sprites.some(({ entry, level }) => entry && level === 503));
});

test("a tilt steers by its share, under the movement that the tower gives", () => {
  const physics = "steering = 'analogue', run_speed = 8, coast_drag = 30, integrator = 'trapezoid'";
  const tilted = new Tower(`game = 'tower'\ngenerator = 2\nphysics = { ${physics} }`);
  const { movement, setup } = tilted.level(1);
  assert.deepEqual(tilted.movement, movement);
  assert.deepEqual([movement.steering, setup.integrator], ["analogue", "trapezoid"]);
  assert.deepEqual([movement.air.speed_up, movement.air.coast.drag], [null, 30]);
  assert.deepEqual([tower.movement, tower.level(1).movement], [null, null]);

  const climb = tilted.climb(1);
  climb.step({ tilt: -25 });
  assert.ok(Math.abs(climb.state().vx + 2) < 1e-4);
  assert.deepEqual(tilted.replay(tilted.record(1, [{ tilt: -25 }])).state, climb.state());
  assert.throws(() => climb.step({ tilt: 0.5 }), { kind: "argument" });
});

test("a ladder gets advice", () => {
  const advice = new Tower("game = 'tower'\nspawn.sideways = 0").advice("1-5");
  assert.ok(advice.some(({ kind, found }) => kind === "straight_hops" && found > 0.8));
});

test("a stream keeps a small window around the player", () => {
  const [stream, live] = [tower.stream(1, { every: 2 }), new Set()];
  for (let y = 0, step = 0; step < 5000; step++) {
    const { shift, platforms, removed } = stream.advance(y);
    y += 1 - shift;
    platforms.forEach(({ id }) => live.add(id));
    removed.forEach((id) => live.delete(id));
    assert.ok(live.size > 0 && live.size < 80 && y < 200);
  }
  assert.ok(stream.level > 20);
});

test("a stream says which level is entered, and keeps the level's own ids", () => {
  const themed = new Tower("game = 'tower'\ngenerator = 2\nlevel.properties = { theme = 'ice' }");
  const [stream, level] = [themed.stream(7), themed.level(7)];
  const opening = stream.advance(0);
  assert.deepEqual(opening.entered, [{ level: 7, y: 0, properties: { theme: "ice" } }]);
  assert.deepEqual(opening.platforms[1], level.platforms[1]);
  const { entered, shift } = stream.advance(level.height - 0.01);
  assert.deepEqual([entered, stream.advance(level.height - shift).entered[0].level], [[], 8]);
  assert.equal(themed.resumeClimb(stream.checkpoint()).state().level, 8);
});

test("a run goes on from a checkpoint, and is not paid twice", () => {
  const rich = new Tower("game = 'tower'\ngenerator = 2\nspawn.pickup_chance = 1");
  const play = (climb) => {
    const proof = rich.proof(3);
    while (climb.state().tick < 600) climb.step(proof.nextInput());
    return climb;
  };
  const first = play(rich.climb(3));
  const stored = first.checkpoint();
  const { level, score, pickups } = JSON.parse(stored);
  assert.ok(level === 3 && score === first.state().score && pickups > 2);
  assert.deepEqual(play(rich.resumeClimb(stored)).state(), first.state());
  assert.equal(rich.resumeStream(stored, { every: 2 }).advance(0).entered[0].level, 3);
  assert.throws(() => rich.resumeClimb('{"level": 3, "height": -1}'), /`height` is -1/);
  assert.throws(() => rich.resumeStream("3"), { kind: "argument" });
});

test("what blinks or moves up and down follows the clock", () => {
  const lift = { travel: 2, period_ticks: 100, phase_ticks: 25 };
  const blinking = { solid_ticks: 30, period_ticks: 100, phase_ticks: 25 };
  const at = (tick) => [library.verticalDrop(lift, tick), library.isSolid(blinking, tick)];
  assert.deepEqual([0, 25, 75].map(at).flat(), [1, true, 0, false, 2, true]);
});

test("a level fails, is retried, pays once, is stored, and replays for half", () => {
  const save = new Save();
  assert.throws(() => save.start(adventure, 2), /locked/);
  const failed = save.start(adventure, 1, "tritanopia");
  assert.throws(() => failed.play({ kind: "pick", index: 0 }), { kind: "answer" });
  assert.equal(failed.play({ kind: "submit" }).passed, false);
  const cleared = failed.retry();
  assert.deepEqual(cleared.level, failed.level);
  assert.equal(solve(cleared).score, 100);
  assert.deepEqual(save.settle(cleared), { coins: 10, advanced: true, new_best: true });
  assert.throws(() => save.settle(cleared), /already/);

  save.data = "hat";
  const loaded = Save.parse(save.serialise());
  const replay = loaded.start(adventure.withSeed("other"), 1);
  assert.deepEqual(replay.level, cleared.level);
  solve(replay);
  loaded.settle(replay);
  loaded.spend(1);
  assert.deepEqual(
    [loaded.currentLevel, loaded.coins, loaded.bestScore(1), loaded.data],
    [2, 14, 100, "hat"],
  );
  assert.throws(() => Save.parse(save.serialise().replace("hat", "cap")), { kind: "save" });
});

test("progress from elsewhere is kept, and practice pays nothing", () => {
  const save = Save.fromProgress(adventure, {
    currentLevel: 43,
    coins: 5,
    bestScores: new Map([[42, 88]]),
  });
  assert.deepEqual(
    [save.currentLevel, save.coins, save.bestScore(42), save.bestScore(1)],
    [43, 5, 88, null],
  );
  const practice = adventure.practise(1);
  solve(practice);
  assert.throws(() => save.settle(practice), /practice/);
});

test("the daily colour follows the local date", () => {
  assert.equal(dailyColour(new Date(2027, 0, 2, 23, 59)), dailyColour("2027-01-02"));
  assert.notEqual(dailyColour("2027-01-03"), dailyColour("2027-01-02"));
  assert.throws(() => dailyColour("2027-02-30"), /no day/);
});
