import { Adventure, Attempt } from "./adventure.js";
import { LevelwrightError } from "./error.js";
import type { Reward, RoundLevel, Vision } from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import { fields, instance, json, levelNumber, list, number, text, wrong } from "./given.js";
import { Storable, wasm } from "./runtime.js";

/** Progress that your game already has. */
export interface Progress {
  /** The first level that is not cleared. */
  currentLevel: number;
  coins?: number;
  bestScores?: Iterable<readonly [level: number, score: number]>;
}

/** A player's progress. A cleared level stays the level that they cleared, whatever is updated. */
export class Save extends Storable<raw.Save> {
  /** A new player's save. */
  constructor();
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- users must not see this one
  constructor(inner: raw.Save);
  constructor(inner = new (wasm().Save)()) {
    if (!(inner instanceof wasm().Save)) {
      throw new LevelwrightError("argument", "read a stored save with `Save.parse(stored)`");
    }
    super(inner);
  }

  /** Reads what `serialise` gave. After an error, leave what is stored as it is. */
  static parse(stored: string): Save {
    return new Save(wasm().Save.parse(text("a save", stored)));
  }

  /** Starts from progress that your game already has, as if cleared under `current`. */
  static fromProgress(current: Adventure, progress: Progress): Save {
    fields("the progress", progress, ["currentLevel", "coins", "bestScores"]);
    const { currentLevel, coins = 0, bestScores = [] } = progress;
    return new Save(
      wasm().Save.from_progress(
        innerOf(current),
        number("currentLevel", currentLevel),
        number("coins", coins),
        flattened(bestScores),
      ),
    );
  }

  /** The first level that is not cleared. Those after it are locked. */
  get currentLevel(): number {
    return this.inner.current_level();
  }

  /** The coins in hand. */
  get coins(): number {
    return this.inner.coins();
  }

  /** Your game's own data, in any form, such as JSON. */
  get data(): string {
    return this.inner.data();
  }

  set data(data: string) {
    this.inner.set_data(text("a save's data", data));
  }

  /** The best score with which the level was cleared. */
  bestScore(level: number): number | null {
    return this.inner.best_score(levelNumber(level)) ?? null;
  }

  /** A level as this player cleared it or, if they have not, as `current` gives it. */
  level(current: Adventure, level: number): RoundLevel {
    return this.inner.level(innerOf(current), levelNumber(level)) as RoundLevel;
  }

  /** Starts an attempt at that level, unless it is locked. */
  start(current: Adventure, level: number, vision: Vision = "normal"): Attempt {
    return new Attempt(this.inner.start(innerOf(current), levelNumber(level), json(vision)));
  }

  /** Pays for an attempt that has ended, once. An error changes nothing. */
  settle(attempt: Attempt): Reward {
    return this.inner.settle(instance("the attempt", attempt, Attempt).inner) as Reward;
  }

  /** Takes coins away. With too few it is an error that changes nothing. */
  spend(coins: number): void {
    this.inner.spend(number("coins", coins));
  }
}

function innerOf(current: Adventure): raw.Generator {
  return instance("the current adventure", current, Adventure).inner;
}

function flattened(bestScores: Iterable<readonly [number, number]>): Float64Array {
  if (!(Symbol.iterator in Object(bestScores))) {
    throw wrong("bestScores", "a Map, or [level, score] pairs", bestScores);
  }
  const pairs = [...bestScores].map((pair) => list("each of bestScores", pair));
  return Float64Array.from(
    pairs.flatMap(([level, score]) => [levelNumber(level), number("a score", score)]),
  );
}
