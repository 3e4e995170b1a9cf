import type { Scene } from "levelwright";
import type { Actors } from "./actors";
import { Masonry } from "./masonry";
import { at, CALM, label, line, type Pen, stroke } from "./pen";
import { drawSky } from "./sky";

/** More pixels than this cost a phone more than they show. */
const MAX_PIXEL_RATIO = 2;
/** A very narrow or flat world would otherwise be built of countless bricks. */
const MIN_UNIT_PIXELS = 8;

/** Fits the tower to a canvas, and draws it from back to front. */
export class Stage {
  readonly #masonry = new Masonry();
  #fitted = "";

  /** @param best A height to mark, or 0. */
  draw(canvas: HTMLCanvasElement, actors: Actors, scene: Scene, seconds: number, best = 0) {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const width = Math.round(canvas.clientWidth * ratio);
    const height = Math.round(canvas.clientHeight * ratio);
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen || width === 0 || height === 0) return;
    const { setup, ended } = actors;
    const scale = Math.min((width * 0.96) / setup.width, height / setup.view_height);
    const [inside, view] = [setup.width * scale, setup.view_height * scale];
    const left = Math.round((width - inside) / 2);
    const unit = Math.max(MIN_UNIT_PIXELS, Math.min(inside / 10, view / 12));
    const fit = [width, height, inside, unit].join();
    if (fit !== this.#fitted) {
      Object.assign(canvas, { width, height });
      this.#masonry.resize(inside, unit);
      this.#fitted = fit;
    }

    const [rise, time] = [scene.state.camera * scale, CALM.matches ? 0 : seconds];
    // A scene reaches a little past its view, so a short view is centred in a tall canvas.
    const shown = Math.min(height, view * 1.15);
    const floor = (height + shown) / 2;
    pen.lineCap = pen.lineJoin = "round";
    drawSky(pen, width, height, rise / view, time);
    this.#masonry.drawWall(pen, left, height, rise);
    pen.save();
    pen.beginPath();
    pen.rect(left, floor - shown, inside, shown);
    pen.clip();
    pen.translate(CALM.matches ? 0 : Math.sin(ended * 60) * Math.exp(-ended * 9) * unit * 0.3, 0);
    const place = (x: number, y: number, draw: () => void) =>
      at(pen, left + x * scale, floor + rise - y * scale, draw);
    if (best > 0) place(0, best, () => drawBest(pen, inside, unit));
    actors.draw({ pen, scale, unit, time, place }, scene);
    pen.restore();
    pen.fillStyle = "#0e0922c0";
    for (const y of [0, floor]) pen.fillRect(left, y, inside, height - floor);
    this.#masonry.drawPillars(pen, left, left + inside, height, rise, unit);
  }
}

function drawBest(pen: Pen, width: number, unit: number) {
  line(pen, 0, 0, width, 0);
  pen.setLineDash([unit * 0.25, unit * 0.25]);
  stroke(pen, "#ffc93c70", unit * 0.05);
  pen.setLineDash([]);
  label(pen, "YOUR BEST", width - unit * 1.2, -unit * 0.3, unit * 0.3, "#ffc93c");
}
