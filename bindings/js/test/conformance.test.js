import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { init, openRules } from "../../../dist/js/index.js";
import { assertPinned, cases } from "./pinned.js";

await init();

const ANSWERS = {
  level: (game, { level }) => game.level(level),
  replay: (game, { recording }) => game.replay(recording),
  score(game, { level, vision, actions }) {
    const attempt = game.practise(level, vision);
    return actions.map((action) => attempt.play(action)).at(-1);
  },
  sweep(game, { first, last }) {
    const hash = createHash("sha256");
    for (let level = first; level <= last; level++) {
      hash.update(`${game.id(level)} ${game.contentHash(level).toString(16).padStart(16, "0")}\n`);
    }
    return hash.digest("hex");
  },
};

for (const { name, rules, packs, checks } of cases) {
  test(name, () => {
    const game = openRules(rules, { packs });
    for (const [index, check] of checks.entries()) {
      assertPinned(ANSWERS[check.kind](game.withSeed(check.seed), check), check.expect, `${index}`);
    }
  });
}

test("a level that differs from its pin is caught", () => {
  const { rules, checks } = cases.find(({ name }) => name.endsWith("/tower.levels.json"));
  const level = openRules(rules, { seed: checks[0].seed }).level(checks[0].level);
  level.platforms[3].x += 1e-9;
  assert.throws(() => assertPinned(level, checks[0].expect), /platforms\/3\/x/);
});
