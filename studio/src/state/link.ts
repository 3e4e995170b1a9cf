import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { type Game, parseLevels } from "levelwright";

/** All that a link restores. */
export interface Place {
  game: Game;
  /** `play` is the tower, or the adventure's map. A `level` pays, and `practice` does not. */
  screen: "home" | "play" | "level" | "practice" | "tune";
  seed: string;
  level: number;
  /** `null` for the built-in rules. */
  rules: string | null;
}

export const MAX_RULES_BYTES = 1 << 20;
const BUILT_IN = "built-in";
const PATHS: Record<string, Pick<Place, "game" | "screen"> | undefined> = {
  "/": { game: "tower", screen: "home" },
  "/tower": { game: "tower", screen: "play" },
  "/tower/tune": { game: "tower", screen: "tune" },
  "/adventure": { game: "adventure", screen: "play" },
  "/adventure/level": { game: "adventure", screen: "level" },
  "/adventure/practice": { game: "adventure", screen: "practice" },
  "/adventure/tune": { game: "adventure", screen: "tune" },
};

export function toHash({ game, screen, seed, level, rules }: Place): string {
  if (screen === "home") return "#/";
  const query = new URLSearchParams({ seed, level: String(level) });
  query.set("rules", rules === null ? BUILT_IN : packed(rules));
  return `#/${game}${screen === "play" ? "" : `/${screen}`}?${query}`;
}

/** Reads what it can. `usual` fills in what a link leaves out or gets wrong. */
export function fromHash(hash: string, usual: (game: Game) => Place) {
  const [, path = "", search] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const known = PATHS[`/${path.toLowerCase().replace(/^\/|\/$/g, "")}`];
  const place: Place = { ...usual(known?.game ?? "tower"), screen: known?.screen ?? "home" };
  const problems = known ? [] : ["it names no page of the studio"];
  const query = new URLSearchParams(search);
  const [seed, level, rules] = ["seed", "level", "rules"].map((key) => query.get(key));
  place.seed = seed ?? place.seed;
  try {
    if (level) place.level = parseLevels(Number(level)).first;
  } catch {
    problems.push(`there is no level “${level?.slice(0, 40) ?? ""}”`);
  }
  try {
    if (typeof rules === "string") place.rules = rules === BUILT_IN ? null : unpacked(rules);
  } catch {
    problems.push("its rules are cut short or damaged, so yours are in use");
  }
  return { place, problems };
}

/** Every link on a page carries the same rules. */
let last = { rules: "", text: "" };

function packed(rules: string): string {
  if (last.rules !== rules || !last.text) {
    const base64 = btoa(strFromU8(zlibSync(strToU8(rules), { level: 9 }), true));
    last = { rules, text: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
  }
  return last.text;
}

function unpacked(text: string): string {
  const bytes = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  const rules = unzlibSync(bytes, { out: new Uint8Array(MAX_RULES_BYTES) });
  // fflate does not check the checksum in the last four bytes, but writes it.
  const checksum = (zlib: Uint8Array) => zlib.subarray(-4).join();
  if (checksum(zlibSync(rules, { level: 0 })) !== checksum(bytes)) throw new Error("damaged");
  return strFromU8(rules);
}
