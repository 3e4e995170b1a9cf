import "./preview.css";
import { parseLevels, type Vision } from "levelwright";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { Miniature } from "../adventure/Miniature";
import { kindOf } from "../adventure/names";
import type { AnyGenerator } from "../state/generator";
import { addressOf } from "../state/place";
import { VisionField } from "../ui/Field";
import { shortLevel } from "../ui/format";
import { useNarrow } from "../ui/hooks";
import { TowerKey, TowerStrip } from "./TowerStrip";

interface Props {
  generator: AnyGenerator;
  baseline: AnyGenerator | undefined;
  levels: string;
}

export function Preview({ generator, baseline, levels }: Props) {
  const [page, setPage] = useState<number>();
  const [vision, setVision] = useState<Vision>("normal");
  const { first, last } = parseLevels(levels);
  const isTower = generator.game === "tower";
  const room = useNarrow() ? 6 : isTower ? 12 : 10;
  const count = Math.min(room, last - first + 1);
  const start = first + (page ?? 0) * count;
  const step = page === undefined ? (last - first) / Math.max(1, count - 1) : 1;
  const shown = Array.from({ length: count }, (_, at) => start + Math.round(at * step));
  return (
    <section class="card preview" aria-label="Preview">
      <div class="card-head">
        <div class="tabs" role="group" aria-label="Which levels">
          <button aria-pressed={page === undefined} onClick={() => setPage(undefined)}>
            Overview
          </button>
          <button aria-pressed={page !== undefined} onClick={() => setPage(0)}>
            One by one
          </button>
        </div>
        {page !== undefined && (
          <div>
            <button
              class="button quiet small"
              aria-label="Earlier levels"
              disabled={page === 0}
              onClick={() => setPage(page - 1)}
            >
              <ChevronLeft />
            </button>
            <button
              class="button quiet small"
              aria-label="Later levels"
              disabled={start + count > last}
              onClick={() => setPage(page + 1)}
            >
              <ChevronRight />
            </button>
          </div>
        )}
        {isTower ? (
          <TowerKey />
        ) : (
          <VisionField label="Seen with" value={vision} onChange={setVision} />
        )}
      </div>
      <ol class={isTower ? "levels strips" : "levels"} style={{ "--room": room }}>
        {shown
          .filter((level) => level <= last)
          .map((level) => {
            const changed =
              baseline && baseline.contentHash(level) !== generator.contentHash(level);
            const round = isTower ? undefined : generator.level(level);
            return (
              <li key={level}>
                <a
                  href={addressOf({ screen: isTower ? "play" : "practice", level })}
                  title={`Play level ${level}`}
                >
                  {isTower && <TowerStrip tower={generator} level={level} />}
                  {round && <Miniature puzzle={round.puzzle} vision={vision} />}
                  <span class={changed ? "caption changed" : "caption"}>
                    <span class="unseen">Play {changed && "changed "}level </span>
                    <b>{shortLevel(level)}</b> {round && kindOf(round).name}
                  </span>
                </a>
              </li>
            );
          })}
      </ol>
    </section>
  );
}
