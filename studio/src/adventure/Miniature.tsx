import "./miniature.css";
import { type Puzzle, seenWith, type Vision } from "levelwright";

/** A puzzle as a small square picture, as someone with this vision sees it. */
export function Miniature({ puzzle, vision = "normal" }: { puzzle: Puzzle; vision?: Vision }) {
  if (puzzle.kind === "own") return <Parameters puzzle={puzzle} />;
  const tile = (colour: string, x: number, y: number, w: number, h: number, round: number) => (
    <rect x={x} y={y} width={w} height={h} rx={round} fill={seenWith(colour, vision)} />
  );
  const row = (colours: string[], round: number) => {
    const step = Math.min(22, 80 / colours.length);
    const left = 51.5 - (step * colours.length) / 2;
    return colours.map((it, at) => tile(it, left + at * step, 69, step - 3, step - 3, round));
  };
  const shapes = () => {
    switch (puzzle.kind) {
      case "mix":
        return [tile(puzzle.target, 26, 13, 48, 48, 24), row(puzzle.sources, 12)];
      case "match":
        return [
          tile(puzzle.target, 26, 11, 48, 48, 24),
          puzzle.solution.map((position, at) => (
            <g key={at} transform={`translate(20 ${69 + at * 9})`}>
              <rect y="-1.500" width="60" height="3" rx="1.500" fill="#555" />
              <circle
                cx={(60 * position) / (at ? puzzle.steps : puzzle.hue_steps)}
                r="3.200"
                fill="#ddd"
              />
            </g>
          )),
        ];
      case "which_one":
        return [tile(puzzle.target, 27, 14, 46, 46, 9), row(puzzle.options, 4)];
      case "odd_one_out": {
        const { columns, tiles } = puzzle;
        const step = 78 / columns;
        const corner = (index: number) => 11 + (Math.floor(index) + 0.05) * step;
        return tiles.map((it, at) =>
          tile(it, corner(at % columns), corner(at / columns), step * 0.9, step * 0.9, step / 6),
        );
      }
      case "gradient": {
        const step = 80 / puzzle.tiles.length;
        return [
          puzzle.tiles.map((it, at) => tile(it, 10.5 + at * step, 16, step - 1, 48, 2.5)),
          puzzle.solution.map((it, at) => tile(it, 10.5 + at * step, 71, step - 1, 13, 2)),
        ];
      }
    }
  };
  return (
    <svg class="miniature" viewBox="0 0 100 100" aria-hidden="true">
      {shapes()}
    </svg>
  );
}

function Parameters({ puzzle }: { puzzle: Extract<Puzzle, { kind: "own" }> }) {
  const parameters = Object.entries(puzzle.parameters);
  if (parameters.length === 0) return <p class="miniature parameters soft">No parameters</p>;
  return (
    <dl class="miniature parameters">
      {parameters.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{String(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
