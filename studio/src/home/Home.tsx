import "./home.css";
import { Adventure, preset, Tower } from "levelwright";
import { Play, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Miniature } from "../adventure/Miniature";
import { addressOf } from "../state/place";
import { CALM } from "../tower/art/pen";
import { Run } from "../tower/run";
import { View } from "../tower/View";

export function Home() {
  const run = useMemo(() => new Run(new Tower(preset("tower")), 60, true), []);
  const rounds = useMemo(sampleRounds, []);
  return (
    <main class="home">
      <div class="pitch">
        <h1>
          Endless levels, <em>proven beatable.</em>
        </h1>
        <p>
          One rules file, a seed and a number give the same level on every platform. Play two games
          that are made that way, then change their rules and watch the levels follow.
        </p>
      </div>
      <GameCard
        game="tower"
        title="The Tower"
        text="Bounce up two layers of platforms, and swap them in mid-air."
      >
        <View run={run} running={!CALM.matches} label="The proof climbing the tower" />
      </GameCard>
      <GameCard
        game="adventure"
        title="The Adventure"
        text="Five colour puzzles, each fair to colour-blind players."
      >
        <div class="mosaic" aria-hidden="true">
          {rounds.map((round) => (
            <Miniature key={round.id} puzzle={round.puzzle} />
          ))}
        </div>
      </GameCard>
    </main>
  );
}

function GameCard(props: {
  game: "tower" | "adventure";
  title: string;
  text: string;
  children: ComponentChildren;
}) {
  const { game, title, text, children } = props;
  return (
    <section class="card game">
      <div class="picture">{children}</div>
      <div>
        <h2>{title}</h2>
        <p class="soft">{text}</p>
      </div>
      <div class="row">
        <a
          class="button primary"
          aria-label={`Play the ${game}`}
          href={addressOf({ game, screen: "play" })}
        >
          <Play /> Play
        </a>
        <a
          class="button"
          aria-label={`Tune the ${game}`}
          href={addressOf({ game, screen: "tune" })}
        >
          <SlidersHorizontal /> Tune
        </a>
      </div>
    </section>
  );
}

/** Real levels: the first of each of these kinds, once all are open. */
function sampleRounds() {
  const adventure = new Adventure(preset("adventure"));
  let level = 30;
  return ["odd_one_out", "mix", "gradient", "which_one", "match", "odd_one_out"].map((mode) => {
    for (;;) {
      const round = adventure.level(++level);
      if (round.mode === mode) return round;
    }
  });
}
