import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome").toString().trim();

export default defineConfig({
  testDir: "tests/browser",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: chromium,
      // Browsers treat localhost as secure, which hides what goes wrong on a home network.
      args: ["--host-resolver-rules=MAP game.test 127.0.0.1", "--disable-quic", "--no-proxy-server"],
    },
  },
});
