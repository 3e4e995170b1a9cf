import { assertPinned, cases } from "../../bindings/js/test/pinned.js";
import { publishSite } from "../../bindings/js/test/site.js";
import { adventure, button, expect, link, test } from "./studio";

test("the unbundled package gives the pinned levels in Chromium", async ({ page }) => {
  await page.goto("#/adventure");
  const readable = cases.filter(({ checks }) => checks.every(({ kind }) => kind === "level"));
  expect(readable.length).toBeGreaterThan(1);
  for (const { name, rules, packs, checks } of readable) {
    const wanted = checks.map(({ seed, level }) => ({ seed, level }));
    const levels = await page.evaluate(
      async ({ module, rules, packs, wanted }) => {
        const { init, openRules } = (await import(module)) as typeof import("levelwright");
        await init();
        const game = openRules(rules, { packs });
        return JSON.stringify(wanted.map(({ seed, level }) => game.withSeed(seed).level(level)));
      },
      { module: "/js/index.js", rules, packs, wanted },
    );
    assertPinned(
      JSON.parse(levels),
      checks.map((check) => check.expect),
      name,
    );
  }
});

test("content arrives in the background, and then applies without the network", async ({
  page,
}) => {
  const { files, ...source } = publishSite();
  let open = () => {};
  let gate = new Promise<void>((resolve) => (open = resolve));
  await page.route("**/config.json", (route) =>
    route.fulfill({ json: { content: { ...source, url: "site" } } }),
  );
  await page.route("**/site/**", async (route) => {
    await gate;
    await route.fulfill({ body: files[route.request().url().split("/site/")[1] ?? ""] });
  });
  const rounds = Array.from({ length: 30 }, (_, index) => adventure.level(40 - index));
  const level = rounds.find(({ mode }) => mode === "mix")?.level;
  await page.goto(link({ game: "adventure", screen: "practice", level }));
  const before = (await page.getByText(/or more to pass/).textContent()) ?? "";
  open();
  await page.waitForFunction(() => localStorage.getItem("levelwright:content"));
  await expect(page.getByText(before)).toBeVisible();
  await button(page, "Check my colour").click();

  gate = new Promise(() => {});
  await page.reload();
  await expect(page.getByText(/or more to pass/)).not.toHaveText(before);
});
