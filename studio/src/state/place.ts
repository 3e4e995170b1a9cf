import { signal } from "@preact/signals";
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

const visited = new Map<Game, Place>();
let amending: ReturnType<typeof setTimeout> | undefined;

/** Keeps `place` in step with the address bar, and so with links and the back button. */
export function followAddress() {
  const arrive = () => {
    const { place: found, problems } = fromHash(location.hash, usual);
    if (problems.length > 0) notify(`This link is broken: ${problems.join("; ")}.`);
    amend(found);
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
  amend(next);
}

/** Changes here, with no step for the back button. */
export function amend(changes: Partial<Place>) {
  const next = { ...place.peek(), ...changes };
  place.value = next;
  if (next.screen !== "home") visited.set(next.game, next);
  const from = location.hash;
  const show = () => {
    if (location.hash === from) history.replaceState(null, "", toHash(next));
  };
  if (amending === undefined) show();
  else clearTimeout(amending);
  amending = setTimeout(() => {
    show();
    amending = undefined;
  }, AMEND_MS);
}

/** A seed that the player chose is theirs on the next visit too. A link's is not. */
export function chooseSeed(seed: string) {
  write(`seed:${place.peek().game}`, seed);
  go({ seed });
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
