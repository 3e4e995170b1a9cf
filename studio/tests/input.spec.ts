import { preset } from "levelwright";
import { button, expect, expectAccessible, link, store, test } from "./studio";

const OWN = "game = 'adventure'\nmodes = [{ name = 'memory' }]";

test("a broken link gets a message, and opens what it can", async ({ page }) => {
  const whole = link({ rules: `${preset("tower")}# mine`, seed: "kept" });
  const altered = whole.slice(0, -3) + (whole.at(-3) === "A" ? "B" : "A") + whole.slice(-2);
  const huge = link({ rules: "#".repeat(2 << 20), seed: "kept" });
  for (const broken of [whole.slice(0, -40), altered, huge, "#/tower?seed=kept&level=0&rules=%"]) {
    await page.goto(broken);
    await expect(page.locator(".notice")).toContainText("its rules are cut short or damaged");
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("kept");
    await button(page, "Dismiss").click();
  }
  await page.goto("#/nowhere");
  await expect(page.locator(".notice")).toContainText("no page");
  await expect(page.getByRole("link", { name: "Play the tower" })).toBeVisible();
  await expectAccessible(page);
});

test("a damaged save is left untouched while play goes on", async ({ page }) => {
  await store(page, "save:0:edited", '{"format": 1, "curr');
  await store(page, "drafts:adventure", "[3");
  await page.goto(link({ game: "adventure", screen: "level", rules: OWN }));
  await expect(page.getByText("Your save is untouched")).toContainText("damaged");
  await expect(page.getByText("Your stored edits could not be read")).toBeVisible();
  await button(page, "Report a clear").press("Enter");
  await page.getByRole("link", { name: "Next level" }).press("Enter");
  await expect(page.getByText("Level 2 · Easy")).toBeVisible();
  await expect(page.getByText("10 coins")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("levelwright:save:0:edited"))).toBe(
    '{"format": 1, "curr',
  );
  await button(page, "Set it aside and save again").click();
  await page.goto(link({ game: "adventure", rules: OWN }));
  await page.reload();
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
  const stored = await page.evaluate(() => Object.values<string>(localStorage));
  expect(stored).toEqual(expect.arrayContaining(['{"format": 1, "curr', "[3"]));
});

const STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};
for (const [name, spoil] of Object.entries(STORAGE)) {
  test(`with storage ${name}, one can still play`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto(link({ game: "adventure", screen: "level", rules: OWN }));
    await button(page, "Report a clear").click();
    await expect(page.locator(".notice")).toContainText("nothing new will be saved");
    await page.getByRole("link", { name: "Map" }).click();
    await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
  });
}

test("markup in seeds, names, errors and links stays text", async ({ page }) => {
  const markup = "<img id=intruder src=x>";
  const rules = `game = 'adventure'\nmodes = [{ name = '${markup}' }]`;
  const places = {
    ".next": link({ game: "adventure", rules, seed: markup }),
    h1: link({ game: "adventure", screen: "level", rules, seed: markup }),
    ".levels": link({ game: "adventure", screen: "tune", rules, seed: markup }),
    ".status": link({ screen: "tune", rules: `game = '${markup}'` }),
    ".message": link({ rules: `game = 'tower'\n'${markup}' = 1` }),
    ".notice": `#/tower?rules=built-in&seed=${markup}&level=${markup}`,
  };
  for (const [part, address] of Object.entries(places)) {
    await page.goto(address);
    await expect(page.locator(part)).toContainText(markup);
    await expect(page.locator("#intruder")).toHaveCount(0);
  }
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue(markup);
});
