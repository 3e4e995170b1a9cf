import type { Locator, Page } from "@playwright/test";
import { dailyColour, type Puzzle } from "levelwright";
import {
  adventure,
  button,
  expect,
  expectAccessible,
  firstOf,
  link,
  PHONE,
  startAt,
  stopClock,
  test,
} from "./studio";

type Hand = "mouse" | "touch" | "keyboard";

const result = (page: Page) => page.getByRole("region", { name: "Result" });
const level = (number: number) => link({ game: "adventure", screen: "level", level: number });

async function press(page: Page, target: Locator, hand: Hand) {
  if (hand !== "keyboard") return hand === "touch" ? target.tap() : target.click();
  await reach(page, target);
  await page.keyboard.press("Enter");
}

/** Moves the focus by keys alone: Tab between controls, and arrows within a grid. */
async function reach(page: Page, target: Locator) {
  const nextKey = (goal: HTMLElement) => {
    const now = document.activeElement ?? document.body;
    const ahead = now.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (now === goal) return "";
    if (goal.parentElement?.role === "group" && goal.parentElement.contains(now)) {
      return ahead ? "ArrowRight" : "ArrowLeft";
    }
    return ahead ? "Tab" : "Shift+Tab";
  };
  for (let key; (key = await target.evaluate(nextKey));) await page.keyboard.press(key);
}

async function slide(page: Page, slider: Locator, position: number, hand: Hand) {
  if (hand === "keyboard") {
    await reach(page, slider);
    const gap = position - Number(await slider.inputValue());
    for (let step = 0; step < Math.abs(gap); step++)
      await page.keyboard.press(gap > 0 ? "ArrowRight" : "ArrowLeft");
  } else {
    const { width, steps } = await slider.evaluate((it: HTMLInputElement) => ({
      width: it.clientWidth,
      steps: Number(it.max),
    }));
    const point = { position: { x: 17 + ((width - 34) * position) / steps, y: 17 } };
    await (hand === "touch" ? slider.tap(point) : slider.click(point));
  }
}

async function answer(page: Page, puzzle: Puzzle, right: boolean, hand: Hand) {
  const tiles = page.locator(".table [role=group] button");
  if ("answer" in puzzle)
    return press(page, tiles.nth(right ? puzzle.answer : Number(!puzzle.answer)), hand);
  if (right && puzzle.kind === "gradient") {
    const order = [...puzzle.tiles];
    for (const [to, colour] of puzzle.solution.entries()) {
      const from = order.indexOf(colour);
      if (from === to) continue;
      if (hand === "mouse" && to === 1) await tiles.nth(from).dragTo(tiles.nth(to));
      else for (const index of [from, to]) await press(page, tiles.nth(index), hand);
      order[from] = order[to] ?? "";
      order[to] = colour;
    }
  } else if (right && "penalty" in puzzle) {
    for (const [index, position] of puzzle.solution.entries()) {
      await slide(page, page.getByRole("slider").nth(index), position, hand);
    }
  }
  await press(page, page.getByRole("button", { name: /^Check/ }), hand);
}

for (const hand of ["mouse", "touch", "keyboard"] as const) {
  test.describe(`by ${hand}`, () => {
    if (hand === "touch") test.use(PHONE);

    test("each puzzle fails, comes back the same, and clears", async ({ page }) => {
      await startAt(page, 500);
      for (const mode of ["mix", "match", "odd_one_out", "gradient", "which_one"]) {
        const round = firstOf(mode);
        await page.goto(level(round.level));
        await expect(page.getByText(`Level ${round.level} ·`)).toBeVisible();
        const dealt = await page.locator(".table").ariaSnapshot();
        if (hand === "touch") await expectAccessible(page);
        await answer(page, round.puzzle, false, hand);
        await expect(result(page)).toContainText("Not quite");
        await press(page, button(page, "Try again"), hand);
        await expect(result(page)).toBeHidden();
        expect(await page.locator(".table").ariaSnapshot()).toBe(dealt);
        await answer(page, round.puzzle, true, hand);
        await expect(result(page)).toContainText(`+${Math.floor(round.coins / 2)} coins`);
      }
    });
  });
}

test("a clear pays and unlocks, a replay pays half, and both survive a reload", async ({
  page,
}) => {
  await startAt(page, 5);
  await page.goto("#/adventure");
  await page.getByLabel("Your colour vision").selectOption("deuteranopia");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play level 5" }).click();
  await answer(page, adventure.level(5).puzzle, true, "mouse");
  await expect(result(page)).toContainText("+10 coins");
  await expect(result(page)).toContainText("Unlocked: Match");
  await expectAccessible(page);
  await button(page, "Replay for half").click();
  await answer(page, adventure.level(5).puzzle, true, "mouse");
  await expect(result(page)).toContainText("+5 coins");
  await page.goBack();
  await page.reload();
  await expect(page.locator(".next .coins")).toHaveText("15 coins");
  await expect(page.getByRole("link", { name: "Level 5, Mix, cleared, best 100" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Level 7, .*locked/ })).toBeVisible();
  await expect(page.getByLabel("Your colour vision")).toHaveValue("deuteranopia");
});

test("a Rush waits to start, runs out, and clears on a retry", async ({ page }) => {
  const { level: number, puzzle } = firstOf("rush");
  const seconds = ("seconds" in puzzle && puzzle.seconds) || NaN;
  await stopClock(page);
  await page.goto(level(number));
  await expect(page.getByText("Practice")).toBeVisible();
  await page.clock.runFor(5000);
  await button(page, "Start the clock").click();
  await page.clock.runFor(seconds * 1000 - 500);
  await expect(page.getByRole("timer")).toHaveText("1");
  await page.clock.runFor(1000);
  await expect(result(page)).toContainText("Out of time");
  await button(page, "Try again").click();
  await button(page, "Start the clock").click();
  await answer(page, puzzle, true, "mouse");
  await expect(result(page)).toContainText(/Perfect|Cleared/);
  await page.getByRole("link", { name: "Map" }).click();
  await expect(page.locator(".daily")).toContainText(dailyColour("2027-03-01"));
  await expect(page.locator(".next .coins")).toHaveText("0 coins");
});

test("two tabs add to one save", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(level(1));
    await expect(tab.getByRole("heading", { name: "Mix" })).toBeVisible();
  }
  await answer(page, adventure.level(1).puzzle, true, "mouse");
  await answer(other, adventure.level(1).puzzle, true, "mouse");
  await expect(result(other)).toContainText("+5 coins");
});

test("a Rush is accessible before and after its clock starts", async ({ page }) => {
  await page.goto(level(firstOf("rush").level));
  await expect(button(page, "Start the clock")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Start the clock").click();
  await expectAccessible(page);
});

test("a link's rules leave the built-in game's save alone", async ({ page }) => {
  const rules = "game = 'adventure'\nmodes = [{ name = 'memory' }]";
  await page.goto(link({ game: "adventure", screen: "level", rules }));
  await button(page, "Report a clear").click();
  await page.getByRole("link", { name: "Map" }).click();
  await expect(page.locator(".next .coins")).toHaveText("10 coins");
  await page.goto(link({ game: "adventure" }));
  await expect(page.locator(".next .coins")).toHaveText("0 coins");
});

test("a held Enter hands in, and leaves the result to be read", async ({ page }) => {
  await page.goto(level(1));
  await page.getByRole("button", { name: /^Check/ }).focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Try again")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(result(page)).toContainText("Not quite");
});
