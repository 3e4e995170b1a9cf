/** The functions that JavaScript has a better form for than the generated one. */
import { type Day, dayText } from "./dates.js";
import * as api from "./generated/api.js";
import type { Vision } from "./generated/wire.js";
import type { Seed } from "./given.js";

/** The highest level number. Levels count from 1. */
export const LAST_LEVEL = 1_000_000_000_000;

/** Every kind of colour vision. */
export const VISIONS: readonly Vision[] = ["normal", "protanopia", "deuteranopia", "tritanopia"];

/** A generator for whichever game the rules name. Its `game` tells which. */
export function openRules(rules: string, options: api.Options = {}): api.Tower | api.Adventure {
  return new (api.gameOf(rules) === "tower" ? api.Tower : api.Adventure)(rules, options);
}

/** What a level's id says. A typo in it is an error. */
export function parseId(id: string) {
  const parts = api.parseId(id);
  return { ...parts, seed: BigInt(parts.seed) };
}

/** The colour of a day. Under generator 2 it is clearly apart from the 32 days' before it. */
export function dailyColour(date: Day, seed: Seed = 0, generator = 1): string {
  return api.dailyColourUnder(dayText(date), seed, generator);
}

/** The number of the level that is a day's round, for playing it without a save. */
export function levelOfDay(date: Day): number {
  return api.levelOfDay(dayText(date));
}
