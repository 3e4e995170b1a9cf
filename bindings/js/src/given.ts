/** Checks on arguments. WebAssembly would turn `null`, `true` or `""` into a value without a word. */
import { LevelwrightError } from "./error.js";

/** The built-in games. */
export type Game = "tower" | "adventure";

/** The name of some built-in rules. */
export type Preset = Game | "mouse" | "bouncer" | "climber" | "colours";

/** One level, or a range with both ends included: `42`, `"1-20"` or `"501-"`. */
export type Levels = number | string;

/** Any 64-bit integer, signed or not, or any text. Text that reads as an integer is that integer. */
export type Seed = bigint | string | number;

/** Far above any game's deck, and far below what would exhaust WebAssembly's memory. */
const MAX_ITEMS = 10_000_000;

/** @internal */
export function wrong(what: string, wanted: string, value: unknown): LevelwrightError {
  const found = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new LevelwrightError("argument", `${what} must be ${wanted}, not ${found}`);
}

/** @internal */
export function text(what: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw wrong(what, "a string", value);
}

/** @internal */
export function number(what: string, value: unknown): number {
  if (typeof value === "number") return value;
  throw wrong(what, "a Number", value);
}

/** @internal */
export function flag(what: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw wrong(what, "true or false", value);
}

/** @internal */
export function list<T>(what: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) throw wrong(what, "an array", value);
  if (value.length <= MAX_ITEMS) return value as readonly T[];
  throw new LevelwrightError("argument", `${what} are over the limit of ${MAX_ITEMS}`);
}

/** @internal A misspelt key would leave its default in force. */
export function fields<T extends object>(what: string, value: T, keys: (keyof T & string)[]): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw wrong(what, `an object such as { ${keys.join(", ")} }`, given);
  }
  const stray = Object.keys(value).find((key) => !(keys as string[]).includes(key));
  if (stray === undefined) return value;
  const message = `\`${stray}\` is not a key of ${what}; use ${keys.join(", ")}`;
  throw new LevelwrightError("argument", message);
}

/** @internal A plain copy, since JSON would leave out getters and what is inherited. */
export function record<T extends object>(what: string, value: T, keys: (keyof T & string)[]) {
  fields(what, value, keys);
  const copy: Partial<T> = {};
  for (const key of keys) copy[key] = value[key];
  return copy;
}

/** @internal */
export function whole(what: string, value: unknown): number {
  if (Number.isSafeInteger(value)) return value as number;
  throw wrong(`each of ${what}`, "a whole Number below 2^53", value);
}

/** @internal */
export function instance<T>(what: string, value: T, type: { name: string; prototype: object }): T {
  if (Object.prototype.isPrototypeOf.call(type.prototype, value as object)) return value;
  throw wrong(what, `an instance of ${type.name}`, value);
}

/** @internal */
export function json(value: unknown): string {
  // JSON has none of these. As text they get the library's own message about what belongs there.
  return JSON.stringify(value ?? null, (_, part: unknown) => {
    const type = typeof part;
    return type === "bigint" || type === "function" || type === "symbol" ? `a ${type}` : part;
  });
}

/** @internal */
export function bits(what: string, value: unknown): bigint {
  if (typeof value === "bigint" && BigInt.asUintN(64, value) === value) return value;
  throw wrong(what, "an unsigned 64-bit BigInt", value);
}

/** @internal */
export function seed(seed: Seed): string {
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
