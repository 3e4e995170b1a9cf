import { LevelwrightError } from "./error.js";
import * as api from "./generated/api.js";
import { fields, list, number, wrong } from "./given.js";
import { wrap } from "./runtime.js";

/** Progress that your game already has. */
export interface Progress {
  /** The first level that is not cleared. */
  currentLevel: number;
  coins?: number;
  bestScores?: Iterable<readonly [level: number, score: number]>;
}

/** A player's progress. A cleared level stays the level that they cleared, whatever is updated. */
export class Save extends api.Save {
  /** A new player's save. */
  constructor(...nothing: []) {
    if ((nothing as unknown[]).length > 0) {
      throw new LevelwrightError("argument", "read a stored save with `Save.parse(stored)`");
    }
    super();
  }

  /** Reads what `serialise` gave. After an error, leave what is stored as it is. */
  static override parse(stored: string): Save {
    return wrap(Save, api.Save.parse(stored).inner);
  }

  /** Starts from progress that your game already has, as if cleared under `current`. */
  static fromProgress(current: api.Adventure, progress: Progress): Save {
    fields("the progress", progress, ["currentLevel", "coins", "bestScores"]);
    const { currentLevel, coins = 0, bestScores = [] } = progress;
    if (!(Symbol.iterator in Object(bestScores))) {
      throw wrong("bestScores", "a Map, or [level, score] pairs", bestScores);
    }
    const scores = Array.from(bestScores, (pair) => {
      const [level, score] = list("each of bestScores", pair);
      return { level: number("a level", level), score: number("a score", score) };
    });
    return wrap(Save, api.Save.fromParts(current, currentLevel, coins, scores).inner);
  }

  /** Your game's own data, in any form, such as JSON. */
  override get data(): string {
    return super.data;
  }

  override set data(data: string) {
    this.setData(data);
  }
}
