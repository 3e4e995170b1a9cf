import type { Page } from "@playwright/test";
import { preset, Tower } from "levelwright";
import { Run } from "../src/tower/run";
import { button, expect, expectAccessible, link, PHONE, stopClock, test } from "./studio";

/** One tick for each frame of the stopped clock. */
const RULES = "game = 'tower'\nphysics.ticks_per_second = 62.5";
const FRAME_MS = 16;
const figure = (page: Page, name: string) => page.locator(`.hud .${name} dd`);

async function openStopped(page: Page, rules = RULES, level = 1) {
  await stopClock(page);
  await page.goto(link({ rules, level }));
  await expect(button(page, "Climb")).toBeFocused();
  await page.clock.runFor(2 * FRAME_MS);
}

test.use({ viewport: { width: 420, height: 560 } });

test("real keys climb as the simulation does, and a retry starts the same tower", async ({
  page,
}) => {
  await openStopped(page, RULES, 7);
  await page.keyboard.press("Enter");
  const tower = new Tower(RULES);
  const [climb, proof] = [tower.climb(7), tower.proof(7)];
  let [held, ticks, hops, swaps] = ["none", 0, 0, 0];
  while (hops < 6 || swaps < 1) {
    const input = proof.nextInput();
    if (input.steer !== held || input.swap) {
      await page.clock.runFor(ticks * FRAME_MS);
      await page.keyboard.up(held === "left" ? "ArrowLeft" : "ArrowRight");
      if (input.steer !== "none")
        await page.keyboard.down(input.steer === "left" ? "ArrowLeft" : "ArrowRight");
      if (input.swap) await page.keyboard.press("Space");
      [held, ticks] = [input.steer, 0];
    }
    const { landed, swapped } = climb.step(input);
    [ticks, hops, swaps] = [ticks + 1, hops + Number(landed !== null), swaps + Number(swapped)];
  }
  await page.clock.runFor(ticks * FRAME_MS);
  const { height, score } = climb.state();
  await expect(figure(page, "height")).toHaveText(String(Math.floor(height)));
  await expect(figure(page, "score")).toHaveText(String(score));

  await page.keyboard.press("KeyR");
  await expect(figure(page, "height")).toHaveText("0");
  await expect(figure(page, "level")).toHaveText("7");
  await page.reload();
  await expect(figure(page, "best")).toHaveText(String(score));
});

test("the proof climbs, and a hidden page pauses it", async ({ page }) => {
  await openStopped(page);
  await button(page, "Watch the proof").click();
  const run = new Run(new Tower(RULES), 1, true);
  run.advance(150 * FRAME_MS);
  await page.clock.runFor(150 * FRAME_MS);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(button(page, "Resume")).toBeFocused();
  await page.clock.runFor(90 * FRAME_MS);
  await expect(figure(page, "score")).toHaveText(String(run.state.score));
  await expect(figure(page, "best")).toHaveText("0");
  await page.clock.resume();
  await page.setViewportSize({ width: 1100, height: 600 });
  await expect(page.getByRole("region", { name: "How to play" })).toBeVisible();
  await expectAccessible(page);
});

test("a 144 Hz screen plays as a 60 Hz one does, and moves in every frame", () => {
  const tower = new Tower(preset("tower"));
  const play = (hertz: number) => {
    const run = new Run(tower, 200, true);
    run.advance(20);
    const heights = Array.from({ length: 30 * hertz }, () => {
      run.advance(1000 / hertz);
      return run.blended().state.y;
    });
    const steps = heights.slice(1).map((y, at) => Math.abs(y - (heights[at] ?? NaN)));
    expect(Math.max(...steps)).toBeLessThan((2 * tower.setup.jump_speed) / hertz);
    expect(steps.filter((step) => step === 0).length).toBeLessThan(steps.length / 20);
    return run.state;
  };
  expect(play(144)).toEqual(play(60));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap swaps, slow taps do not, and a fall ends the run", async ({ page }) => {
    await openStopped(page);
    await button(page, "Climb").tap();
    await page.touchscreen.tap(100, 400);
    await page.clock.runFor(20 * FRAME_MS);
    await page.touchscreen.tap(100, 400);
    await page.clock.runFor(5 * FRAME_MS);
    await expect(figure(page, "layer")).toHaveText("first");
    await page.touchscreen.tap(100, 400);
    await page.clock.runFor(FRAME_MS);
    await expect(figure(page, "layer")).toHaveText("second");

    // Now the platform below is not solid. Swap at each second, until no platform is there in time.
    while ((await page.locator("main").getAttribute("data-phase")) === "running") {
      await page.clock.runFor(60 * FRAME_MS);
      await page.keyboard.press("Space");
    }
    await page.clock.resume();
    await expect(button(page, "Retry this tower")).toBeFocused();
    await expectAccessible(page);
    await button(page, "New tower").tap();
    await expect(page.getByLabel("Seed", { exact: true })).not.toHaveValue("0");
    await expectAccessible(page);
  });
});
