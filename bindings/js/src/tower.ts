import type * as wire from "./generated/games.js";
import type * as raw from "./generated/levelwright.js";
import { Generator, type Options, prepare } from "./generator.js";
import { fields, flag, json, levelNumber, number, text } from "./given.js";
import type { Levels } from "./levels.js";
import { Handle } from "./runtime.js";

/** An endless climb on two layers. */
export class Tower extends Generator<wire.TowerLevel> {
  readonly game = "tower";

  /** Checks the rules, which are TOML, and prepares them. */
  constructor(rules: string, options?: Options);
  /** @internal */
  constructor(inner: raw.Generator);
  constructor(rules: string | raw.Generator, options: Options = {}) {
    super(prepare(rules, options, "tower"));
  }

  /** The physics, world and player, with defaults filled in. No level changes them. */
  get setup(): wire.Setup {
    return this.inner.setup() as wire.Setup;
  }

  /** For a game with its own physics. It changes each time the player has climbed `every`. */
  stream(level = 1, options: { every?: number } = {}): Stream {
    const { every } = fields("the options", options, ["every"]);
    const distance = every === undefined ? undefined : number("every", every);
    return new Stream(this.inner.stream(levelNumber(level), distance));
  }

  /** For a game without: a run that starts on a level's entry. */
  climb(level = 1): Climb {
    return new Climb(this.inner.climb(levelNumber(level)));
  }

  /** The inputs that climb for ever, for a `climb` that starts at the same level. */
  proof(level = 1): Proof {
    return new Proof(this.inner.proof(levelNumber(level)));
  }

  /** The proof's way through one level, as a line to draw. */
  route(level: number): wire.Route {
    return this.inner.route(levelNumber(level)) as wire.Route;
  }

  /** A recording of one run through these levels, as `levelwright solve` writes it. */
  solve(levels: Levels): string {
    return this.inner.solve(String(levels));
  }

  /** Plays a recording through the simulation, under the recording's own seed. */
  replay(recording: string): wire.Replay {
    return this.inner.replay(text("a recording", recording)) as wire.Replay;
  }
}

/** Adds the tower above the player and drops it below. Its first change is the opening window. */
export class Stream extends Handle<raw.Stream> {
  /** The level that the player was in at the last change. */
  get level(): number {
    return this.inner.level();
  }

  /** Says where the player's feet are. Subtract the `shift` that comes back from every height. */
  advance(playerY: number): wire.Change {
    return this.inner.advance(number("the player's height", playerY)) as wire.Change;
  }
}

/** The whole game, as a fixed-tick simulation. Forward input, and draw the scene. */
export class Climb extends Handle<raw.Climb> {
  /** Plays one tick. Once the run has ended, nothing changes. */
  step(input: Partial<wire.Input> = {}): wire.Events {
    fields("the input", input, ["steer", "jump", "swap"]);
    const { steer = "none", jump = false, swap = false } = input;
    return this.inner.step(json(steer), flag("jump", jump), flag("swap", swap)) as wire.Events;
  }

  /** Where the run stands. */
  state(): wire.State {
    return this.inner.state() as wire.State;
  }

  /** The state, and everything in view or within a quarter of a view of it. */
  scene(): wire.Scene {
    return this.inner.scene() as wire.Scene;
  }
}

/** One input for each tick, without end. */
export class Proof extends Handle<raw.Proof> {
  /** The next tick's input. */
  nextInput(): wire.Input {
    return this.inner.next_input() as wire.Input;
  }
}
