import type { OddOneOut, WhichOne } from "levelwright";
import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { inkOn, spoken } from "../names";
import { arrows } from "./arrows";
import type { BoardProps } from "./props";

export function OddOneOutBoard(props: BoardProps & { puzzle: OddOneOut }) {
  return <Tiles {...props} noun="Tile" columns={props.puzzle.columns} />;
}

export function WhichOneBoard(props: BoardProps & { puzzle: WhichOne }) {
  const { target, options } = props.puzzle;
  const columns = options.length > 5 ? Math.ceil(options.length / 2) : options.length;
  return (
    <>
      <div
        class="wanted"
        role="img"
        aria-label={`Target: ${spoken(target)}`}
        style={{ background: target }}
      />
      <Tiles {...props} noun="Swatch" columns={columns} />
    </>
  );
}

/** A wrong pick does not show the right one, because a retry is the same puzzle. */
function Tiles({ view, play, noun, columns }: BoardProps & { noun: string; columns: number }) {
  const [picked, setPicked] = useState<number>();
  const [focused, setFocused] = useState(0);
  const { outcome } = view;
  return (
    <div
      class={`tiles ${noun.toLowerCase()}`}
      role="group"
      aria-label="Choices"
      style={{ "--columns": columns }}
      onKeyDown={arrows(columns)}
    >
      {view.tiles.map((colour, index) => (
        <button
          key={index}
          class={picked === index ? (outcome?.passed ? "right" : "wrong") : undefined}
          style={{ background: colour, color: inkOn(colour), "--index": index }}
          aria-label={`${noun} ${index + 1}: ${spoken(colour)}`}
          tabIndex={index === focused ? 0 : -1}
          disabled={outcome !== null}
          onFocus={() => setFocused(index)}
          onClick={() => {
            setPicked(index);
            play({ kind: "pick", index });
          }}
        >
          {picked === index && (outcome?.passed ? <Check /> : <X />)}
        </button>
      ))}
    </div>
  );
}
