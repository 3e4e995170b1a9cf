import type { Route, Tower } from "levelwright";
import { PLATFORM_COLOURS } from "../tower/art/platform";

const [CHEESE, WASP, PROOF] = ["#ffd34d", "#ff5f56", "#b9aaf5"];

/** One level from floor to exit, with the proof's way up. */
export function TowerStrip({ tower, level }: { tower: Tower; level: number }) {
  const { height, platforms, pickups, enemies, setup } = tower.level(level);
  const mark = Math.max(height / 110, setup.width / 30);
  const top = height + setup.jump_height;
  return (
    <svg viewBox={`0 ${-top} ${setup.width} ${top + 3 * mark}`} aria-hidden="true">
      <path
        d={trace(tower.route(level), setup.width)}
        fill="none"
        stroke={PROOF}
        stroke-opacity="0.450"
        stroke-width={mark / 4}
      />
      {platforms.map(({ id, x, y, width, kind, layer, motion }) => (
        <g key={id} stroke={PLATFORM_COLOURS[kind]} stroke-width={mark / 4}>
          {motion && (
            <path
              d={`M${motion.from_x - width / 2} ${mark / 2 - y}H${motion.to_x + width / 2}`}
              opacity="0.450"
            />
          )}
          <rect
            x={x - width / 2}
            y={-y}
            width={width}
            height={mark}
            rx={mark / 2.5}
            fill={layer === "front" ? PLATFORM_COLOURS[kind] : "#211a40"}
          />
        </g>
      ))}
      {pickups.map(({ id, x, y }) => (
        <circle key={id} cx={x} cy={-y - mark / 3} r={mark / 2} fill={CHEESE} />
      ))}
      {enemies.map(({ id, x, y }) => (
        <path
          key={id}
          d={`M${x} ${-y - mark * 0.7}l${mark * 0.8} ${mark * 1.3}h${-mark * 1.6}z`}
          fill={WASP}
        />
      ))}
    </svg>
  );
}

export function TowerKey() {
  const entries = { ...PLATFORM_COLOURS, behind: "", pickup: CHEESE, enemy: WASP };
  return (
    <ul class="key">
      {Object.entries(entries).map(([name, colour]) => (
        <li key={name}>
          <i class={name} style={{ background: colour }} /> {name}
        </li>
      ))}
    </ul>
  );
}

/** Every fifth tick is smooth at this size. The line breaks where the player goes round the world. */
function trace(route: Route, width: number): string {
  const points = route.points.filter(({ landing }, tick) => landing || tick % 5 === 0);
  const joins = (at: number, x: number) =>
    Math.abs(x - (points[at - 1]?.x ?? Infinity)) < width / 2;
  return points.map(({ x, y }, at) => `${joins(at, x) ? "L" : "M"}${x} ${-y}`).join("");
}
