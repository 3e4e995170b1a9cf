import { notify } from "../state/notices";
import { read, write } from "../state/storage";

export interface Best {
  score: number;
  height: number;
}

const FORMAT = 1;

/** @param id The id of the level that the run starts at, which tells rules and seeds apart. */
export function bestOf(id: string): Best {
  const [format, score = 0, height = 0] = (read(`best:${id}`) ?? `${FORMAT}`)
    .split(" ")
    .map(Number);
  if (format === FORMAT && Number.isFinite(score + height)) return { score, height };
  queueMicrotask(() => notify("Your best score on this tower could not be read."));
  return { score: 0, height: 0 };
}

export function keepBest(id: string, run: Best) {
  const { score, height } = bestOf(id);
  if (run.score <= score && run.height <= height) return;
  write(`best:${id}`, [FORMAT, Math.max(score, run.score), Math.max(height, run.height)].join(" "));
}
