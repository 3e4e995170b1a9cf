// Takes the pictures in docs/images from the built studio.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Adventure, init, preset, Save } from "levelwright";
import UPNG from "upng-js";
import { preview } from "vite";
import { launchOptions } from "./chromium.js";

await init();
const bestScores = Array.from({ length: 33 }, (_, at) => [at + 1, 88 + ((at * 7) % 13)]);
const progress = { currentLevel: 34, coins: 345, bestScores };
const save = Save.fromProgress(new Adventure(preset("adventure")), progress).serialise();

const server = await preview();
const browser = await chromium.launch(launchOptions);

async function picture(name, hash, pose) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript((text) => localStorage.setItem("levelwright:save:0", text), save);
  await page.clock.install({ time: "2027-03-01T00:00:00" });
  await page.goto(server.resolvedUrls.local[0] + hash);
  await pose(page);
  const image = UPNG.decode(await page.screenshot({ animations: "disabled" }));
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256);
  writeFileSync(`../docs/images/${name}.png`, Buffer.from(small));
  await page.close();
}

await picture("tower", "#/tower?level=70", async (page) => {
  await page.getByText("Watch the proof").waitFor();
  await page.clock.pauseAt("2027-03-01T12:00:00");
  await page.getByText("Watch the proof").click();
  await page.clock.runFor(3700);
});
await picture("adventure", "#/adventure", (page) => page.getByText("Chapter 2").waitFor());
await picture("tune", "#/tower/tune", async (page) => {
  await page.getByRole("slider", { name: "Enemies later" }).fill("0.24");
  await page.getByText("levels changed").waitFor();
  await page.getByRole("button", { name: "Verify" }).click();
  await page.getByText("1,000 levels checked").waitFor();
  await page.getByText("95% bands").waitFor();
});

await browser.close();
await server.close();
