import type { Adventure, Save } from "levelwright";
import { addressOf } from "../state/place";
import { shortLevel } from "../ui/format";
import { useNarrow } from "../ui/hooks";
import { colourOf, inkOn, kindOf, kindOfUnlock } from "./names";

export const CHAPTER = 20;

interface Props {
  adventure: Adventure;
  save: Save;
  first: number;
}

/** One chapter's levels on a winding road, which takes on their colours as they are cleared. */
export function Trail({ adventure, save, first }: Props) {
  const columns = useNarrow() ? 4 : 5;
  const stops = Array.from({ length: CHAPTER }, (_, index) => {
    const round = save.level(adventure, first + index);
    return { round, colour: colourOf(round.puzzle), ...spot(index, columns) };
  });
  const current = save.currentLevel;
  return (
    <div class="trail">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {stops.slice(0, -1).map(({ round }, index) => (
          <path key={round.level} class="road" d={road(index, columns)} />
        ))}
        {stops.slice(0, -1).map(({ round, colour }, index) => (
          <path
            key={round.level}
            class={round.level < current ? "walked" : "ahead"}
            style={{ "--colour": colour }}
            d={road(index, columns)}
          />
        ))}
      </svg>
      <ol>
        {stops.map(({ round, colour, x, y }, index) => {
          const { level } = round;
          const { name, Icon } = kindOf(round);
          const opens = level < current ? [] : adventure.unlockedBy(level).map(kindOfUnlock);
          const best = save.bestScore(level);
          const status = level < current ? "cleared" : level === current ? "current" : "locked";
          const label = `Level ${level}, ${name}, ${status}${best === null ? "" : `, best ${best}`}`;
          const style = {
            left: `${x}%`,
            top: `${y}%`,
            "--colour": colour,
            "--ink": inkOn(colour),
            "--index": index,
          };
          return (
            <li key={level} class={status} style={style}>
              {status === "locked" ? (
                <span class="stop" role="img" aria-label={label}>
                  <Icon />
                </span>
              ) : (
                <a class="stop" href={addressOf({ screen: "level", level })} aria-label={label}>
                  <Icon />
                </a>
              )}
              <span class="number" aria-hidden="true">
                {shortLevel(level)}
                {best !== null && <small> ★ {best}</small>}
              </span>
              {opens.length > 0 && (
                <span class="opens">Opens {opens.map((kind) => kind.name).join(", ")}</span>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** In hundredths of the trail's box. Rows run to and fro, with a wave in them. */
function spot(index: number, columns: number) {
  const [row, along] = [Math.floor(index / columns), index % columns];
  const column = row % 2 === 0 ? along : columns - 1 - along;
  const x = 16 + (68 * column) / (columns - 1);
  const y = ((row + 0.5) * 100 * columns) / CHAPTER + Math.sin(column * 1.9 + row * 0.6) * 2.4;
  return { x, y, heading: row % 2 === 0 ? 1 : -1 };
}

function road(index: number, columns: number): string {
  const [from, to] = [spot(index, columns), spot(index + 1, columns)];
  const reach = from.heading === to.heading ? 8 : 17;
  const handles = [from.x + from.heading * reach, from.y, to.x - to.heading * reach, to.y];
  return `M${from.x} ${from.y}C${handles.join(" ")} ${to.x} ${to.y}`;
}
