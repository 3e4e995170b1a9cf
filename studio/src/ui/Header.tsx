import { Gamepad2, Link, SlidersHorizontal } from "lucide-preact";
import { notify } from "../state/notices";
import { addressOf, place } from "../state/place";

export function Header() {
  const { game, screen } = place.value;
  const [home, tuning] = [screen === "home", screen === "tune"];
  const current = (is: boolean) => (is && !home ? "page" : undefined);
  return (
    <header class="header">
      <a class="brand" href="#/" aria-label="Levelwright Studio, home">
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>
          Levelwright <em>Studio</em>
        </span>
      </a>
      <nav class="tabs" aria-label="Game">
        {(["tower", "adventure"] as const).map((name) => (
          <a
            key={name}
            href={addressOf({ game: name, screen: tuning ? "tune" : "play" })}
            aria-current={current(game === name)}
          >
            {name === "tower" ? "Tower" : "Adventure"}
          </a>
        ))}
      </nav>
      {!home && (
        <nav class="tabs modes" aria-label="Mode">
          <a href={addressOf({ screen: "play" })} aria-current={current(!tuning)}>
            <Gamepad2 /> <span class="wide">Play</span>
          </a>
          <a href={addressOf({ screen: "tune" })} aria-current={current(tuning)}>
            <SlidersHorizontal /> <span class="wide">Tune</span>
          </a>
        </nav>
      )}
      {!home && (
        <button class="button quiet share" onClick={() => void copyLink()}>
          <Link /> <span class="wide">Copy link</span>
        </button>
      )}
    </header>
  );
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(new URL(addressOf({}), location.href).href);
    notify("Link copied, with these rules, this seed and this level.", { good: true });
  } catch {
    notify("The clipboard is blocked. The address bar has the same link.");
  }
}
