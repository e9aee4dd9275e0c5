/** `npm run bench`: builds the game, then prints each speed and size figure beside its target. */
import { cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/chromium";
import { buildGame, serveGame, TEST_DIR } from "../browser/support/site";
import { growth, oldTab } from "./growth";
import { createLab } from "./lab";
import { lists } from "./lists";
import { firstLoad } from "./load";
import { slowPhone } from "./phone";
import { step } from "./step";

const FIGURES = { load: firstLoad, step, phone: slowPhone, growth, tab: oldTab, lists };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(FIGURES, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(FIGURES).join(", ")}.`,
  );
  process.exit(2);
}

buildGame();
const server = await serveGame(join(TEST_DIR, "bench-data"));
try {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const lab = createLab(browser, server.url);
    console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
    console.log("| Figure | Measured | Target | Met |\n|---|---|---|---|");
    for (const [name, measure] of Object.entries(FIGURES)) {
      if (asked.length > 0 && !asked.includes(name)) continue;
      for await (const { label, measured, target, met } of await measure(lab)) {
        const verdict = met === undefined ? "" : met ? "yes" : "NO";
        console.log(`| ${label} | ${measured} | ${target ?? ""} | ${verdict} |`);
      }
    }
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
}
