import type { PlatformKind, Setup } from "levelwright";
import { drawCheese, drawWasp } from "./art/items";
import type { Pen } from "./art/pen";
import { drawPlatform } from "./art/platform";

const platform = (kind: PlatformKind, depth: number) => (pen: Pen) => {
  pen.translate(0, -14);
  drawPlatform(pen, kind, 96, 24, depth);
};
const item = (draw: (pen: Pen, zero: number) => void) => (pen: Pen) => {
  pen.scale(38, 38);
  pen.translate(0, 0.1);
  draw(pen, 0);
};

const BEHIND = "Behind: swap first";
const LEGEND = {
  "Holds you": platform("static", 0),
  [BEHIND]: platform("static", 1),
  Crumbles: platform("falling", 0),
  Moves: platform("moving", 0),
  "Extra points": item(drawCheese),
  "Ends the run": item(drawWasp),
};

/** The keys and the cast, beside the tower on a wide screen. */
export function Guide({ setup }: { setup: Setup }) {
  const swaps = setup.layers === 2;
  return (
    <section class="guide" aria-label="How to play">
      <ul>
        <li>
          <span>
            <kbd>←</kbd> <kbd>→</kbd>
          </span>{" "}
          Steer
        </li>
        {setup.jump === "button" && (
          <li>
            <span>
              <kbd>↑</kbd>
            </span>{" "}
            Jump
          </li>
        )}
        {swaps && (
          <li>
            <span>
              <kbd>Space</kbd>
            </span>{" "}
            Swap layers
          </li>
        )}
        <li>
          <span>
            <kbd>P</kbd> <kbd>R</kbd>
          </span>{" "}
          Pause, retry
        </li>
      </ul>
      <ul>
        {Object.entries(LEGEND)
          .filter(([text]) => swaps || text !== BEHIND)
          .map(([text, draw]) => (
            <li key={text}>
              <canvas width="132" height="72" aria-hidden="true" ref={(it) => paint(it, draw)} />
              {text}
            </li>
          ))}
      </ul>
    </section>
  );
}

function paint(canvas: HTMLCanvasElement | null, draw: (pen: Pen) => void) {
  const pen = canvas?.getContext("2d");
  if (!pen) return;
  pen.reset();
  pen.lineCap = pen.lineJoin = "round";
  pen.translate(66, 36);
  draw(pen);
}
