import { defineConfig } from "@playwright/test";
import { LIGHT_CHROMIUM } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // Much of a test is waiting.
  workers: 3,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 15_000,
    launchOptions: LIGHT_CHROMIUM,
  },
});
