// Reads ../../../conformance, for the tests here and for the studio's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const read = (path) =>
  readFileSync(new URL(`../../../conformance/${path}`, import.meta.url), "utf8");

export const cases = JSON.parse(read("index.json")).map((name) => {
  const { rules, packs, checks } = JSON.parse(read(name));
  return { name, rules: read(rules), packs: packs.map(read), checks };
});

/** Objects may have more fields than are pinned. All else must be equal. */
export function assertPinned(found, pinned, path = "") {
  if (typeof pinned !== "object" || pinned === null) return assert.equal(found, pinned, path);
  if (Array.isArray(pinned)) assert.equal(found.length, pinned.length, path);
  for (const [key, value] of Object.entries(pinned))
    assertPinned(found[key], value, `${path}/${key}`);
}
