import { batch, signal } from "@preact/signals";
import type { Game } from "levelwright";
import { draftsOf } from "./drafts";
import { fromHash, type Place, toHash } from "./link";
import { notify } from "./notices";
import { read, write } from "./storage";

/** Browsers refuse more than about ten changes of address a second. */
const AMEND_MS = 150;

export const place = signal<Place>({
  game: "tower",
  screen: "home",
  seed: "0",
  level: 1,
  rules: null,
});

/** Counts the times that other rules took the place of those in hand, which is not an edit. */
export const switches = signal(0);

const visited = new Map<Game, Place>();
let resting = false;
let waiting: (() => void) | undefined;

/** Keeps `place` in step with the address bar, and so with links and the back button. */
export function followAddress() {
  const arrive = () => {
    const { place: found, problems } = fromHash(location.hash, usual);
    if (problems.length > 0) notify(`This link is broken: ${problems.join("; ")}.`);
    moveTo(found);
  };
  addEventListener("hashchange", arrive);
  arrive();
}

/** The address of here, with some changes. Another game is found as it was left. */
export function addressOf(changes: Partial<Place>): string {
  return toHash(changed(changes));
}

/** Moves on, so that the back button returns. */
export function go(changes: Partial<Place>) {
  const next = changed(changes);
  if (toHash(next) !== location.hash) history.pushState(null, "", toHash(next));
  moveTo(next);
}

/** Changes here, with no step for the back button. */
export function amend(changes: Partial<Place>) {
  const next = { ...place.peek(), ...changes };
  place.value = next;
  if (next.screen !== "home") visited.set(next.game, next);
  const from = location.hash;
  showSoon(() => {
    if (location.hash === from) history.replaceState(null, "", toHash(next));
  });
}

/** A seed that the player chose is theirs on the next visit too. A link's is not. */
export function chooseSeed(seed: string) {
  write(`seed:${place.peek().game}`, seed);
  go({ seed });
}

function moveTo(next: Place) {
  batch(() => {
    if (next.rules !== place.peek().rules) switches.value++;
    amend(next);
  });
}

/** At once, or at the end of the rest that follows each change of address. */
function showSoon(show: (() => void) | undefined) {
  waiting = resting ? show : undefined;
  if (resting || !show) return;
  resting = true;
  setTimeout(() => {
    resting = false;
    showSoon(waiting);
  }, AMEND_MS);
  show();
}

function changed(changes: Partial<Place>): Place {
  const { game = place.value.game } = changes;
  const here = place.value.screen !== "home" && game === place.value.game;
  return { ...(here ? place.value : usual(game)), ...changes };
}

function usual(game: Game): Place {
  const [seed, rules] = [read(`seed:${game}`) ?? "0", draftsOf(game)[0]?.rules ?? null];
  return visited.get(game) ?? { game, screen: "play", seed, level: 1, rules };
}
