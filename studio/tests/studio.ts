import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Adventure, init, preset, Save } from "levelwright";
import { type Place, toHash } from "../src/state/link";

await init();

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const adventure = new Adventure(preset("adventure"));

/** Every test fails on a console error, or on a request to another address. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL ?? "").origin)
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function link(place: Partial<Place>): string {
  return toHash({ game: "tower", screen: "play", seed: "0", level: 1, rules: null, ...place });
}

/** From here on, frames and timers pass only in `page.clock.runFor`. A frame is 16 ms. */
export async function stopClock(page: Page) {
  await page.clock.install({ time: "2027-03-01T00:00:00" });
  await page.clock.pauseAt("2027-03-01T12:00:00");
}

/** Stores a value before the page loads, unless the page has stored its own. */
export async function store(page: Page, key: string, value: string) {
  await page.addInitScript(
    (item) => localStorage.setItem(item.key, localStorage.getItem(item.key) ?? item.value),
    { key: `levelwright:${key}`, value },
  );
}

export async function startAt(page: Page, currentLevel: number) {
  await store(page, "save:0", Save.fromProgress(adventure, { currentLevel }).serialise());
}

/** The first built-in level of a mode or a variant. */
export function firstOf(kind: string) {
  for (let level = 1; ; level++) {
    const round = adventure.level(level);
    if ((round.variant ?? round.mode) === kind) return round;
  }
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}
