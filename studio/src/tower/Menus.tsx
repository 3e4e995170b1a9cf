import type { Setup, State } from "levelwright";
import { Dices, Eye, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LevelField, rollSeed, SeedField } from "../ui/Field";
import { plural, whole } from "../ui/format";
import { useFocus } from "../ui/hooks";

type Actions = Record<"climb" | "watch" | "resume" | "menu", () => void>;

/** Long enough to see the fall, and for a last swap not to press "Retry". */
const OVER_DELAY_MS = 700;

export function StartMenu({ setup, actions }: { setup: Setup; actions: Actions }) {
  return (
    <section class="menu" aria-label="Start">
      <p class="eyebrow">An endless climb</p>
      <h2>The Tower</h2>
      <p>
        {setup.layers === 2
          ? "Only bright platforms hold you. Swap layers in mid-air to bring the dashed ones forward."
          : "Hop from platform to platform, take the cheese and mind the wasps."}
      </p>
      <Primary onClick={actions.climb}>
        <Play /> Climb
      </Primary>
      <button class="button" onClick={actions.watch}>
        <Eye /> Watch the proof
      </button>
      <div class="choices">
        <SeedField />
        <LevelField label="Start at level" />
      </div>
      <p class="touch-help">Hold a side to steer.{setup.layers === 2 && " Double tap to swap."}</p>
    </section>
  );
}

export function PauseMenu({ actions }: { actions: Actions }) {
  return (
    <section class="menu" aria-label="Paused">
      <h2>Paused</h2>
      <Primary onClick={actions.resume}>
        <Play /> Resume
      </Primary>
      <button class="button" onClick={actions.menu}>
        Back to the start
      </button>
    </section>
  );
}

export function OverMenu(props: { state: State; best: number; actions: Actions }) {
  const { state, best, actions } = props;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), OVER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <section class="menu" aria-label="The run is over">
      <div class="result" role="alert">
        <h2>{state.ended === "enemy" ? "Stung!" : "Down you go!"}</h2>
        <strong>{whole(state.score)}</strong>
        {state.score > best ? <p class="record">New best</p> : <p>Your best is {whole(best)}</p>}
        <p>
          Level {whole(state.level)} · {whole(state.height)} high ·{" "}
          {plural(state.pickups, "cheese")}
        </p>
      </div>
      <Primary onClick={actions.climb}>
        <RotateCcw /> Retry this tower
      </Primary>
      <div class="pair">
        <button class="button" onClick={rollSeed}>
          <Dices /> New tower
        </button>
        <button class="button" onClick={actions.watch}>
          <Eye /> See the proof
        </button>
      </div>
      <button class="button quiet small" onClick={actions.menu}>
        Choose a seed or level
      </button>
    </section>
  );
}

function Primary({ onClick, children }: { onClick: () => void; children: ComponentChildren }) {
  return (
    <button ref={useFocus<HTMLButtonElement>()} class="button primary large" onClick={onClick}>
      {children}
    </button>
  );
}
