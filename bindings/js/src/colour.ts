import { json, text } from "./given.js";
import type { Vision } from "./generated/games.js";
import { wasm } from "./runtime.js";
import { type Seed, seedText } from "./seed.js";

/** Every kind of colour vision. */
export const VISIONS: readonly Vision[] = ["normal", "protanopia", "deuteranopia", "tritanopia"];

/** The colour of a day: `"2027-01-31"`, or a `Date`, which is read in the player's time zone. */
export function dailyColour(date: string | Date, seed: Seed = 0): string {
  const day =
    date instanceof Date
      ? `${date.getFullYear()}-${date.getMonth() + 1}-${date.getDate()}`
      : text("a date", date);
  return wasm().daily_colour(day, seedText(seed));
}

/** A preview, for normal vision, of how `#rrggbb` looks with this vision. */
export function seenWith(colour: string, vision: Vision): string {
  return wasm().seen_with(text("a colour", colour), json(vision));
}

/** The CIEDE2000 difference as someone with this vision sees it. About 1 is just noticeable. */
export function colourDifference(first: string, second: string, vision: Vision = "normal"): number {
  return wasm().colour_difference(text("a colour", first), text("a colour", second), json(vision));
}
