import assert from "node:assert/strict";
import { test } from "node:test";

import { Adventure, dailyColour, init, levelOfDay, Save } from "../../../dist/js/index.js";

await init();
const golf = new Adventure(`game = "adventure"
generator = 2
tiers = [{ name = "calm", coins = 10 }]
modes = [{ name = "golf", rewards = { stars = [9, 6, 4], lower_is_better = true, star_coins = 2 } }]`);

function clear(save, attempt, score) {
  attempt.play({ kind: "report", passed: true, score });
  return save.settle(attempt).coins;
}

test("a daily track has days, stars and a streak, apart from the campaign", () => {
  const save = new Save();
  const attempt = save.startDay("daily", golf.withSeed(9), new Date(2027, 0, 2, 23, 59));
  assert.deepEqual(attempt.level, golf.withSeed(9).level(levelOfDay("2027-01-02")));
  assert.deepEqual([clear(save, attempt, 5), attempt.date], [14, "2027-01-02"]);
  assert.deepEqual(attempt.starReward, { stars: 2, new_stars: 2, bonus_coins: 4 });
  assert.deepEqual(save.streak("daily", new Date(2027, 0, 3)), { current: 1, longest: 1 });
  assert.deepEqual([save.clearedDates("daily"), save.currentLevel], [["2027-01-02"], 1]);
  assert.equal(save.dayResult("daily", "2027-01-02").best_score, 5);

  clear(save, save.start(golf, 1), 20);
  assert.throws(() => save.start(golf.withSeed(9), 2), /name another track/);
  assert.throws(() => save.startOn("daily", golf, 1), /is a daily track/);
});

test("two devices merge, and their data is never dropped in silence", () => {
  const [phone, tablet] = [new Save(), new Save()];
  for (const save of [phone, tablet]) clear(save, save.start(golf, 1), 20);
  assert.ok(phone.buy("hat", 10, "hat") && tablet.grant("gift", 3));
  tablet.skip(2, 8);
  assert.throws(() => phone.merge(tablet), { kind: "argument" });
  phone.merge(tablet, (ours, theirs) => ours + theirs);
  tablet.merge(phone, "hat");
  phone.merge(phone);
  assert.equal(phone.serialise(), tablet.serialise());
  assert.deepEqual([tablet.coins, tablet.debt, tablet.purchases], [0, 5, ["hat"]]);
  assert.deepEqual(phone.result(2), { cleared: false, skipped: true, best_score: null, stars: 0 });
  assert.deepEqual(phone.track(), { current_level: 3, cleared_count: 1, total_stars: 0 });
});

test("the daily colour is generator 1's unless 2 is asked for", () => {
  assert.deepEqual(
    [dailyColour("2031-08-11"), dailyColour("2031-08-11", 0, 2)],
    ["#55cdfb", "#4ccffb"],
  );
});
