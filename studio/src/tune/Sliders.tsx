import type { Game } from "levelwright";
import { useMemo, useRef, useState } from "preact/hooks";
import { capitalised } from "../adventure/names";
import { type Knob, knobsOf, TIERS } from "./knobs";
import { numbersIn, withNumber, type Written } from "./numbers";

interface Props {
  game: Game;
  text: string;
  onEdit: (text: string) => void;
}

/** A curve or a range gets one slider for each of its numbers. */
const PARTS: Record<string, string> = { from: "at first", to: "later", min: "least", max: "most" };

export function Sliders({ game, text, onEdit }: Props) {
  const [tier, setTier] = useState<string>(TIERS[0]);
  const parsed = useMemo(() => numbersIn(text), [text]);
  const lastParsed = useRef(parsed);
  const numbers = [...((lastParsed.current = parsed ?? lastParsed.current) ?? [])];
  const dials = ([key, label, ends]: Knob) =>
    numbers
      .filter(([path]) => `${path}.`.startsWith(`${key}.`))
      .map(([path, written]) => (
        <Dial
          key={path}
          label={label}
          part={path
            .slice(key.length + 1)
            .replace(/\w+/g, (it) => PARTS[it] ?? it)
            .replace(".", ", ")}
          written={written}
          ends={ends}
          onInput={(value) => onEdit(withNumber(text, written, value))}
        />
      ));
  const knobs = Object.entries(knobsOf(game, tier));
  const groups = knobs
    .map(([heading, group]) => ({ heading, sliders: group.flatMap(dials) }))
    .filter(({ sliders }) => sliders.length > 0);
  return (
    <section class="knobs" aria-label="Main numbers">
      {game === "adventure" && (
        <div class="tabs" role="group" aria-label="Tier">
          {TIERS.map((name) => (
            <button key={name} aria-pressed={name === tier} onClick={() => setTier(name)}>
              {capitalised(name)}
            </button>
          ))}
        </div>
      )}
      {groups.map(({ heading, sliders }) => (
        <fieldset key={heading} disabled={!parsed}>
          <legend class="eyebrow">{heading}</legend>
          {sliders}
        </fieldset>
      ))}
      {knobs.flatMap(([, group]) => group).some((knob) => dials(knob).length === 0) && (
        <p class="soft">More sliders appear as the rules spell out their numbers.</p>
      )}
    </section>
  );
}

function Dial(props: {
  label: string;
  part: string;
  written: Written;
  ends: Knob[2];
  onInput: (value: number) => void;
}) {
  const { value } = props.written;
  // The ends hold still under a drag, and move only for a number that is typed beyond them.
  const held = useRef(props.ends ?? endsAround(value));
  if (value < held.current[0] || value > held.current[1])
    held.current = props.ends ?? endsAround(value);
  const [min, max, step] = held.current;
  const share = `${(100 * (value - min)) / (max - min)}%`;
  return (
    <label class="dial">
      <span>
        {props.label} <small>{props.part}</small>
      </span>
      <b aria-hidden="true">{value}</b>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        style={{ "--track": `linear-gradient(90deg, var(--accent) ${share}, #484848 0)` }}
        onInput={(event) => props.onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function endsAround(value: number): [number, number, number] {
  const size = value > 0 && Number.isFinite(value) ? value : 1;
  const step = Number(`1e${Math.floor(Math.log10(size / 12))}`);
  const round = (end: number) => Number((Math.round(end / step) * step).toPrecision(6));
  return [round(size * 0.4), round(size * 1.8), step];
}
