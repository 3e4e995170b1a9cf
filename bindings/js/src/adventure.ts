import type * as wire from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import { Generator, type Options, prepare } from "./generator.js";
import { json, levelNumber } from "./given.js";
import { Handle } from "./runtime.js";

/** An endless progression of colour puzzles, or of your own modes. */
export class Adventure extends Generator<wire.RoundLevel> {
  readonly game = "adventure";

  /** Checks the rules, which are TOML, and prepares them. */
  constructor(rules: string, options?: Options);
  /** @internal */
  constructor(inner: raw.Generator);
  constructor(rules: string | raw.Generator, options: Options = {}) {
    super(prepare(rules, options, "adventure"));
  }

  /** The modes that the rules declare themselves. `verify` checks only their parameters. */
  get ownModes(): string[] {
    return this.inner.own_modes();
  }

  /** The modes, variants and tiers that are open at a level. */
  openAt(level: number): wire.Unlock[] {
    return this.inner.open_at(levelNumber(level)) as wire.Unlock[];
  }

  /** What opens when this level is cleared, for a notice. */
  unlockedBy(level: number): wire.Unlock[] {
    return this.inner.unlocked_by(levelNumber(level)) as wire.Unlock[];
  }

  /** An attempt at any level, which pays nothing. `Save.start` gives one that counts. */
  practise(level: number, vision: wire.Vision = "normal"): Attempt {
    return new Attempt(this.inner.practise(levelNumber(level), json(vision)));
  }
}

/** One try at a level: sliders, tile order and the timer. */
export class Attempt extends Handle<raw.Attempt> {
  #level: wire.RoundLevel | undefined;

  /** The level being played. */
  get level(): wire.RoundLevel {
    return (this.#level ??= this.inner.level() as wire.RoundLevel);
  }

  /** The time left in a Rush. It is cheaper than a whole view. */
  get secondsLeft(): number | null {
    return this.inner.seconds_left() ?? null;
  }

  /** Applies an action, and gives the outcome once there is one. An error changes nothing. */
  play(action: wire.Action): wire.Outcome | null {
    return this.inner.play(json(action)) as wire.Outcome | null;
  }

  /** All that a screen needs beside the level. */
  view(): wire.AttemptView {
    return this.inner.view() as wire.AttemptView;
  }

  /** A fresh attempt at the same content. */
  retry(): Attempt {
    return new Attempt(this.inner.retry());
  }
}
