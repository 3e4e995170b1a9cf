import { Download } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { AnyGenerator } from "../state/generator";
import { notify } from "../state/notices";
import { download } from "../ui/download";
import { firstOf, useJob } from "./jobs";

const MOST_LEVELS = 20_000;

/** Downloads the range as JSON lines, which `levelwright verify --file` reads. */
export function Export({ generator, levels }: { generator?: AnyGenerator; levels: string }) {
  const { range, note } = firstOf(levels, MOST_LEVELS);
  const job = useJob("levels");
  useEffect(job.clear, [generator, range]);
  useEffect(() => {
    if (job.error) notify(job.error);
    if (job.share < 1 || !job.result) return;
    download(`${generator?.game ?? ""}-${range}.jsonl`, [job.result]);
    if (note) notify(`The levels are downloaded.${note} The command line writes any number.`);
  }, [job.share]);
  return (
    <button
      class="button"
      aria-label={job.running ? "Cancel the download" : "Download levels"}
      disabled={!generator}
      onClick={job.running ? job.clear : () => generator && job.start(generator, range)}
    >
      <Download /> {job.running ? `${Math.floor(job.share * 100)}%` : "Levels"}
    </button>
  );
}
