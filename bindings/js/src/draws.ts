import { list, number, text } from "./given.js";
import { wasm } from "./runtime.js";

/** An address in a level's randomness. Asking twice gives the same value, on every platform. */
export class Draws {
  private constructor(
    /** All 64 bits of the value. */
    readonly bits: bigint,
  ) {}

  /** Randomness for your own code, apart from the generator's. */
  static of(level: { id: string }, name: string): Draws {
    const id = (level as typeof level | undefined)?.id;
    return new Draws(wasm().draws_of(text("a level's id", id), text("a name", name)));
  }

  /** The address of a named decision. */
  named(name: string): Draws {
    return new Draws(wasm().draws_named(this.bits, text("a name", name)));
  }

  /** The address of one of many like decisions. */
  at(index: number): Draws {
    return new Draws(wasm().draws_at(this.bits, number("the index", index)));
  }

  /** A number from 0 up to, but not including, 1. */
  unit(): number {
    return wasm().draws_unit(this.bits);
  }

  /** An integer in the range, ends included. It is `min` if `max` is lower. */
  integer(min: number, max: number): number {
    return wasm().draws_integer(this.bits, number("min", min), number("max", max));
  }

  /** True with this probability, from 0 to 1, rounded to millionths. */
  chance(probability: number): boolean {
    return wasm().draws_chance(this.bits, number("the chance", probability));
  }

  /** One of the items, or `undefined` when there are none. */
  pick<T>(items: readonly T[]): T | undefined {
    return list("the items", items)[this.integer(0, items.length - 1)];
  }

  /** An index, as likely as its whole-number weight, or `undefined` when all are 0. */
  weighted(weights: readonly number[]): number | undefined {
    const numbers = Float64Array.from(list("the weights", weights), (it) => number("a weight", it));
    return wasm().draws_weighted(this.bits, numbers);
  }

  /** The items in a random order, as a new array. */
  shuffled<T>(items: readonly T[]): T[] {
    const order = wasm().draws_order(this.bits, list("the items", items).length);
    return Array.from(order, (index) => items[index] as T);
  }
}
