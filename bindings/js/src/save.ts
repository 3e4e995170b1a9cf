import { type Day, dayText } from "./dates.js";
import { LevelwrightError } from "./error.js";
import * as api from "./generated/api.js";
import type { LevelResult, RoundLevel, Streak, Vision } from "./generated/wire.js";
import { fields, instance, list, number, wrong } from "./given.js";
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

  /**
   * Takes in another device's save. No clear or purchase is lost, and nothing is paid twice. If the
   * two differ in their data, give what you have merged from both, or a function that merges it.
   */
  override merge(
    other: api.Save,
    data?: string | null | ((ours: string, theirs: string) => string),
  ): void {
    if (typeof data !== "function") {
      super.merge(other, data);
      return;
    }
    const [ours, theirs] = [this.data, instance("`other`", other, api.Save).data];
    super.merge(other, ours === theirs ? ours : data(ours, theirs));
  }

  /** Starts a day's round on a daily track. It counts for that day, even if it ends after midnight. */
  override startDay(track: string, current: api.Adventure, day: Day, vision?: Vision): api.Attempt {
    return super.startDay(track, current, dayText(day), vision);
  }

  /** A day's round as this player cleared it or, if they have not, as `current` gives it. */
  override dayOn(track: string, current: api.Adventure, day: Day): RoundLevel {
    return super.dayOn(track, current, dayText(day));
  }

  /** What the player has done on a day of a daily track. */
  override dayResult(track: string, day: Day): LevelResult {
    return super.dayResult(track, dayText(day));
  }

  /** The streak of a daily track. */
  override streak(track: string, today: Day): Streak {
    return super.streak(track, dayText(today));
  }

  /** Your game's own data, in any form, such as JSON. */
  override get data(): string {
    return super.data;
  }

  override set data(data: string) {
    this.setData(data);
  }
}
