import { type Band, type Diff, type Fault, init, openRules, parseLevels } from "levelwright";

/** Each job yields its result so far, and its share done. Cancelling ends the whole worker. */
type Steps<Result> = Generator<[result: () => Result, share: number]>;
type Game = ReturnType<typeof openRules>;

export interface Recipe {
  rules: string;
  seed: bigint;
  packs: string[];
}

export interface Order {
  job: keyof typeof JOBS;
  recipe: Recipe;
  levels: string;
  /** What a diff compares with. */
  baseline?: Recipe;
}

export type ResultOf<Job extends Order["job"]> =
  ReturnType<(typeof JOBS)[Job]> extends Steps<infer Result> ? Result : never;

export interface Update<Result> {
  result?: Result;
  share: number;
  error?: string;
}

const MAX_FAULTS = 20;
const UPDATE_MS = 200;
/** For each skill, over the whole range. */
const PLAYTEST_TRIES = 6000;

const JOBS = {
  *verify(
    game: Game,
    { levels }: Order,
  ): Steps<{ checked: number; failed: number; faults: Fault[] }> {
    const report = { checked: 0, failed: 0, faults: [] as Fault[] };
    for (const [level, share] of each(levels)) {
      const faults = game.verify(level);
      report.checked++;
      report.failed += Number(faults.length > 0);
      // A fault in the rules themselves comes up in every level, and is listed once.
      const last = report.faults.at(-1);
      const fresh = faults.filter((it) => it.object !== last?.object || it.reason !== last.reason);
      report.faults.push(...fresh.slice(0, MAX_FAULTS - report.faults.length));
      yield [() => report, share];
    }
  },

  *diff(game: Game, { levels, baseline, recipe }: Order): Steps<Diff> {
    const old = prepare(baseline ?? recipe);
    const diff = old.diff(game, levels);
    yield [() => diff, 1];
  },

  *levels(game: Game, { levels }: Order): Steps<Blob> {
    let file = new Blob();
    const lines: string[] = [];
    const flush = () => (file = new Blob([file, ...lines.splice(0)]));
    for (const [level, share] of each(levels)) {
      lines.push(`${JSON.stringify(game.level(level))}\n`);
      yield [flush, share];
    }
  },

  *playtest(game: Game, { levels }: Order): Steps<Band[]> {
    const { first, last } = parseLevels(levels);
    const runs = Math.min(200, Math.ceil(PLAYTEST_TRIES / (last - first + 1)));
    const playtest = game.playtest(levels, { runs });
    // The first jobs are the levels. The rest are endless runs, which the curve does not show.
    for (const [, share] of each(levels)) {
      playtest.step();
      yield [() => playtest.report().bands, share];
    }
  },
};

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  work(data).catch((error: unknown) => {
    postMessage({ share: 1, error: error instanceof Error ? error.message : String(error) });
  });
});

async function work(order: Order) {
  await init();
  let due = 0;
  for (const [result, share] of JOBS[order.job](prepare(order.recipe), order)) {
    if (share < 1 && performance.now() < due) continue;
    postMessage({ result: result(), share } satisfies Update<unknown>);
    due = performance.now() + UPDATE_MS;
  }
}

function prepare({ rules, ...options }: Recipe): Game {
  return openRules(rules, options);
}

function* each(levels: string): Generator<[level: number, share: number]> {
  const { first, last } = parseLevels(levels);
  for (let level = first; level <= last; level++) {
    yield [level, (level - first + 1) / (last - first + 1)];
  }
}
