import type { ReadonlySignal } from "@preact/signals";
import type { State } from "levelwright";
import { shortLevel, whole } from "../ui/format";

export function Hud({ state, best }: { state: ReadonlySignal<State>; best: number }) {
  const { score, height, pickups, level, front } = state.value;
  const figures = { Score: score, Height: height, Cheese: pickups, Level: level, Best: best };
  return (
    <dl class="hud">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name} class={name.toLowerCase()}>
          <dt>{name}</dt>
          <dd>{name === "Level" ? shortLevel(figure) : whole(figure)}</dd>
        </div>
      ))}
      <div class="unseen layer">
        <dt>Solid layer</dt>
        <dd>{front === "front" ? "first" : "second"}</dd>
      </div>
    </dl>
  );
}
