import { LevelwrightError } from "./error.js";
import { text } from "./given.js";
import { wasm } from "./runtime.js";

/** Any 64-bit integer, signed or not, or any text. Text that reads as an integer is that integer. */
export type Seed = bigint | string | number;

/** The 64 bits that a seed stands for. */
export function seedBits(seed: Seed): bigint {
  return wasm().seed_bits(seedText(seed));
}

/** @internal */
export function seedText(seed: Seed): string {
  const refuse = (problem: string) =>
    new LevelwrightError("argument", `the seed ${String(seed)} ${problem}`);
  if (typeof seed === "number") {
    if (Number.isSafeInteger(seed)) return String(seed);
    throw refuse(
      "is not a whole Number below 2^53, so it may be rounded; give a BigInt or a string",
    );
  }
  if (typeof seed === "bigint") {
    if (seed >= -(2n ** 63n) && seed < 2n ** 64n) return String(seed);
    throw refuse("does not fit in 64 bits");
  }
  return text("a seed that is not a number", seed);
}
