import { LevelwrightError } from "./error.js";
import type { Fault } from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import type { Diff } from "./generated/updates.js";
import { fields, instance, levelNumber, list, number, text } from "./given.js";
import type { Levels } from "./levels.js";
import { Playtest, type PlaytestOptions } from "./playtest.js";
import { Handle, wasm } from "./runtime.js";
import { type Seed, seedText } from "./seed.js";

/** The built-in games. */
export type Game = "tower" | "adventure";

/** What a generator takes beside its rules. */
export interface Options {
  /** 0 if it is left out. */
  seed?: Seed;
  /** The text of packs to lay over the rules. A later one wins. */
  packs?: readonly string[];
}

/** A built-in game's rules, as commented TOML. */
export function preset(game: Game): string {
  return wasm().preset_text(text("the game", game));
}

/** What a level's id says. A typo in it is an error. */
export function parseId(id: string) {
  type Parts = [string, number, string, number];
  const [game, generator, seed, level] = wasm().id_parts(text("an id", id)) as Parts;
  return { game, generator, seed: BigInt(seed), level };
}

/** Gives any level of a game at once. */
export abstract class Generator<Level> extends Handle<raw.Generator> {
  /** The game's name. */
  abstract readonly game: Game;

  /** The rules as they were given. */
  get rules(): string {
    return this.inner.rules();
  }

  /**
   * The text of the packs in force, in order. One that applies at only some of its levels is given
   * once for each stretch of them, with its `levels` set to that.
   */
  get packs(): string[] {
    return this.inner.packs();
  }

  /** The seed's 64 bits. */
  get seed(): bigint {
    return this.inner.seed();
  }

  /** The level with this number, as plain data in the shape of the command line's JSON. */
  level(level: number): Level {
    return this.inner.level(levelNumber(level)) as Level;
  }

  /** A level's id, without making the level. */
  id(level: number): string {
    return this.inner.id(levelNumber(level));
  }

  /** The level that an id names, under the id's own seed. It is never a different level. */
  show(id: string): Level {
    return this.inner.show(text("an id", id)) as Level;
  }

  /** A hash of a level's content that stays the same in every later release. */
  contentHash(level: number): bigint {
    return this.inner.content_hash(levelNumber(level));
  }

  /** Makes a level and lists the guarantees that it breaks. */
  verify(level: number): Fault[] {
    return this.inner.verify(levelNumber(level)) as Fault[];
  }

  /** Which of these levels differ under the newer generator, and in what. At most 100,000. */
  diff(newer: Generator<unknown>, levels: Levels): Diff {
    return this.inner.diff(
      instance("the newer generator", newer, Generator).inner,
      String(levels),
    ) as Diff;
  }

  /** Has bots of three skills play these levels. */
  playtest(levels: Levels, options: PlaytestOptions = {}): Playtest {
    const { runs = 20, bots = "" } = fields("the options", options, ["runs", "bots"]);
    return new Playtest(
      new (wasm().Playtest)(this.inner, String(levels), number("runs", runs), text("bots", bots)),
    );
  }

  /** The same rules under another seed, without preparing them again. */
  withSeed(seed: Seed): this {
    return this.around(this.inner.with_seed(seedText(seed)));
  }

  /** @internal */
  around(inner: raw.Generator): this {
    return new (this.constructor as new (inner: raw.Generator) => this)(inner);
  }
}

/** @internal */
export function prepare(rules: unknown, options: Options, game?: Game) {
  const { Generator } = wasm();
  if (rules instanceof Generator) return rules;
  const { seed = 0, packs = [] } = fields("the options", options, ["seed", "packs"]);
  const packTexts = Array.from(list("the packs", packs), (pack) => text("a pack", pack));
  const inner = new Generator(text("the rules", rules), seedText(seed), packTexts);
  const found = inner.game();
  if (!game || found === game) return inner;
  inner.free();
  throw new LevelwrightError("rules", `these rules are for \`${found}\`, not for \`${game}\``);
}
