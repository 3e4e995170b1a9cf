import "@fontsource-variable/jetbrains-mono";
import "./tune.css";
import { parseLevels } from "levelwright";
import { CircleCheck, CircleX, Play } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { opened, rulesText } from "../state/generator";
import { addressOf, place, switches } from "../state/place";
import { Field, SeedField } from "../ui/Field";
import { useBaseline } from "./baseline";
import { Changes } from "./Changes";
import { claimFor } from "./claim";
import { Difficulty } from "./Difficulty";
import { Editor } from "./Editor";
import { editRules } from "./edits";
import { Export } from "./Export";
import { Files } from "./Files";
import { Preview } from "./Preview";
import { Sliders } from "./Sliders";
import { Verify } from "./Verify";

export function TuneScreen() {
  const { game, level } = place.value;
  const { generator, error } = opened.value;
  const [levels, setLevels] = useState(() => rangeAround(level));
  const baseline = useBaseline();
  // The preview keeps the last rules that worked, so that it does not flicker while one types.
  const lastGood = useRef(generator);
  const shown = (lastGood.current = generator ?? lastGood.current);
  const claim = useMemo(
    () => (generator ? claimFor(generator) : { text: error.message, failed: true }),
    [generator, error],
  );
  return (
    <main class="tune">
      <h1 class="unseen">Tune the {game}</h1>
      <section class="source" aria-label="Rules">
        <Files onOpen={baseline.set} />
        {/* An undo across a switch would write one draft over another. */}
        <Editor key={switches.value} text={rulesText.value} error={error} onEdit={editRules} />
        <p class={claim.failed ? "status error" : "status"} role="status">
          {claim.failed ? <CircleX /> : <CircleCheck />}
          {claim.text}
        </p>
      </section>
      <Sliders game={game} text={rulesText.value} onEdit={editRules} />
      <div class="bench">
        <div class="bench-bar">
          <Field
            label="Levels"
            value={levels}
            onCommit={(text) => {
              parseLevels(text);
              setLevels(text);
            }}
          />
          <SeedField />
          <Export generator={generator} levels={levels} />
          <a
            class="button primary"
            href={addressOf({ screen: game === "tower" ? "play" : "practice" })}
          >
            <Play /> Play these rules
          </a>
        </div>
        {shown ? (
          <div class="findings" inert={!generator}>
            <Preview key={levels} generator={shown} baseline={baseline.generator} levels={levels} />
            <Difficulty generator={shown} levels={levels} />
            <Changes generator={shown} baseline={baseline} levels={levels} />
            <Verify generator={shown} />
          </div>
        ) : (
          <p class="loading">The levels appear once the rules are mended.</p>
        )}
      </div>
    </main>
  );
}

function rangeAround(level: number): string {
  const first = level - ((level - 1) % 200);
  return `${first}-${first + 199}`;
}
