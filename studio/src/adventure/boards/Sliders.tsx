import type { Puzzle } from "levelwright";
import { spoken } from "../names";
import type { BoardProps } from "./props";

const CHANNELS = ["Hue", "Saturation", "Brightness"];

export function SliderBoard(props: BoardProps & { puzzle: Extract<Puzzle, { penalty: number }> }) {
  const { puzzle, view, play } = props;
  const yours = view.colour ?? "";
  return (
    <>
      <div class="compare">
        <span>Target</span>
        <div class="disc">
          <div
            role="img"
            aria-label={`Target: ${spoken(puzzle.target)}`}
            style={{ background: puzzle.target }}
          />
          <div role="img" aria-label={`Yours: ${spoken(yours)}`} style={{ background: yours }} />
        </div>
        <span>Yours</span>
      </div>
      <div
        class="dials"
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          play({ kind: "submit" });
        }}
      >
        {view.sliders.map(({ position, steps, track }, slider) => {
          const source = puzzle.kind === "mix" ? puzzle.sources[slider] : undefined;
          const name = source ? `Paint ${slider + 1}, ${spoken(source)}` : CHANNELS[slider];
          const share = `${(100 * position) / steps}%`;
          const paint = source ? `${source} ${share}, #1a1a1a 0` : track.join();
          return (
            <label key={slider} class={source ? "paint" : "channel"}>
              {source ? <i style={{ background: source }} /> : <span>{name}</span>}
              <input
                type="range"
                max={steps}
                value={position}
                disabled={view.outcome !== null}
                aria-label={name}
                aria-valuetext={`${position} of ${steps}, giving ${spoken(yours)}`}
                style={{ "--track": `linear-gradient(90deg, ${paint})`, "--knob": source ?? yours }}
                onInput={(event) =>
                  play({ kind: "slide", slider, position: event.currentTarget.valueAsNumber })
                }
              />
              {source && <span aria-hidden="true">{position}</span>}
            </label>
          );
        })}
      </div>
      {!view.outcome && (
        <div class="hand-in">
          <button class="button large plain" onClick={() => play({ kind: "submit" })}>
            Check my colour
          </button>
          <p class="soft">Score {puzzle.pass_score} or more to pass.</p>
        </div>
      )}
    </>
  );
}
