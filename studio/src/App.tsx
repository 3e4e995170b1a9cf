import { useEffect, useState } from "preact/hooks";
import { MapScreen } from "./adventure/MapScreen";
import { PuzzleScreen } from "./adventure/PuzzleScreen";
import { Home } from "./home/Home";
import { opened } from "./state/generator";
import { messageOf, notify } from "./state/notices";
import { addressOf, place } from "./state/place";
import { TowerScreen } from "./tower/TowerScreen";
import type { TuneScreen } from "./tune/TuneScreen";
import { Header } from "./ui/Header";
import { Notices } from "./ui/Notices";

export function App() {
  const { game, screen } = place.value;
  useEffect(() => {
    const name = screen === "home" ? "" : `${screen === "tune" ? "Tune" : "Play"} the ${game} · `;
    document.title = `${name}Levelwright Studio`;
  }, [game, screen]);
  return (
    <>
      <Header />
      <Screen />
      <Notices />
    </>
  );
}

function Screen() {
  const { game, screen, seed, level, rules } = place.value;
  if (screen === "home") return <Home />;
  if (screen === "tune") return <LazyTune key={game} />;
  const { generator, error } = opened.value;
  const key = JSON.stringify([screen, seed, level, rules]);
  if (error) return <BrokenRules message={error.message} />;
  if (generator.game === "tower") return <TowerScreen tower={generator} />;
  if (screen === "play") return <MapScreen key={seed} adventure={generator} />;
  return <PuzzleScreen key={key} adventure={generator} />;
}

/** The editor and the plots are most of the code, and play needs neither. */
function LazyTune() {
  const [loaded, setLoaded] = useState<{ TuneScreen: typeof TuneScreen }>();
  useEffect(() => {
    import("./tune/TuneScreen").then(setLoaded, (error: unknown) =>
      notify(`The editor did not load; reload the page. ${messageOf(error)}`),
    );
  }, []);
  return loaded ? <loaded.TuneScreen /> : <main class="loading">Loading the editor…</main>;
}

function BrokenRules({ message }: { message: string }) {
  return (
    <main class="centred">
      <div class="card message">
        <h1>These rules have a mistake</h1>
        <p class="error" role="alert">
          {message}
        </p>
        <div class="row">
          <a class="button primary" href={addressOf({ screen: "tune" })}>
            Fix the rules
          </a>
          <a class="button" href={addressOf({ rules: null })}>
            Play the built-in rules
          </a>
        </div>
      </div>
    </main>
  );
}
