import type { Input } from "levelwright";
import { useMemo, useRef } from "preact/hooks";
import { useFrames } from "../ui/hooks";
import { Actors } from "./art/actors";
import { Stage } from "./art/stage";
import type { Run, Tick } from "./run";

interface Props {
  run: Run;
  /** Whether the run's time passes. */
  running: boolean;
  label: string;
  best?: number;
  input?: () => Input;
  onTick?: (tick: Tick) => void;
}

/** A canvas that plays a run, and draws it before each frame. */
export function View({ run, running, label, best, input, onTick }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const seconds = useRef(0);
  const stage = useMemo(() => new Stage(), []);
  const actors = useMemo(() => new Actors(run.setup), [run]);
  useFrames((milliseconds) => {
    for (const tick of running ? run.advance(milliseconds, input) : []) {
      actors.react(tick);
      onTick?.(tick);
    }
    const scene = run.blended();
    seconds.current += milliseconds / 1000;
    actors.update(scene, milliseconds / 1000);
    if (canvas.current) stage.draw(canvas.current, actors, scene, seconds.current, best);
  });
  return <canvas ref={canvas} class="view" role="img" aria-label={label} />;
}
