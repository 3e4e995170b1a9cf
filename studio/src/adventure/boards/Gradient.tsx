import type { Gradient } from "levelwright";
import { Pin } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { sound } from "../../ui/sound";
import { inkOn, spoken } from "../names";
import { arrows } from "./arrows";
import type { BoardProps } from "./props";

/** Buttons stay in their slots, for the keyboard, while the colours slide beneath them. */
export function GradientBoard({ puzzle, view, play }: BoardProps & { puzzle: Gradient }) {
  const [held, setHeld] = useState<number>();
  const [news, setNews] = useState("");
  const dragged = useRef<number>(undefined);
  const loose = (index: number) => !puzzle.fixed.includes(index);
  const swap = (first: number, second: number) => {
    setHeld(undefined);
    if (first === second) return;
    play({ kind: "swap", first, second });
    sound("swap");
    setNews(`Swapped tiles ${first + 1} and ${second + 1}.`);
  };
  const slot = (colour: string) => view.tiles.indexOf(colour);
  return (
    <>
      <div
        class={view.outcome?.passed ? "strip flowing" : "strip"}
        role="group"
        aria-label="Tiles. Choose two to swap them."
        style={{ "--count": view.tiles.length }}
        onKeyDown={arrows(1)}
        onPointerLeave={() => (dragged.current = undefined)}
      >
        {puzzle.tiles.map((colour) => (
          <i
            key={colour}
            class={held === slot(colour) ? "held" : undefined}
            style={{ background: colour, color: inkOn(colour), "--slot": slot(colour) }}
          >
            {!loose(slot(colour)) && <Pin />}
          </i>
        ))}
        {view.tiles.map((colour, index) => (
          <button
            key={index}
            aria-label={`Tile ${index + 1}${loose(index) ? "" : ", pinned"}: ${spoken(colour)}`}
            aria-pressed={held === index}
            aria-disabled={!loose(index)}
            disabled={view.outcome !== null}
            onClick={() => {
              if (!loose(index)) return;
              if (held === undefined) setHeld(index);
              else swap(held, index);
            }}
            onPointerDown={(event) => {
              // A finger is captured by where it lands, which would hide where it lifts.
              event.currentTarget.releasePointerCapture(event.pointerId);
              dragged.current = index;
            }}
            onPointerUp={() => {
              const from = dragged.current ?? index;
              dragged.current = undefined;
              if (from !== index && loose(from) && loose(index)) swap(from, index);
            }}
          />
        ))}
      </div>
      <p class="unseen" role="status">
        {news}
      </p>
      {!view.outcome && (
        <div class="hand-in">
          <button class="button large plain" onClick={() => play({ kind: "submit" })}>
            Check the order
          </button>
          <p class="soft">Choose two tiles, or drag one onto another.</p>
        </div>
      )}
    </>
  );
}
