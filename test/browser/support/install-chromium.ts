/** Makes sure that there is a Chromium for the browser tests, or says what to install. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, findOnPath } from "./chromium";

const APT =
  "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell";

function installWith(command: string): void {
  if (findChromium()) return;
  console.error(`No Chromium found. Trying: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, { shell: true, env, stdio: ["ignore", process.stderr, process.stderr] });
}

// Debian's package brings the system libraries that Playwright's download lacks. Ubuntu's is only
// a pointer to a snap.
const isDebian = findOnPath("apt-get") && !existsSync("/etc/dpkg/origins/ubuntu");
if (isDebian && process.getuid?.() === 0) installWith(APT);
installWith("npx playwright install --no-shell chromium");

const browser = findChromium();
if (!browser) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one ("sudo apt-get install chromium" on ' +
      "Debian), or set CHROME_BIN to the full path of its program.",
  );
  process.exitCode = 1;
} else if (!existsSync(browser)) {
  console.error(`CHROME_BIN must be the full path of a browser, but there is no ${browser}.`);
  process.exitCode = 1;
}
