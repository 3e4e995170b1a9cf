import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

const PORT = Number(process.env.STUDIO_TEST_PORT ?? 4391);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Nothing races these. They only have to outlast a slow, busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  // All of dist is served, so the studio is tested under a sub-path, with the package beside it.
  webServer: {
    command: `vite preview --outDir ../dist --port ${PORT} --strictPort`,
    url: `http://127.0.0.1:${PORT}/studio/`,
  },
  use: {
    baseURL: `http://127.0.0.1:${PORT}/studio/`,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions,
  },
});
