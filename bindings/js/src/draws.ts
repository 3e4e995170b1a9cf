import * as api from "./generated/api.js";
import { list } from "./given.js";

/** An address in a level's randomness. Asking twice gives the same value, on every platform. */
export class Draws {
  private constructor(
    /** All 64 bits of the value. */
    readonly bits: bigint,
  ) {}

  /** Randomness for your own code, apart from the generator's. */
  static of(level: { id: string }, name: string): Draws {
    return new Draws(api.levelDraws((level as typeof level | undefined)?.id as string, name));
  }

  /** The address of a named decision. */
  named(name: string): Draws {
    return new Draws(api.drawsNamed(this.bits, name));
  }

  /** The address of one of many like decisions. */
  at(index: number): Draws {
    return new Draws(api.drawsAt(this.bits, index));
  }

  /** A number from 0 up to, but not including, 1. */
  unit(): number {
    return api.drawsUnit(this.bits);
  }

  /** An integer in the range, ends included. It is `min` if `max` is lower. */
  integer(min: number, max: number): number {
    return api.drawsInteger(this.bits, min, max);
  }

  /** True with this probability, from 0 to 1, rounded to millionths. */
  chance(probability: number): boolean {
    return api.drawsChance(this.bits, probability);
  }

  /** One of the items, or `undefined` when there are none. */
  pick<T>(items: readonly T[]): T | undefined {
    return list("the items", items)[this.integer(0, items.length - 1)];
  }

  /** An index, as likely as its whole-number weight, or `undefined` when all are 0. */
  weighted(weights: readonly number[]): number | undefined {
    return api.drawsWeighted(this.bits, weights) ?? undefined;
  }

  /** The items in a random order, as a new array. */
  shuffled<T>(items: readonly T[]): T[] {
    const order = api.drawsOrder(this.bits, list("the items", items).length);
    return order.map((index) => items[index] as T);
  }
}
