import { parseLevels } from "levelwright";
import { useEffect } from "preact/hooks";
import type { AnyGenerator } from "../state/generator";
import { plural, whole } from "../ui/format";
import type { Baseline } from "./baseline";
import { firstOf, useJob } from "./jobs";

const MOST_LEVELS = 2000;
const MOST_LISTED = 8;

export function Changes(props: { generator: AnyGenerator; baseline: Baseline; levels: string }) {
  const { generator, baseline } = props;
  const { range, first, last, note } = firstOf(props.levels, MOST_LEVELS);
  const job = useJob("diff");
  const edited = generator.rules !== baseline.generator?.rules;
  useEffect(() => {
    if (edited) job.start(generator, range, { baseline: baseline.generator, lull: true });
    else job.clear();
  }, [generator, baseline.generator, range]);

  const changes = job.result?.changes ?? [];
  const runs = changes.map(({ levels }) => parseLevels(levels));
  const changed = runs.reduce((sum, run) => sum + run.last - run.first + 1, 0);
  const fields = new Set(
    changes.flatMap((change) =>
      change.fields.map(({ field }) => field.replace(/^(?!puzzle)(\w+)\..*/, "$1")),
    ),
  );
  const listed = changes.slice(0, MOST_LISTED).map(({ levels }) => levels);
  return (
    <section class="card changes" aria-label="Changes" aria-busy={job.running}>
      <div class="card-head">
        <h2>Changes</h2>
        <button
          class="button small"
          disabled={!edited}
          onClick={() => baseline.set(generator.rules)}
        >
          Set checkpoint
        </button>
      </div>
      <svg
        class="span"
        viewBox={`0 0 ${last - first + 1} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {runs.map((run) => (
          <rect key={run.first} x={run.first - first} width={run.last - run.first + 1} height="1" />
        ))}
      </svg>
      <p role="status">
        <strong>
          {job.error ??
            (!edited
              ? "No edits"
              : job.result
                ? `${whole(changed)} of ${plural(job.result.compared, "level")} changed`
                : "Comparing")}
        </strong>{" "}
        <span class="soft">
          since {baseline.builtIn ? "the built-in rules" : "your checkpoint"}.{note}
        </span>
      </p>
      {changed > 0 && (
        <p class="soft">
          {changed === 1 ? "Level" : "Levels"} {listed.join(", ")}
          {changes.length > MOST_LISTED && " and more"}, in <code>{[...fields].join(", ")}</code>
        </p>
      )}
    </section>
  );
}
