import { areaY, dot, gridY, lineY, plot, ruleY } from "@observablehq/plot";
import type { Band } from "levelwright";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnyGenerator } from "../state/generator";
import { whole } from "../ui/format";
import { useWindowEvent } from "../ui/hooks";
import { firstOf, useJob } from "./jobs";

const MOST_LEVELS = 2000;
/** They differ in lightness and in dashes as well as in hue. */
const SKILLS = [
  { skill: "novice", colour: "#ff8f6b", dashes: "" },
  { skill: "average", colour: "#ffe08a", dashes: "7 4" },
  { skill: "expert", colour: "#5cb8ff", dashes: "1 4" },
] as const;

export function Difficulty({ generator, levels }: { generator: AnyGenerator; levels: string }) {
  const { range, first, last, note } = firstOf(levels, MOST_LEVELS);
  const job = useJob("playtest");
  const host = useRef<HTMLDivElement>(null);
  const [resizes, setResizes] = useState(0);
  useWindowEvent("resize", () => setResizes(resizes + 1));
  useEffect(() => job.start(generator, range, { lull: true }), [generator, range]);
  useLayoutEffect(() => {
    host.current?.replaceChildren(curve(job.result ?? [], [first, last], host.current.clientWidth));
  }, [job.result, resizes]);
  const unplayable = !job.running && job.result?.every((band) => !band.failure);
  return (
    <section class="card difficulty" aria-label="Difficulty" aria-busy={job.running}>
      <div class="card-head">
        <h2>Difficulty</h2>
        <ul class="key">
          {SKILLS.map(({ skill, colour, dashes }) => (
            <li key={skill}>
              <svg width="20" height="4" aria-hidden="true">
                <path
                  d="M1 2h18"
                  stroke={colour}
                  stroke-width="2.500"
                  stroke-linecap="round"
                  stroke-dasharray={dashes}
                />
              </svg>
              {skill}
            </li>
          ))}
        </ul>
      </div>
      <div class="curve" role="img" aria-label={summary(job.result ?? [])}>
        <div ref={host} aria-hidden="true" />
      </div>
      <p class="soft">
        {job.error ??
          (job.running || !job.result
            ? `The bots are playing… ${Math.floor(job.share * 100)}%`
            : unplayable
              ? "No bot can play modes of your own."
              : `How often a bot's first try fails, with 95% bands. Bots are models, not people.${note}`)}
      </p>
    </section>
  );
}

function curve(bands: Band[], domain: number[], width: number) {
  const marks = SKILLS.flatMap(({ skill, colour, dashes }) => {
    const rates = bands.flatMap(({ first, last, failure }) =>
      failure ? [{ level: (first + last) / 2, ...failure[skill] }] : [],
    );
    const along = { x: "level", curve: "monotone-x" } as const;
    return [
      areaY(rates, { ...along, y1: "low", y2: "high", fill: colour, fillOpacity: 0.16 }),
      lineY(rates, {
        ...along,
        y: "rate",
        stroke: colour,
        strokeWidth: 2,
        strokeDasharray: dashes,
      }),
      dot(rates.length === 1 ? rates : [], { x: "level", y: "rate", fill: colour }),
    ];
  });
  const gentle =
    bands.at(-1)?.last === domain[1] &&
    bands.every(({ failure }) => SKILLS.every(({ skill }) => (failure?.[skill].high ?? 0) <= 0.5));
  return plot({
    width,
    height: 200,
    marginTop: 10,
    marginRight: 14,
    style: { fontFamily: "inherit", fontSize: "11px" },
    x: {
      domain,
      label: "Level",
      labelArrow: "none",
      ticks: (domain[1] ?? 0) < 1e5 ? 6 : 2,
      tickFormat: (level: number) => (level % 1 === 0 ? whole(level) : ""),
      tickSize: 0,
      tickPadding: 6,
    },
    y: {
      domain: [0, gentle ? 0.5 : 1],
      label: null,
      tickFormat: "%",
      ticks: 5,
      tickSize: 0,
      tickPadding: 6,
    },
    marks: [gridY({ ticks: 5 }), ruleY([0], { strokeOpacity: 0.4 }), ...marks],
  });
}

function summary(bands: Band[]): string {
  const [start, end] = [bands[0]?.failure, bands.at(-1)?.failure];
  const percent = (rate: number) => `${Math.round(rate * 100)}%`;
  const trend = ({ skill }: (typeof SKILLS)[number]) =>
    start && end ? [`${skill} ${percent(start[skill].rate)} to ${percent(end[skill].rate)}`] : [];
  return ["Failure rate by level", ...SKILLS.flatMap(trend)].join(", ");
}
