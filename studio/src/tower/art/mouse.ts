import type { Setup, State } from "levelwright";
import { at, clamp, ease, fill, INK, inked, line, oval, type Pen, stroke } from "./pen";

const FUR = "#e6e2f0";
const PINK = "#ff9db4";
const OUTLINE = 0.05;

/** The hero, who squashes, stretches, leans and trails a scarf. */
export class Mouse {
  #facing = 1;
  #lean = 0;
  /** From -1 when falling fast to 1 when rising fast, a little late, as ears and tails are. */
  #lift = 0;
  #sinceLanding = 1;
  #sinceSwap = 1;

  land() {
    this.#sinceLanding = 0;
  }

  swap() {
    this.#sinceSwap = 0;
  }

  update({ vx, vy }: State, setup: Setup, seconds: number) {
    this.#facing = Math.sign(vx) || this.#facing;
    this.#lean = ease(this.#lean, vx / setup.run_speed, 14, seconds);
    this.#lift = ease(this.#lift, clamp(vy / setup.jump_speed, -1, 1), 16, seconds);
    this.#sinceLanding += seconds;
    this.#sinceSwap += seconds;
  }

  /** Draws with the feet at the origin, in a box whose sides are 1. */
  draw(pen: Pen, time: number, hurt: boolean) {
    const bounce = Math.exp(-this.#sinceLanding * 13) * Math.cos(this.#sinceLanding * 19);
    const stretch = 1 + Math.abs(this.#lift) * 0.13 - bounce * 0.42;
    const twirl = Math.cos(clamp(this.#sinceSwap / 0.24) * 2 * Math.PI);
    pen.rotate(this.#lean * 0.17);
    pen.scale((this.#facing * twirl) / Math.sqrt(stretch), stretch);
    const [lift, flutter] = [this.#lift, Math.sin(time * 13) * 0.04];

    pen.beginPath();
    pen.moveTo(-0.25, -0.2);
    pen.bezierCurveTo(
      -0.75,
      -0.05 + lift * 0.2,
      -0.5,
      -0.5 + lift * 0.6,
      -0.85,
      -0.55 + lift * 0.75,
    );
    stroke(pen, INK, 0.07 + 2 * OUTLINE);
    stroke(pen, PINK, 0.07);
    const scarf = -0.5 + lift * 0.28 + flutter;
    line(pen, -0.15, -0.55, -0.62, scarf - 0.11, -0.53, scarf, -0.62, scarf + 0.11, -0.15, -0.42);
    inked(pen, "#e8404f", OUTLINE);
    for (const x of [-0.15, 0.19]) {
      oval(pen, x, -0.04, 0.14, 0.075, Math.max(0, lift) * 0.8);
      inked(pen, PINK, OUTLINE);
    }
    oval(pen, 0, -0.33, 0.34, 0.3);
    inked(pen, "#cfc9e0", OUTLINE);
    oval(pen, 0.08, -0.26, 0.19, 0.18);
    fill(pen, "#fffaf5");
    oval(pen, -0.12, -0.32 + lift * 0.05, 0.065, 0.1, lift);
    inked(pen, PINK, OUTLINE * 0.6);
    oval(pen, 0.02, -0.5, 0.32, 0.11);
    inked(pen, "#ff5563", OUTLINE);
    at(pen, 0.04, -0.78, () => drawHead(pen, lift, hurt, time % 3.4 < 0.12));
  }
}

function drawHead(pen: Pen, lift: number, hurt: boolean, blink: boolean) {
  for (const [x = 0, size = 0] of [
    [0.24, 0.21],
    [-0.27, 0.26],
  ]) {
    const [earX, earY] = [x * (1 + lift * 0.14), -0.3 + lift * 0.07];
    oval(pen, earX, earY, size);
    inked(pen, FUR, OUTLINE);
    oval(pen, earX + 0.01, earY + 0.01, size * 0.64);
    fill(pen, PINK);
  }
  pen.beginPath();
  pen.moveTo(0.5, 0.07);
  pen.bezierCurveTo(0.36, 0.3, -0.36, 0.4, -0.36, 0);
  pen.bezierCurveTo(-0.36, -0.4, 0.3, -0.38, 0.5, 0.07);
  inked(pen, FUR, OUTLINE);
  oval(pen, -0.1, 0.11, 0.085, 0.055);
  fill(pen, "#ffb9c8");
  for (const x of [0.03, 0.25]) {
    if (hurt) {
      line(pen, x - 0.05, -0.09, x + 0.05, 0.01, x, -0.04, x + 0.05, -0.09, x - 0.05, 0.01);
      stroke(pen, INK, 0.04);
      continue;
    }
    oval(pen, x, -0.04, 0.052, blink ? 0.012 : 0.075);
    fill(pen, INK);
    oval(pen, x + 0.015, -0.07, 0.02);
    if (!blink) fill(pen, "#fff");
  }
  oval(pen, 0.49, 0.06, 0.06);
  inked(pen, "#ff6f91", OUTLINE * 0.6);
  pen.beginPath();
  pen.arc(0.2, 0.08, 0.08, 0.5, 2.2);
  stroke(pen, INK, 0.028);
}
