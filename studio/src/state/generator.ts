import { computed } from "@preact/signals";
import { Adventure, type Game, LevelwrightError, preset, Tower } from "levelwright";
import { published } from "./content";
import { place } from "./place";

export type AnyGenerator = Tower | Adventure;

export type Opened =
  | { generator: AnyGenerator; error?: undefined }
  | { generator?: undefined; error: LevelwrightError };

const game = computed(() => place.value.game);
const seed = computed(() => place.value.seed);

/** The text of the rules in use. */
export const rulesText = computed(() => place.value.rules ?? preset(game.value));

/** The rules and seed in use, under any published packs, or what is wrong with them. */
export const opened = computed(() => open(game.value, rulesText.value, seed.value));

export function open(game: Game, rules: string, seed: string): Opened {
  try {
    const base = new (game === "tower" ? Tower : Adventure)(rules, { seed });
    return { generator: published.value?.content.apply(base) ?? base };
  } catch (error) {
    if (error instanceof LevelwrightError) return { error };
    throw error;
  }
}
