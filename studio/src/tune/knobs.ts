import type { Game } from "levelwright";

/** A key worth a slider. Without ends, it is in the game's own units and gets ends around its value. */
export type Knob = [key: string, label: string, ends?: [min: number, max: number, step: number]];

export const TIERS = ["easy", "medium", "hard"] as const;

const SHARE: Knob[2] = [0, 1, 0.01];
const SCORE: Knob[2] = [50, 98, 1];
const DIFFERENCE: Knob[2] = [3, 16, 0.1];

/** By heading. These ends are for comfort; the library judges what is allowed. */
export function knobsOf(game: Game, tier: string): Record<string, Knob[]> {
  if (game === "tower") {
    return {
      Platforms: [
        ["platform.width", "Width"],
        ["spawn.gap.min", "Least gap", SHARE],
        ["spawn.gap.max", "Most gap", SHARE],
        ["spawn.swap_chance", "Swaps", SHARE],
      ],
      Physics: [
        ["physics.gravity", "Gravity"],
        ["physics.jump_speed", "Jump speed"],
        ["physics.run_speed", "Run speed"],
      ],
      "Cheese and wasps": [
        ["spawn.pickup_chance", "Pickups", SHARE],
        ["spawn.enemy_chance", "Enemies", SHARE],
      ],
      "Mix of platforms": [
        ["spawn.weights.falling", "Falling", [0, 100, 1]],
        ["spawn.weights.moving", "Moving", [0, 100, 1]],
      ],
    };
  }
  return {
    Mix: [
      [`mix.${tier}.pass_score`, "Pass score", SCORE],
      [`mix.${tier}.sources`, "Paints", [2, 4, 1]],
    ],
    Match: [
      [`match.${tier}.pass_score`, "Pass score", SCORE],
      [`match.${tier}.rush_seconds`, "Rush seconds", [10, 90, 1]],
    ],
    "Odd One Out": [[`odd_one_out.${tier}.difference`, "Difference", DIFFERENCE]],
    Gradient: [[`gradient.${tier}.difference`, "Difference", DIFFERENCE]],
    "Which One": [[`which_one.${tier}.difference`, "Difference", DIFFERENCE]],
  };
}
