import type { PlatformKind } from "levelwright";
import { box, fill, inked, line, oval, type Pen, stroke } from "./pen";

export const PLATFORM_COLOURS: Record<PlatformKind, string> = {
  static: "#8be06c",
  falling: "#f9bf77",
  moving: "#6fd8f2",
};

/**
 * Draws below the origin, which is the middle of the top surface. At `depth` 1 a platform is on the
 * back layer: smaller, dark, hollow and dashed, none of which depends on hue.
 */
export function drawPlatform(pen: Pen, kind: PlatformKind, w: number, h: number, depth: number) {
  const alpha = pen.globalAlpha;
  pen.scale(1 - 0.14 * depth, 1 - 0.14 * depth);
  if (depth > 0) {
    pen.globalAlpha = alpha * depth;
    drawGhost(pen, kind, w, h);
  }
  if (depth < 1) {
    pen.globalAlpha = alpha * (1 - depth);
    box(pen, -w / 2 + h * 0.3, h * 0.75, w, h, h / 2);
    fill(pen, "#0b071c59");
    ({ static: drawLedge, falling: drawCracker, moving: drawTrolley })[kind](pen, w, h);
  }
}

/** Bunting across the tower, where a level begins. */
export function drawBunting(pen: Pen, width: number, unit: number, time: number) {
  const sag = (share: number) => unit * 2.6 * share * (1 - share);
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.quadraticCurveTo(width / 2, 2 * sag(0.5), width, 0);
  stroke(pen, "#8d80bd", unit * 0.04);
  for (let flag = 0; flag < 16; flag++) {
    const share = (flag + 0.5) / 16;
    const [x, y, half] = [share * width, sag(share), unit * 0.19];
    const [slope, sway] = [(1 - 2 * share) * half * 0.26, Math.sin(time * 2.5 + flag) * half * 0.3];
    line(pen, x - half, y - slope, x + half, y + slope, x + sway, y + half * 2.3);
    fill(pen, ["#c9607e", "#c9a34f", "#5aa6ad", "#8d76d1"][flag % 4] ?? "");
  }
}

function drawGhost(pen: Pen, kind: PlatformKind, w: number, h: number) {
  const colour = `${PLATFORM_COLOURS[kind]}c0`;
  box(pen, -w / 2, 0, w, h, h * 0.4);
  fill(pen, "#120c2b99");
  pen.setLineDash([h * 0.32, h * 0.3]);
  stroke(pen, colour, Math.max(1.2, h * 0.13));
  pen.setLineDash([]);
  if (kind === "falling") drawCracks(pen, w, h, colour);
  if (kind === "moving") drawArrows(pen, w, h, colour);
}

/** A mossy beam. */
function drawLedge(pen: Pen, w: number, h: number) {
  box(pen, -w / 2 + h * 0.1, h * 0.2, w - h * 0.2, h * 0.95, h * 0.35);
  inked(pen, "#b9784a", h * 0.11);
  line(pen, -w * 0.3, h * 0.88, -w * 0.05, h * 0.88);
  pen.moveTo(w * 0.12, h * 0.92);
  pen.lineTo(w * 0.32, h * 0.92);
  stroke(pen, "#8c5433", h * 0.09);
  box(pen, -w / 2, 0, w, h * 0.5, h * 0.25);
  inked(pen, PLATFORM_COLOURS.static, h * 0.11);
  const tufts = Math.min(24, Math.max(2, Math.round(w / h / 0.9)));
  for (let tuft = 0; tuft < tufts; tuft++) {
    const x = ((tuft + 0.5) / tufts - 0.5) * (w - h * 0.3);
    oval(pen, x, h * 0.42, h * 0.36, h * (tuft % 2 ? 0.2 : 0.29));
    pen.fill();
  }
  drawShine(pen, w, h, "#d6fbb0");
}

function drawCracker(pen: Pen, w: number, h: number) {
  box(pen, -w / 2, 0, w, h, h * 0.3);
  inked(pen, "#d98d45", h * 0.11);
  box(pen, -w / 2, 0, w, h * 0.72, h * 0.3);
  fill(pen, PLATFORM_COLOURS.falling);
  drawShine(pen, w, h, "#ffe7bd");
  for (const share of [-0.38, -0.05, 0.06, 0.38]) {
    oval(pen, share * w, h * 0.45, h * 0.08);
    fill(pen, "#a85f28");
  }
  drawCracks(pen, w, h, "#5c2f17");
}

function drawTrolley(pen: Pen, w: number, h: number) {
  for (const side of [-1, 1]) {
    oval(pen, side * w * 0.3, h * 1.05, h * 0.33);
    inked(pen, "#dfe6f5", h * 0.1);
    oval(pen, side * w * 0.3, h * 1.12, h * 0.1);
    fill(pen, "#3a6f9e");
  }
  box(pen, -w / 2, 0, w, h, h * 0.45);
  inked(pen, "#3b9fd1", h * 0.11);
  box(pen, -w / 2, 0, w, h * 0.76, h * 0.38);
  fill(pen, PLATFORM_COLOURS.moving);
  drawShine(pen, w, h, "#d2f6ff");
  drawArrows(pen, w, h, "#17507d");
}

function drawShine(pen: Pen, w: number, h: number, colour: string) {
  line(pen, -w / 2 + h * 0.35, h * 0.14, w / 2 - h * 0.35, h * 0.14);
  stroke(pen, colour, h * 0.11);
}

function drawCracks(pen: Pen, w: number, h: number, colour: string) {
  for (const x of [-0.2 * w, 0.22 * w]) {
    line(pen, x, 0, x - h * 0.16, h * 0.35, x + h * 0.14, h * 0.6, x - h * 0.05, h);
    stroke(pen, colour, h * 0.1);
  }
}

function drawArrows(pen: Pen, w: number, h: number, colour: string) {
  for (const side of [-1, 1]) {
    const [tip, back] = [side * w * 0.2, side * (w * 0.2 - h * 0.22)];
    line(pen, back, h * 0.3, tip, h * 0.5, back, h * 0.7);
    stroke(pen, colour, h * 0.12);
  }
}
