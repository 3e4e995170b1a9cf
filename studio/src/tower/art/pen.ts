/** Small drawing words that all the art shares. */

export type Pen = CanvasRenderingContext2D;

export const INK = "#1b1233";
export const CALM = matchMedia("(prefers-reduced-motion: reduce)");

export function oval(pen: Pen, x: number, y: number, rx: number, ry = rx, turn = 0) {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, turn, 0, 2 * Math.PI);
}

export function box(pen: Pen, x: number, y: number, w: number, h: number, r: number | number[]) {
  pen.beginPath();
  pen.roundRect(x, y, w, h, r);
}

/** A line through points, given as x, y, x, y... */
export function line(pen: Pen, ...points: number[]) {
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
}

export function fill(pen: Pen, colour: string | CanvasGradient) {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Fills the path inside a dark outline. */
export function inked(pen: Pen, colour: string, outline: number) {
  stroke(pen, INK, outline * 2);
  fill(pen, colour);
}

/** Draws with the origin at a point. */
export function at(pen: Pen, x: number, y: number, draw: () => void) {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function label(pen: Pen, text: string, x: number, y: number, size: number, colour: string) {
  pen.font = `900 ${size}px "Nunito Variable", sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = INK;
  pen.lineWidth = size / 4;
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** A fixed number from 0 to 1 for scattering scenery. */
export function scatter(index: number): number {
  return wrap(Math.sin(index * 127.1 + 11.7) * 43758.5453, 1);
}

export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

/** Moves a value part of the way to a goal, by the same amount at any frame rate. */
export function ease(value: number, goal: number, speed: number, seconds: number): number {
  return goal + (value - goal) * Math.exp(-speed * seconds);
}
