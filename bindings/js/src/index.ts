export { Adventure, Attempt } from "./adventure.js";
export { colourDifference, dailyColour, seenWith, VISIONS } from "./colour.js";
export { Content, type ContentSource } from "./content.js";
export { Draws } from "./draws.js";
export { type ErrorKind, LevelwrightError } from "./error.js";
export { type Game, Generator, type Options, parseId, preset } from "./generator.js";
export { LAST_LEVEL, type Levels, parseLevels } from "./levels.js";
export { openRules } from "./open.js";
export { Playtest, type PlaytestOptions } from "./playtest.js";
export { init } from "./runtime.js";
export { type Progress, Save } from "./save.js";
export { type Seed, seedBits } from "./seed.js";
export { Climb, Proof, Stream, Tower } from "./tower.js";
export type * from "./generated/games.js";
export type {
  Change as DiffChange,
  Diff,
  FieldChange,
  RefreshOutcome,
  Skipped,
  SkipReason,
} from "./generated/updates.js";
