export function whole(number: number): string {
  return Math.floor(number).toLocaleString("en");
}

export function plural(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A level number for a narrow place. Far levels differ from their neighbours at the end. */
export function shortLevel(level: number): string {
  return level < 100_000 ? whole(level) : `…${String(level).slice(-4)}`;
}
