import "./puzzle.css";
import type { Action, Adventure, Attempt, Reward } from "levelwright";
import { ArrowLeft, Coins } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf, notify } from "../state/notices";
import { addressOf, place } from "../state/place";
import { whole } from "../ui/format";
import { useFocus } from "../ui/hooks";
import { sound, SoundButton } from "../ui/sound";
import { Board } from "./boards/Board";
import { loadSave, settle, vision } from "./journey";
import { capitalised, kindOf } from "./names";
import { Result } from "./Result";

export function PuzzleScreen({ adventure }: { adventure: Adventure }) {
  const [round, setRound] = useState(() => begin(adventure));
  const { attempt, pays, replay, tries } = round;
  const [view, setView] = useState(() => attempt.view());
  const [reward, setReward] = useState<Reward>();
  const ended = useRef<Attempt>(undefined);
  const { level } = attempt;
  const { name, task, Icon } = kindOf(level);

  const play = (action: Action) => {
    if (ended.current === attempt) return;
    const outcome = attempt.play(action);
    if (action.kind === "wait" && !outcome) return;
    setView(attempt.view());
    if (!outcome) return;
    ended.current = attempt;
    sound(outcome.passed ? "win" : "lose");
    try {
      if (pays) setReward(settle(adventure, attempt));
    } catch (error) {
      notify(`This attempt could not be saved: ${messageOf(error)}.`);
    }
  };
  const retry = () => {
    const next = attempt.retry();
    setRound({ ...round, attempt: next, replay: replay || !!reward?.advanced, tries: tries + 1 });
    setView(next.view());
    setReward(undefined);
  };

  return (
    <main class="puzzle">
      <div class="puzzle-bar">
        <a class="button quiet" href={addressOf({ screen: "play" })}>
          <ArrowLeft /> Map
        </a>
        <p>
          Level {whole(level.level)} · {capitalised(level.tier)}
        </p>
        <div class="row">
          <span class={pays && !replay ? "chip coins" : "chip"}>
            {!pays ? (
              "Practice"
            ) : replay ? (
              "Half coins"
            ) : (
              <>
                <Coins /> {whole(level.coins)} <span class="unseen">coins</span>
              </>
            )}
          </span>
          <SoundButton />
        </div>
      </div>
      <div key={tries} class="table">
        <Title>
          <Icon /> {name}
        </Title>
        <p class="task">{task}</p>
        {round.outdated && (
          <p class="soft">
            This is the level as you cleared it.{" "}
            <a href={addressOf({ screen: "practice" })}>Practise it under these rules.</a>
          </p>
        )}
        <Board attempt={attempt} view={view} play={play} />
        {view.outcome && (
          <Result
            level={level}
            outcome={view.outcome}
            reward={reward}
            unlocks={reward?.advanced ? adventure.unlockedBy(level.level) : []}
            onRetry={retry}
          />
        )}
      </div>
    </main>
  );
}

/** It takes the focus, so that a screen reader starts each attempt from its name. */
function Title({ children }: { children: ComponentChildren }) {
  return (
    <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
      {children}
    </h1>
  );
}

/** A link to a locked level still opens it, as practice. */
function begin(adventure: Adventure) {
  const { screen, level } = place.peek();
  const save = loadSave(adventure);
  const pays = screen === "level" && level <= save.currentLevel;
  const attempt = pays
    ? save.start(adventure, level, vision.peek())
    : adventure.practise(level, vision.peek());
  const outdated = attempt.level.id !== adventure.id(level);
  return { attempt, pays, outdated, replay: level < save.currentLevel, tries: 0 };
}
