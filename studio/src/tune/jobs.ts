import { parseLevels } from "levelwright";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AnyGenerator } from "../state/generator";
import type { Order, Recipe, ResultOf, Update } from "./worker";

/** Typing or dragging restarts a job, so it waits for a lull. */
const LULL_MS = 350;

/** One kind of job, in a worker of its own. A result stays until the next replaces it. */
export function useJob<Job extends Order["job"]>(job: Job) {
  const [state, setState] = useState<Update<ResultOf<Job>> & { running: boolean }>({
    share: 0,
    running: false,
  });
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  const start = (
    generator: AnyGenerator,
    levels: string,
    options: { baseline?: AnyGenerator; lull?: boolean } = {},
  ) => {
    stop.current?.();
    setState(({ result }) => ({
      result: options.lull ? result : undefined,
      share: 0,
      running: true,
    }));
    let worker: Worker | undefined;
    const hear = (update: Update<ResultOf<Job>>) => {
      setState({ ...update, running: update.share < 1 });
      if (update.share >= 1) worker?.terminate();
    };
    const timer = setTimeout(
      () => {
        worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }: MessageEvent<Update<ResultOf<Job>>>) => hear(data);
        worker.onerror = () =>
          hear({ share: 1, error: "The worker did not load; reload the page." });
        const baseline = options.baseline && recipeOf(options.baseline);
        worker.postMessage({ job, recipe: recipeOf(generator), levels, baseline } satisfies Order);
      },
      options.lull ? LULL_MS : 0,
    );
    stop.current = () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  };
  const cancel = () => {
    stop.current?.();
    setState((now) => ({ ...now, running: false }));
  };
  const clear = () => {
    stop.current?.();
    setState({ share: 0, running: false });
  };
  return { ...state, start, cancel, clear };
}

/** The first `most` levels of a range, and a note if that leaves any out. */
export function firstOf(levels: string, most: number) {
  const { first, last } = parseLevels(levels);
  const end = Math.min(last, first + most - 1);
  const note = end < last ? ` These are the first ${most.toLocaleString("en")} of the range.` : "";
  return { range: `${first}-${end}`, first, last: end, note };
}

function recipeOf({ rules, seed, packs }: AnyGenerator): Recipe {
  return { rules, seed, packs };
}
