import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const NAMES = [
  // First, because the full browser spends a second of CPU on the toolbar of every new window.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROME_BIN`, else a browser on the path, else Playwright's own. */
export function findChromium(): string | undefined {
  const own = chromium.executablePath();
  return process.env.CHROME_BIN || findOnPath(...NAMES) || (existsSync(own) ? own : undefined);
}

/** A Chromium that can reach no host but loopback, from a page or from a service worker. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1 , EXCLUDE localhost",
      // A proxy would look hosts up for itself.
      "--no-proxy-server",
      // With no graphics card, emulating one in a process of its own is a third of a test's time.
      "--disable-gpu",
      "--in-process-gpu",
    ],
  };
}
