import type { Puzzle, RoundLevel, Unlock } from "levelwright";
import {
  Blend,
  ChartNoAxesColumnIncreasing,
  Flame,
  Grid3x3,
  Pipette,
  Puzzle as Piece,
  ScanEye,
  Timer,
} from "lucide-preact";

export interface Kind {
  name: string;
  task: string;
  Icon: typeof Blend;
}

const KINDS = new Map<string, Kind>([
  ["mix", { name: "Mix", task: "Blend the paints until they match the target.", Icon: Blend }],
  ["match", { name: "Match", task: "Dial in the target colour.", Icon: Pipette }],
  ["rush", { name: "Rush", task: "Dial in the target before time runs out.", Icon: Timer }],
  ["odd_one_out", { name: "Odd One Out", task: "One tile is different. Find it.", Icon: Grid3x3 }],
  [
    "gradient",
    {
      name: "Gradient",
      task: "Swap tiles until the colours flow smoothly.",
      Icon: ChartNoAxesColumnIncreasing,
    },
  ],
  [
    "which_one",
    { name: "Which One", task: "Pick the swatch that is exactly the target.", Icon: ScanEye },
  ],
]);

export function kindOf({ mode, puzzle }: RoundLevel): Kind {
  return named(puzzle.kind === "match" && puzzle.seconds !== null ? "rush" : mode);
}

export function kindOfUnlock({ kind, name }: Unlock): Kind {
  if (kind !== "tier") return named(name);
  return { name: `${capitalised(name)} levels`, task: "Another tier of difficulty.", Icon: Flame };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The colour that stands for a puzzle on the map. */
export function colourOf(puzzle: Puzzle): string {
  if (puzzle.kind === "own") return "#bdbdbd";
  if ("target" in puzzle) return puzzle.target;
  const tiles = puzzle.kind === "gradient" ? puzzle.solution : puzzle.tiles;
  return tiles[tiles.length >> 1] ?? "";
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = channels(colour).map((it) => (it / 255) ** 2.2) as Rgb;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#000" : "#fff";
}

/** Exact enough that every puzzle can be solved by ear. */
export function spoken(colour: string): string {
  const [red, green, blue] = channels(colour);
  return `red ${red}, green ${green}, blue ${blue}`;
}

type Rgb = [number, number, number];

function channels(colour: string) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)) as Rgb;
}

function named(name: string): Kind {
  return (
    KINDS.get(name) ?? { name, task: "A mode of your own, which your game draws.", Icon: Piece }
  );
}
