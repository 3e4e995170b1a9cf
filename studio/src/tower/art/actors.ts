import type { Layer, Scene, Setup, Sprite } from "levelwright";
import { whole } from "../../ui/format";
import type { Tick } from "../run";
import { Effects } from "./effects";
import { drawCheese, drawWasp } from "./items";
import { Mouse } from "./mouse";
import { clamp, label, line, type Pen, stroke } from "./pen";
import { drawBunting, drawPlatform, PLATFORM_COLOURS } from "./platform";

/** How the world lies on the canvas. */
export interface Lens {
  pen: Pen;
  /** Pixels for one of the rules' units. */
  scale: number;
  /** Pixels for one of the art's units, which is the same whatever the rules measure in. */
  unit: number;
  time: number;
  /** Draws with the origin at a point of the world. */
  place: (x: number, y: number, draw: () => void) => void;
}

const SWAP_SECONDS = 0.16;
const DROP_SECONDS = 0.55;

/** All that is in the tower during one run, and how it is moving. */
export class Actors {
  readonly #mouse = new Mouse();
  readonly #effects = new Effects();
  /** From 0, with the first layer in front, to 1, with the other. */
  #swapped = 0;
  #landing = { id: -1, age: 0 };
  /** The seconds since the run ended. */
  ended = 0;

  constructor(readonly setup: Setup) {}

  react({ events, before, after }: Tick) {
    const { x, origin } = after.state;
    const y = after.state.y + origin;
    const chest = y + this.setup.player_height / 2;
    const floor = after.sprites.find(({ id }) => id === events.landed);
    if (floor?.type === "platform") {
      this.#mouse.land();
      this.#landing = { id: floor.id, age: 0 };
      const count = floor.kind === "falling" ? 14 : 7;
      this.#effects.burst(x, y, [PLATFORM_COLOURS[floor.kind], "#ffffffb0"], count, 3.2, 8);
    }
    if (events.swapped) {
      this.#mouse.swap();
      this.#effects.ring(x, chest);
    }
    if (events.collected > 0) {
      this.#effects.burst(x, chest, ["#ffc42e", "#fff3b8"], 14, 5, 4);
      this.#effects.words(x, chest, `+${after.state.score - before.state.score}`);
    }
    if (events.new_level) {
      this.#effects.burst(x, chest, ["#ff7d9c", "#ffd35c", "#6fd8f2", "#b79cff"], 44, 11, 9);
    }
    if (events.ended === "enemy") this.#effects.burst(x, chest, ["#fff", "#ff5346"], 20, 7);
  }

  update({ state }: Scene, seconds: number) {
    const towards = state.front === "front" ? -1 : 1;
    this.#swapped = clamp(this.#swapped + (towards * seconds) / SWAP_SECONDS);
    this.#landing.age += seconds;
    if (state.ended) this.ended += seconds;
    this.#mouse.update(state, this.setup, seconds);
    this.#effects.update(seconds);
  }

  draw(lens: Lens, { state, sprites }: Scene) {
    const { pen, scale, unit, time, place } = lens;
    for (const sprite of sprites) {
      if (sprite.type !== "platform" || !sprite.entry) continue;
      const width = this.setup.width * scale;
      place(0, sprite.y, () => {
        pen.translate(0, unit * 0.5);
        drawBunting(pen, width, unit, time);
        const aside = width * (sprite.x < this.setup.width / 2 ? 0.72 : 0.28);
        label(pen, `LEVEL ${whole(sprite.level)}`, aside, -unit * 0.1, unit * 0.5, "#cfc4f5");
      });
    }
    const depth = (sprite: Sprite) => (sprite.type === "enemy" ? 0 : this.#depth(sprite.layer));
    for (const sprite of sprites.toSorted((a, b) => depth(b) - depth(a))) {
      place(sprite.x, sprite.y, () => this.#drawSprite(lens, sprite, depth(sprite)));
    }
    const { width, edges, player_width, player_height } = this.setup;
    const laps = edges === "wrap" ? [0, state.x < width / 2 ? width : -width] : [0];
    for (const lap of laps) {
      place(state.x + lap, state.y, () => {
        const tumble = this.ended;
        pen.translate(0, unit * tumble * (tumble * 20 - (state.ended === "enemy" ? 8 : -10)));
        pen.rotate(tumble * 5);
        pen.scale(player_width * scale * 1.1, player_height * scale * 1.1);
        this.#mouse.draw(pen, time, state.ended !== null);
      });
    }
    this.#effects.draw(pen, unit, place);
  }

  #depth(layer: Layer): number {
    const share = layer === "front" ? this.#swapped : 1 - this.#swapped;
    return share * share * (3 - 2 * share);
  }

  #drawSprite({ pen, scale, unit, time }: Lens, sprite: Sprite, depth: number) {
    const [w, h] = [sprite.width * scale, sprite.height * scale];
    if (sprite.type === "pickup") {
      pen.scale(w, h);
      pen.translate(0, Math.sin(time * 3 + sprite.id) * 0.1 - 0.1);
      pen.rotate(Math.sin(time * 2 + sprite.id) * 0.1);
      drawCheese(pen, depth);
      return;
    }
    if (sprite.from_x !== sprite.to_x) {
      const y = sprite.type === "enemy" ? 0 : h / 2;
      const [from, to] = [(sprite.from_x - sprite.x) * scale, (sprite.to_x - sprite.x) * scale];
      line(pen, from - w * 0.4, y, to + w * 0.4, y);
      pen.setLineDash([0, unit * 0.24]);
      stroke(pen, sprite.type === "enemy" ? "#ff7a6655" : "#9fdcf244", unit * 0.07);
      pen.setLineDash([]);
    }
    if (sprite.type === "enemy") {
      pen.scale(sprite.vx < 0 ? -w : w, h);
      pen.translate(0, Math.sin(time * 7 + sprite.id) * 0.05);
      drawWasp(pen, time);
      return;
    }
    const gone = (sprite.gone_ticks ?? 0) / this.setup.ticks_per_second;
    if (gone >= DROP_SECONDS) return;
    if (sprite.id === this.#landing.id) {
      const { age } = this.#landing;
      pen.translate(0, unit * 0.3 * Math.exp(-age * 9) * Math.sin(age * 20));
    }
    if (sprite.shaking) pen.translate(Math.sin(time * 70) * unit * 0.04, 0);
    pen.globalAlpha = 1 - gone / DROP_SECONDS;
    pen.translate(0, gone * gone * unit * 16);
    pen.rotate(gone * (sprite.id % 2 ? 0.9 : -0.9));
    drawPlatform(pen, sprite.kind, w, clamp(h, unit * 0.25, unit * 0.8), depth);
  }
}
