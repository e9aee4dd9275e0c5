import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium";
import { TEST_DIR } from "./support/site";

// Tests play the engine alongside the page. With inlining, V8 spends longer compiling it than they do running it.
setFlagsFromString("--no-turbo-inlining");

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./support/site.ts",
  outputDir: join(TEST_DIR, "results"),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  // A test often waits, so on two cores these leave nearly one for the unit tests.
  workers: 2,
  // Generous, so that a busy machine makes a test slow but never makes it fail.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.GAME_URL,
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // Installing the offline copy costs every test time. Those that are about it allow it.
    serviceWorkers: "block",
    // So does drawing animation with no graphics card.
    reducedMotion: "reduce",
  },
});
