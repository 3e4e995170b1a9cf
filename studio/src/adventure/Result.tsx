import { LAST_LEVEL, type Outcome, type Reward, type RoundLevel, type Unlock } from "levelwright";
import { ArrowRight, Check, Coins, RotateCcw, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addressOf } from "../state/place";
import { plural } from "../ui/format";
import { colourOf, kindOfUnlock } from "./names";

interface Props {
  level: RoundLevel;
  outcome: Outcome;
  /** Practice has none. */
  reward: Reward | undefined;
  unlocks: Unlock[];
  onRetry: () => void;
}

export function Result({ level, outcome, reward, unlocks, onRetry }: Props) {
  const { passed, score, timed_out } = outcome;
  const { puzzle } = level;
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => sheet.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  const praise = score === 100 ? "Perfect!" : "Cleared!";
  return (
    <section
      ref={sheet}
      class={passed ? "card verdict passed" : "card verdict"}
      aria-label="Result"
      onKeyDown={(event) => {
        // The Enter that handed in may still be down.
        if (event.repeat && event.key === "Enter") event.preventDefault();
      }}
    >
      {passed && (
        <div class="confetti" style={{ "--colour": colourOf(puzzle) }}>
          {Array.from({ length: 28 }, (_, index) => (
            <i key={index} style={{ "--index": index }} />
          ))}
        </div>
      )}
      <div class="summary" role="alert">
        <span class="mark">{passed ? <Check /> : <X />}</span>
        <div>
          <h2>{passed ? praise : timed_out ? "Out of time" : "Not quite"}</h2>
          <p class="soft">
            Score {score}
            {"pass_score" in puzzle && ` · ${puzzle.pass_score} to pass`}
            {reward?.new_best && !reward.advanced && " · new best"}
          </p>
        </div>
        {passed && reward && (
          <span class="chip coins">
            <Coins /> +{plural(reward.coins, "coin")}
          </span>
        )}
      </div>
      {unlocks.map(kindOfUnlock).map(({ name, task, Icon }) => (
        <div key={name} class="unlock" role="status">
          <Icon />
          <p>
            <strong>Unlocked: {name}</strong> {task}
          </p>
        </div>
      ))}
      <div class="row">
        <button class={passed ? "button" : "button primary"} onClick={onRetry}>
          <RotateCcw /> {!passed ? "Try again" : reward ? "Replay for half" : "Replay"}
        </button>
        {passed && level.level < LAST_LEVEL && (
          <a class="button primary" href={addressOf({ level: level.level + 1 })}>
            Next level <ArrowRight />
          </a>
        )}
      </div>
    </section>
  );
}
