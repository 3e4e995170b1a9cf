import "./tower.css";
import { useSignal } from "@preact/signals";
import type { Events, Tower } from "levelwright";
import { Pause } from "lucide-preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { place } from "../state/place";
import { useWindowEvent } from "../ui/hooks";
import { sound, SoundButton } from "../ui/sound";
import { bestOf, keepBest } from "./best";
import { Controls, KEYS } from "./controls";
import { Guide } from "./Guide";
import { Hud } from "./Hud";
import { OverMenu, PauseMenu, StartMenu } from "./Menus";
import { Pad, TouchArea } from "./Pad";
import { Run, type Tick } from "./run";
import { View } from "./View";

type Phase = "ready" | "running" | "paused" | "over";

export function TowerScreen({ tower }: { tower: Tower }) {
  const { level, seed, rules } = place.value;
  const fresh = (watching: boolean) => {
    const id = tower.id(level);
    return { run: new Run(tower, level, watching), id, best: bestOf(id) };
  };
  const [{ run, id, best }, setRound] = useState(() => fresh(false));
  const [phase, setPhase] = useState<Phase>("ready");
  const controls = useMemo(() => new Controls(), []);
  const state = useSignal(run.state);

  const start = (watching: boolean, next: Phase = "running") => {
    record();
    const round = fresh(watching);
    controls.clear();
    state.value = round.run.state;
    setRound(round);
    setPhase(next);
  };
  const record = () => {
    if (!run.watching) keepBest(id, run.state);
  };
  const pause = () => {
    controls.clear();
    record();
    if (phase === "running") setPhase("paused");
  };
  const onTick = ({ events, after }: Tick) => {
    state.value = after.state;
    playSounds(events);
    if (!events.ended) return;
    record();
    setPhase("over");
  };

  // Content that arrives during a run waits for the next one, so `tower` is not among these.
  useLayoutEffect(() => start(false, "ready"), [level, seed, rules]);
  useLayoutEffect(() => record, [run]);
  useWindowEvent("blur", pause);
  useWindowEvent("visibilitychange", () => {
    if (document.hidden) pause();
  });
  useWindowEvent("keyup", (event) => controls.release(event.code));
  useWindowEvent("keydown", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = KEYS[event.code];
    if (control && phase === "running" && !run.watching) {
      event.preventDefault();
      controls.press(event.code, control);
    } else if (event.repeat) return;
    else if (event.code === "KeyR") start(false);
    else if (event.code === "Escape" || event.code === "KeyP") {
      if (phase === "paused") setPhase("running");
      else pause();
    }
  });

  const actions = {
    climb: () => start(false),
    watch: () => start(true),
    resume: () => setPhase("running"),
    menu: () => start(false, "ready"),
  };
  const playing = phase === "running" && !run.watching;
  return (
    <main
      class="tower"
      data-phase={phase}
      style={{ "--aspect": run.setup.width / run.setup.view_height }}
    >
      <h1 class="unseen">The tower</h1>
      <div class="stage">
        <View
          run={run}
          running={phase === "running"}
          label="A mouse in a tower of platforms"
          best={run.watching ? 0 : best.height}
          input={() => controls.take()}
          onTick={onTick}
        />
        {playing && <TouchArea controls={controls} />}
        <Hud state={state} best={best.score} />
        <div class="corner">
          <SoundButton />
          <button
            class="button quiet"
            aria-label="Pause"
            disabled={phase !== "running"}
            onClick={pause}
          >
            <Pause />
          </button>
        </div>
        <Guide setup={run.setup} />
        {phase === "running" && run.watching && (
          <div class="watching">
            <span>The proof is climbing</span>
            <button class="button primary small" onClick={actions.climb}>
              My turn
            </button>
          </div>
        )}
        {phase === "ready" && <StartMenu setup={run.setup} actions={actions} />}
        {phase === "paused" && <PauseMenu actions={actions} />}
        {phase === "over" && <OverMenu state={run.state} best={best.score} actions={actions} />}
      </div>
      <Pad controls={controls} setup={run.setup} disabled={!playing} />
    </main>
  );
}

function playSounds({ ended, new_level, collected, swapped, jumped }: Events) {
  if (ended) sound("lose");
  else if (new_level) sound("win");
  else if (collected > 0) sound("cheese");
  else if (swapped) sound("swap");
  else if (jumped) sound("bounce");
}
