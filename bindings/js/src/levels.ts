import { wasm } from "./runtime.js";

/** The highest level number. Levels count from 1. */
export const LAST_LEVEL = 1_000_000_000_000;

/** One level, or a range with both ends included: `42`, `"1-20"` or `"501-"`. */
export type Levels = number | string;

/** The ends of a range of levels. */
export function parseLevels(levels: Levels): { first: number; last: number } {
  const [first, last] = wasm().range_ends(String(levels)) as [number, number];
  return { first, last };
}
