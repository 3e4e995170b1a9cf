import { fill, INK, inked, line, oval, type Pen, stroke } from "./pen";

/** Each of these draws around the origin, in a box whose sides are 1. */

export function drawCheese(pen: Pen, depth: number) {
  const wedge = () => {
    line(pen, -0.58, -0.02, 0.26, -0.46, 0.58, -0.14, 0.58, 0.42, -0.58, 0.42);
    pen.closePath();
  };
  const alpha = pen.globalAlpha;
  pen.scale(1 - 0.2 * depth, 1 - 0.2 * depth);
  pen.globalAlpha = alpha * depth;
  wedge();
  pen.setLineDash([0.16, 0.16]);
  stroke(pen, "#ffd34db0", 0.08);
  pen.setLineDash([]);
  pen.globalAlpha = alpha * (1 - depth);
  for (const glow of [1.05, 0.82]) {
    oval(pen, 0, 0, glow);
    fill(pen, "#ffd34d14");
  }
  wedge();
  inked(pen, "#ffc42e", 0.075);
  line(pen, -0.58, -0.02, 0.26, -0.46, 0.58, -0.14);
  fill(pen, "#ffeb94");
  for (const [x = 0, y = 0, size = 0] of [
    [-0.28, 0.2, 0.1],
    [0.1, 0.12, 0.13],
    [0.39, 0.25, 0.08],
  ]) {
    oval(pen, x, y, size);
    fill(pen, "#d98a12");
  }
}

/** It faces right. */
export function drawWasp(pen: Pen, time: number) {
  const flap = Math.sin(time * 46) * 0.3;
  oval(pen, 0, 0, 0.85);
  fill(pen, "#ff4d5e1c");
  for (const turn of [-0.75 - flap, -0.15 + flap]) {
    oval(pen, 0.05 + Math.sin(turn) * 0.36, -0.14 - Math.cos(turn) * 0.36, 0.15, 0.34, turn);
    fill(pen, "#e2f4ffd0");
    stroke(pen, INK, 0.035);
  }
  line(pen, -0.42, 0.06, -0.72, 0.32, -0.36, 0.28);
  inked(pen, "#fff", 0.04);
  oval(pen, -0.1, 0.1, 0.42, 0.32, -0.25);
  inked(pen, "#ff8a2b", 0.055);
  pen.save();
  pen.clip();
  for (const x of [-0.33, -0.07]) {
    line(pen, x - 0.08, -0.3, x + 0.08, 0.5);
    stroke(pen, "#2b1a2f", 0.12);
  }
  pen.restore();
  line(pen, 0.33, -0.2, 0.42, -0.42, 0.56, -0.44);
  stroke(pen, "#ffb066", 0.045);
  oval(pen, 0.3, 0, 0.25);
  inked(pen, "#ff5346", 0.055);
  oval(pen, 0.37, -0.01, 0.11);
  fill(pen, "#fff");
  oval(pen, 0.41, 0.01, 0.055);
  fill(pen, INK);
  line(pen, 0.22, -0.16, 0.5, -0.05);
  stroke(pen, INK, 0.075);
}
