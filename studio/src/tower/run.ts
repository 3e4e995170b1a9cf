import type { Climb, Events, Input, Proof, Scene, Setup, Tower } from "levelwright";

/** One tick that was played, for effects. */
export interface Tick {
  events: Events;
  before: Scene;
  after: Scene;
}

/** A climb in real time: fixed ticks, whatever the screen's rate, and a blend of the last two. */
export class Run {
  readonly setup: Setup;
  readonly #climb: Climb;
  readonly #proof: Proof | undefined;
  #before: Scene;
  #after: Scene;
  /** Played time, in ticks and their fractions. */
  #clock = 0;

  constructor(
    tower: Tower,
    level: number,
    readonly watching: boolean,
  ) {
    this.setup = tower.setup;
    this.#climb = tower.climb(level);
    this.#proof = watching ? tower.proof(level) : undefined;
    this.#before = this.#after = this.#climb.scene();
  }

  get state() {
    return this.#after.state;
  }

  /** Plays the ticks that fall due, asking for the player's input once for each. */
  advance(milliseconds: number, input?: () => Input): Tick[] {
    const ticks: Tick[] = [];
    this.#clock += (milliseconds * this.setup.ticks_per_second) / 1000;
    while (this.state.tick + 1 <= this.#clock && !this.state.ended) {
      const events = this.#climb.step(this.#proof?.nextInput() ?? input?.());
      [this.#before, this.#after] = [this.#after, this.#climb.scene()];
      ticks.push({ events, before: this.#before, after: this.#after });
    }
    return ticks;
  }

  /** The scene between the last two ticks, with heights from the start of the run. */
  blended(): Scene {
    const [before, after] = [this.#before.state, this.state];
    const lag = Math.max(0, 1 - (this.#clock - after.tick));
    const { width, edges } = this.setup;
    const dx = after.x - before.x;
    const lap = edges === "wrap" ? Math.round(dx / width) * width : 0;
    const height = (key: "y" | "camera") =>
      after.origin + after[key] - lag * (after.origin + after[key] - before.origin - before[key]);
    const wasAt = new Map(this.#before.sprites.map(({ id, x }) => [id, x]));
    return {
      state: {
        ...after,
        x: after.x - lag * (dx - lap),
        y: height("y"),
        camera: height("camera"),
        tick: after.tick - lag,
        origin: 0,
      },
      sprites: this.#after.sprites.map((sprite) => ({
        ...sprite,
        x: sprite.x - lag * (sprite.x - (wasAt.get(sprite.id) ?? sprite.x)),
        y: sprite.y + after.origin,
      })),
    };
  }
}
