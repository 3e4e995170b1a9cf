import { box, fill, INK, line, type Pen, scatter, stroke, wrap } from "./pen";

const ROWS = 22;
const COLUMNS = 7;

/** The tower itself: a far wall with windows, and a pillar on each side. */
export class Masonry {
  readonly #wall = document.createElement("canvas");

  /** Paints one repeat of the wall, `width` pixels wide. */
  resize(width: number, unit: number) {
    const row = Math.max(1, Math.round(unit * 0.8));
    Object.assign(this.#wall, { width: Math.max(1, Math.ceil(width)), height: row * ROWS });
    const pen = this.#wall.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#211a40";
    pen.fillRect(0, 0, width, row * ROWS);
    const [brick, gap] = [Math.min(width / COLUMNS, unit * 2), unit * 0.035];
    for (let y = 0; y < ROWS; y++) {
      for (let x = -(y % 2) / 2; x * brick < width; x++) {
        box(pen, x * brick + gap, y * row + gap, brick - 2 * gap, row - 2 * gap, unit * 0.1);
        fill(pen, `hsl(252 38% ${19.5 + scatter(x * 31 + y) * 3.2}%)`);
      }
    }
    drawWindow(pen, width * 0.29, row * 3, unit);
    drawWindow(pen, width * 0.71, row * 14, unit);
    const shade = pen.createLinearGradient(0, 0, width, 0);
    ["#0e0922b0", "#0e092200", "#0e092200", "#0e0922b0"].forEach((colour, index) =>
      shade.addColorStop([0, 0.2, 0.8, 1][index] ?? 0, colour),
    );
    pen.fillStyle = shade;
    pen.fillRect(0, 0, width, row * ROWS);
  }

  /** `rise` is how many pixels the camera has risen. The wall is far off, so it moves less. */
  drawWall(pen: Pen, left: number, height: number, rise: number) {
    const repeat = this.#wall.height;
    for (let y = Math.round(wrap(rise * 0.45, repeat)) - repeat; y < height; y += repeat) {
      pen.drawImage(this.#wall, Math.floor(left), y);
    }
  }

  drawPillars(pen: Pen, left: number, right: number, height: number, rise: number, unit: number) {
    const row = unit * 0.95;
    for (let y = wrap(rise, row) - row; y < height; y += row) {
      const index = Math.round((rise - y) / row);
      const wide = unit * (index % 2 === 0 ? 0.85 : 0.66);
      for (const x of [left - wide, right]) {
        box(pen, x, y, wide, row, unit * 0.12);
        fill(pen, `hsl(256 27% ${37 + scatter(index + x) * 7}%)`);
        stroke(pen, INK, unit * 0.06);
        box(pen, x + unit * 0.1, y + unit * 0.09, wide - unit * 0.2, unit * 0.09, unit);
        fill(pen, "#ffffff1f");
      }
    }
  }
}

function drawWindow(pen: Pen, x: number, top: number, unit: number) {
  const [half, tall] = [unit * 0.85, unit * 3.3];
  const arch = () => box(pen, x - half, top, half * 2, tall, [half, half, 0, 0]);
  arch();
  stroke(pen, "#372d63", unit * 0.5);
  fill(pen, "#211a40");
  pen.globalCompositeOperation = "destination-out";
  fill(pen, "#000000a0");
  pen.globalCompositeOperation = "source-over";
  stroke(pen, "#1c1538", unit * 0.1);
  line(pen, x, top, x, top + tall);
  pen.stroke();
  for (const share of [0.3, 0.65]) {
    line(pen, x - half, top + tall * share, x + half, top + tall * share);
    pen.stroke();
  }
  box(pen, x - half * 1.45, top + tall, half * 2.9, unit * 0.3, unit * 0.08);
  fill(pen, "#372d63");
}
