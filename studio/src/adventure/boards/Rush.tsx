import { Timer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFrames } from "../../ui/hooks";
import type { BoardProps } from "./props";

type Props = BoardProps & { seconds: number; children: ComponentChildren };

const HURRY_SECONDS = 10;

/** Hides a board until the player is ready, and then runs its clock. */
export function Rush(props: Props) {
  const [started, setStarted] = useState(false);
  if (started) return <Clock {...props} />;
  return (
    <>
      <div class="stopwatch">
        <strong>{props.seconds}</strong> seconds
      </div>
      <button class="button large plain" onClick={() => setStarted(true)}>
        Start the clock
      </button>
    </>
  );
}

function Clock({ attempt, play, seconds, children }: Props) {
  const [left, setLeft] = useState(seconds);
  const clock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => clock.current?.parentElement?.querySelector("input")?.focus(), []);
  useFrames((milliseconds) => {
    play({ kind: "wait", seconds: milliseconds / 1000 });
    setLeft(attempt.secondsLeft ?? 0);
  });
  const hurry = left <= HURRY_SECONDS;
  return (
    <>
      <div ref={clock} class={hurry ? "clock hurry" : "clock"}>
        <Timer />
        <div class="meter">
          <i style={{ width: `${(100 * left) / seconds}%` }} />
        </div>
        <strong role="timer" aria-label="Seconds left">
          {Math.ceil(left)}
        </strong>
        <span class="unseen" role="status">
          {hurry && "Time is nearly up."}
        </span>
      </div>
      {children}
    </>
  );
}
