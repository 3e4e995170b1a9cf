import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { preset, seenWith, Tower } from "levelwright";
import {
  adventure,
  button,
  expect,
  expectAccessible,
  link,
  PHONE,
  stopClock,
  store,
  test,
} from "./studio";

const RULES = 'game = "tower"\n\n[physics]\ngravity = 34 # é\n';
const editor = (page: Page) => page.getByRole("textbox", { name: "Rules" });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function set(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function append(page: Page, text: string) {
  await editor(page).press("Control+End");
  await page.keyboard.insertText(text);
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

test("a mistake shows on its line, is fixed, and the edit survives a reload", async ({ page }) => {
  await page.goto(link({ rules: `${RULES}jump_sped = 19` }));
  await expect(page.getByRole("alert")).toContainText("line 5");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Fix the rules" }).click();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("jump_sped = 19");
  await expect(page.locator(".status")).toContainText("did you mean `jump_speed`?");
  await editor(page).press("Control+End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("jump_speed = 19");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
  await page.getByRole("slider", { name: "Gravity" }).press("ArrowRight");
  await expect(editor(page)).toContainText("gravity = 35 # é");
  await page.goto("about:blank");
  await page.goto("#/tower/tune");
  expect(await downloaded(page, "Download rules")).toBe(
    `${RULES.replace("34", "35")}jump_speed = 19`,
  );
});

test("an edit shows its levels and its curve, and plays at once", async ({ page }) => {
  await page.goto(link({ screen: "tune", rules: RULES }));
  await set(page, "Levels", "1-12");
  const revision = '[[revisions]]\nlevels = "4-6"\nplatform.width = 1.5';
  await append(page, revision);
  await expect(region(page, "Changes")).toContainText("3 of 12 levels changed");
  await expect(region(page, "Changes")).toContainText("Levels 4-6");
  await expect(page.getByRole("link", { name: /changed level/ })).toHaveCount(3);
  await expect(region(page, "Difficulty")).toContainText("95% bands");
  await expect(
    page.getByRole("img", { name: /^Failure rate by level, novice \d+%/ }),
  ).toBeVisible();
  await expectAccessible(page);
  const lines = (await downloaded(page, "Download levels")).trim().split("\n");
  expect(lines).toHaveLength(12);
  expect(JSON.parse(lines[4] ?? "")).toEqual(new Tower(RULES + revision).level(5));

  await page.getByRole("link", { name: "Play changed level 5" }).click();
  await expect(page.getByLabel("Start at level")).toHaveValue("5");
  expect(new URL(page.url()).hash).toBe(link({ level: 5, rules: RULES + revision }));
  await page.goBack();
  await expect(editor(page)).toContainText("platform.width = 1.5");
});

test("verifying reports, shows progress and can be cancelled", async ({ page }) => {
  await page.goto("#/tower/tune");
  await set(page, "Levels", "1-2");
  await set(page, "Levels to verify", "9-1");
  await expect(page.getByRole("alert")).toContainText("reversed");
  await set(page, "Levels to verify", "1-50");
  await button(page, "Verify").click();
  await expect(region(page, "Verify")).toContainText("50 levels checked, none failed.");
  await set(page, "Levels to verify", "1-");
  await button(page, "Verify").click();
  await expect(region(page, "Verify")).toContainText("none failed…");
  await button(page, "Cancel").click();
  await expect(region(page, "Verify")).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("no more is claimed than was checked", async ({ page }) => {
  const own = "game = 'adventure'\nmodes = [{ name = 'mix' }, { name = 'quiz' }]";
  await page.goto(link({ game: "adventure", screen: "tune", rules: own }));
  await expect(page.locator(".status")).toContainText("is for your game to check");
  await expect(region(page, "Verify")).toContainText("your own modes (quiz) it checks only");

  const physics = "physics = { gravity = 0.5, jump_speed = 12, run_speed = 5 }";
  await page.goto(link({ screen: "tune", rules: `game = 'tower'\nworld.width = 400\n${physics}` }));
  await expect(page.locator(".status.error")).toContainText("gravity = 1800");
  await set(page, "Levels to verify", "1-30");
  await button(page, "Verify").click();
  await expect(region(page, "Verify")).toContainText("30 levels checked, 30 failed.");
  await expect(region(page, "Verify").getByRole("listitem")).toHaveCount(1);
});

test("an opened file goes to its game, and puzzles show as a dichromat sees them", async ({
  page,
}) => {
  await page.goto("#/tower/tune");
  const buffer = Buffer.from(`\ufeff# Mine\r\n${preset("adventure").replaceAll("\n", "\r\n")}`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer });
  await page.getByLabel("Seen with").selectOption("protanopia");
  await expect(editor(page)).toContainText("# Mine");
  const { puzzle } = adventure.level(1);
  const seen = seenWith("target" in puzzle ? puzzle.target : "", "protanopia");
  await expect(region(page, "Preview").locator("li rect").first()).toHaveAttribute("fill", seen);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play these rules" }).click();
  await expect(page.getByText("Practice")).toBeVisible();
});

test("a link restores rules, seed and level, and editing it keeps one's own edits", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(link({ screen: "tune", rules: RULES }));
  await append(page, "# mine");
  const shared = link({ screen: "tune", rules: `${RULES}# theirs`, seed: "día & 🚀", level: 999 });
  await page.goto(shared);
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("día & 🚀");
  await button(page, "Copy link").click();
  expect(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash).toBe(shared);
  await append(page, ", edited");
  await expect(editor(page)).toContainText("# theirs, edited");
  await page.getByLabel("Your other edits").selectOption({ index: 1 });
  await expect(editor(page)).toContainText("# mine");
});

test("undo stops at a switch of drafts, so it cannot replace one with the other", async ({
  page,
}) => {
  const drafts = ["# second", "# first"].map((name, at) => ({ rules: RULES + name, at }));
  await store(page, "drafts:tower", JSON.stringify({ format: 1, drafts }));
  await page.goto("#/tower/tune");
  const others = page.getByLabel("Your other edits");
  await others.selectOption({ index: 1 });
  await expect(editor(page)).toContainText("# first");
  await page.getByRole("slider", { name: "Gravity" }).press("ArrowRight");
  await expect(editor(page)).toContainText("gravity = 35");
  for (let undo = 0; undo < 3; undo++) await editor(page).press("Control+z");
  await expect(editor(page)).toContainText("gravity = 34 # é# first");
  await others.selectOption({ index: 1 });
  await expect(editor(page)).toContainText("# second");
});

test("the address keeps up with typing that never pauses", async ({ page }) => {
  await page.goto(link({ screen: "tune", rules: RULES }));
  await editor(page).waitFor();
  await stopClock(page);
  for (const letter of "# a long edit") {
    await append(page, letter);
    await page.clock.runFor(60);
  }
  await page.reload();
  await page.clock.resume();
  await expect(editor(page)).toContainText("# a long e");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slider that breaks the rules says so in view", async ({ page }) => {
    await page.goto("#/tower/tune");
    await page.getByRole("slider", { name: "Jump speed" }).press("Home");
    await expect(page.locator(".status.error")).toBeInViewport({ ratio: 1 });
  });
});
