import { Adventure } from "./adventure.js";
import { type Options, prepare } from "./generator.js";
import { Tower } from "./tower.js";

/** A generator for whichever game the rules name. Its `game` tells which. */
export function openRules(rules: string, options: Options = {}): Tower | Adventure {
  const inner = prepare(rules, options);
  return inner.game() === "tower" ? new Tower(inner) : new Adventure(inner);
}
