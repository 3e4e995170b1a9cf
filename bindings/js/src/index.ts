// The classes and functions that are named here take the place of generated ones.
export * from "./generated/api.js";
export type * from "./generated/wire.js";
export { Content, type ContentSource } from "./content.js";
export type { Day } from "./dates.js";
export { Draws } from "./draws.js";
export { type ErrorKind, LevelwrightError } from "./error.js";
export { dailyColour, LAST_LEVEL, levelOfDay, openRules, parseId, VISIONS } from "./functions.js";
export type { Game, Levels, Preset, Seed } from "./given.js";
export { init } from "./runtime.js";
export { type Progress, Save } from "./save.js";
