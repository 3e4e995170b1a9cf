import type { Game } from "levelwright";
import { notify } from "./notices";
import { read, write } from "./storage";

/** Rules that were edited here. `null` is a return to the built-in ones. */
export interface Draft {
  rules: string | null;
  /** When, in milliseconds since 1970. */
  at: number;
}

const FORMAT = 1;
const KEPT = 20;

/** The newest first. */
export function draftsOf(game: Game): Draft[] {
  const key = `drafts:${game}`;
  const stored = read(key);
  if (stored === null) return [];
  try {
    const { format, drafts } = JSON.parse(stored) as { format: unknown; drafts: Draft[] };
    const whole = ({ rules, at }: Draft) =>
      typeof (rules ?? "") === "string" && Number.isFinite(at);
    if (format === FORMAT && drafts.every(whole)) return drafts;
  } catch {
    // It is set aside below, like any other damage.
  }
  if (write(`${key}:damaged:${Date.now()}`, stored)) store(game, []);
  queueMicrotask(() => notify("Your stored edits could not be read, and have been set aside."));
  return [];
}

/** An edit replaces only the draft that it began from, so editing a link's rules loses nothing. */
export function keepDraft(game: Game, rules: string | null, replacing: string | null) {
  const others = draftsOf(game).filter((it) => ![null, rules, replacing].includes(it.rules));
  store(game, [{ rules, at: Date.now() }, ...others].slice(0, KEPT));
}

function store(game: Game, drafts: Draft[]) {
  write(`drafts:${game}`, JSON.stringify({ format: FORMAT, drafts }));
}
