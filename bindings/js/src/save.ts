import { type Adventure, Attempt } from "./adventure.js";
import { json, text } from "./error.js";
import type { Reward, RoundLevel, Vision } from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import { Handle, wasm } from "./runtime.js";

/** Progress that your game already has. */
export interface Progress {
  /** The first level that is not cleared. */
  currentLevel: number;
  coins?: number;
  bestScores?: Iterable<readonly [level: number, score: number]>;
}

/** A player's progress. A cleared level stays the level that they cleared, whatever is updated. */
export class Save extends Handle<raw.Save> {
  /** A new player's save. */
  constructor();
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- users must not see this one
  constructor(inner: raw.Save);
  constructor(inner = new (wasm().Save)()) {
    super(inner);
  }

  /** Reads what `serialise` gave. After an error, leave what is stored as it is. */
  static parse(stored: string): Save {
    return new Save(wasm().Save.parse(text("a save", stored)));
  }

  /** Starts from progress that your game already has, as if cleared under `current`. */
  static fromProgress(current: Adventure, progress: Progress): Save {
    const { currentLevel, coins = 0, bestScores = [] } = progress;
    const pairs = Float64Array.from([...bestScores].flatMap(([level, score]) => [level, score]));
    return new Save(wasm().Save.from_progress(current.inner, currentLevel, coins, pairs));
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
    return this.inner.best_score(level) ?? null;
  }

  /** A level as this player cleared it or, if they have not, as `current` gives it. */
  level(current: Adventure, level: number): RoundLevel {
    return this.inner.level(current.inner, level) as RoundLevel;
  }

  /** Starts an attempt at that level, unless it is locked. */
  start(current: Adventure, level: number, vision: Vision = "normal"): Attempt {
    return new Attempt(this.inner.start(current.inner, level, json(vision)));
  }

  /** Pays for an attempt that has ended, once. An error changes nothing. */
  settle(attempt: Attempt): Reward {
    return this.inner.settle(attempt.inner) as Reward;
  }

  /** Takes coins away. With too few it is an error that changes nothing. */
  spend(coins: number): void {
    this.inner.spend(coins);
  }

  /** The whole save as one text, to store. */
  serialise(): string {
    return this.inner.text();
  }
}
