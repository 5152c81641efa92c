// Chromium, as the system has it.

import { execSync } from "node:child_process";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const launching = (names) => ({
  executablePath:
    process.env.CHROMIUM ??
    execSync(names.map((name) => `command -v ${name}`).join(" || "))
      .toString()
      .trim(),
  // Browsers treat localhost as secure, which hides what goes wrong on a home network.
  args: ["--host-resolver-rules=MAP game.test 127.0.0.1", "--disable-quic", "--no-proxy-server"],
});

export const WHOLE_CHROMIUM = launching(NAMES);
/** The same engine without the browser around it, which starts far sooner. It installs no apps and keeps no pages for Back. */
export const LIGHT_CHROMIUM = launching(["chromium-headless-shell", ...NAMES]);
