import { parseLevels } from "levelwright";
import { ShieldCheck } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { AnyGenerator } from "../state/generator";
import { Field } from "../ui/Field";
import { plural, whole } from "../ui/format";
import { ownModesOf } from "./claim";
import { useJob } from "./jobs";

export function Verify({ generator }: { generator: AnyGenerator }) {
  const [levels, setLevels] = useState("1-1000");
  const job = useJob("verify");
  // A verdict holds only for the rules and seed that it was reached under.
  useEffect(job.clear, [generator]);
  const { result, running, share, error } = job;
  const ownModes = useMemo(() => ownModesOf(generator), [generator]);
  const verdict =
    result &&
    `${plural(result.checked, "level")} checked, ${result.failed ? whole(result.failed) : "none"} failed`;
  return (
    <section class="card verify" aria-label="Verify">
      <div class="card-head">
        <h2>Verify</h2>
        <Field
          label="Levels to verify"
          value={levels}
          onCommit={(text) => {
            parseLevels(text);
            setLevels(text);
          }}
        />
        <button
          class="button small"
          onClick={running ? job.cancel : () => job.start(generator, levels)}
        >
          {running ? (
            "Cancel"
          ) : (
            <>
              <ShieldCheck /> Verify
            </>
          )}
        </button>
      </div>
      <div
        class={result?.failed ? "meter failed" : "meter"}
        role="progressbar"
        aria-label="Verifying"
        aria-valuenow={Math.floor(share * 100)}
      >
        <i style={{ width: `${share * 100}%` }} />
      </div>
      <p role="status" aria-busy={running}>
        {error ??
          (verdict ? (
            <strong>
              {verdict}
              {running ? "…" : share < 1 ? ". Cancelled." : "."}
            </strong>
          ) : (
            <span class="soft">
              A second search checks the guarantees, without the generator's help.
            </span>
          ))}
      </p>
      {ownModes.length > 0 && (
        <p class="soft">
          For your own modes ({ownModes.join(", ")}) it checks only that the parameters are ones
          that the rules allow, and not that a level can be won.
        </p>
      )}
      <ul class="error">
        {result?.faults.map(({ level, object, reason }, index) => (
          <li key={index}>
            Level {level}, {object}: {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}
