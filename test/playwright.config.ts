import { defineConfig } from "@playwright/test";
import { findChromium } from "../tools/setup/chromium.ts";

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  snapshotPathTemplate: "{testDir}/goldens/{arg}{ext}",
  // A golden that is missing is a failure. `npm run goldens` writes it.
  updateSnapshots: "none",
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // The tests drive the page's clock, so these are only for a machine that is very busy.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1,
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
  },
});
