import type { PlaytestReport } from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import { Handle } from "./runtime.js";

/** How bots play. */
export interface PlaytestOptions {
  /** How many times each skill plays each level. 20 if it is left out. */
  runs?: number;
  /** TOML for the bots' settings that differ from the defaults. */
  bots?: string;
}

/** Bots playing a range of levels. It is slow work, so it comes in steps, best taken in a worker. */
export class Playtest extends Handle<raw.Playtest> {
  /** How many steps there are: one for each level, and then the tower's endless runs. */
  get steps(): number {
    return this.inner.jobs();
  }

  /** Takes the next step, and says whether any are left. */
  step(): boolean {
    return this.inner.step();
  }

  /** The figures so far, as in `levelwright playtest --format json`. */
  report(): PlaytestReport {
    return this.inner.report() as PlaytestReport;
  }
}
