import { parseLevels, type Vision, VISIONS } from "levelwright";
import { Dices } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { messageOf } from "../state/notices";
import { chooseSeed, go, place } from "../state/place";

interface Props {
  label: string;
  value: string;
  numeric?: boolean;
  /** Runs on Enter or on leaving. What it throws is shown under the field. */
  onCommit: (text: string) => void;
}

export function Field({ label, value, numeric, onCommit }: Props) {
  const [text, setText] = useState(value);
  const [problem, setProblem] = useState("");
  const id = useId();
  useEffect(() => {
    setText(value);
    setProblem("");
  }, [value]);
  const commit = (typed: string) => {
    try {
      onCommit(typed);
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        value={text}
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={problem !== ""}
        onInput={(event) => setText(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget.value)}
      />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function SeedField() {
  return (
    <div class="seed">
      <Field label="Seed" value={place.value.seed} onCommit={chooseSeed} />
      <button class="button" aria-label="Random seed" title="Random seed" onClick={rollSeed}>
        <Dices />
      </button>
    </div>
  );
}

export function LevelField({ label }: { label: string }) {
  const commit = (text: string) => {
    let level;
    try {
      level = parseLevels(text).first;
    } catch (cause) {
      // The library's message is too long for so narrow a field.
      throw new Error("Give a level from 1 to 10¹².", { cause });
    }
    go({ level });
  };
  return <Field label={label} value={String(place.value.level)} numeric onCommit={commit} />;
}

export function VisionField(props: {
  label: string;
  value: Vision;
  onChange: (vision: Vision) => void;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Vision)}
      >
        {VISIONS.map((vision) => (
          <option key={vision} value={vision}>
            {VISION_NAMES[vision]}
          </option>
        ))}
      </select>
    </div>
  );
}

export function rollSeed() {
  chooseSeed(String(Math.floor(Math.random() * 1e8)));
}

const VISION_NAMES: Record<Vision, string> = {
  normal: "Normal vision",
  protanopia: "Protanopia (red)",
  deuteranopia: "Deuteranopia (green)",
  tritanopia: "Tritanopia (blue)",
};
