/**
 * `npm run test:engines`: a bot's victory, recorded under Node, is imported into the production
 * build in Chromium, Firefox and WebKit. Each digs every level and plays every command again, and
 * the replay screen says "Verified" only if every state hash matches, the final one included.
 * Each then verifies a victory from release 1 too.
 */

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildGame, serveGame, TEST_DIR } from "../browser/support/site";
import { fixturePath } from "../saves/fixtures";
import type { Browser } from "./browser";
import * as page from "./in-page";
import { launchChromium, launchFirefox } from "./playwright";
import { recordVictory } from "./recording";
import { launchWebKit } from "./webkit";

const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
const FOLDER = join(TEST_DIR, "engines");
const RELEASE_1_VICTORY = readFileSync(fixturePath("won.json", 1), "utf8");
const RELEASE_1_POINTS = "13,651";
const PATIENCE_MS = 120_000;

async function startRefusingProxy(): Promise<number> {
  const proxy = createServer((request) => request.socket.destroy());
  proxy.on("connect", (_request, socket) => {
    socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return proxy.address().port;
}

/** Runs a function in the page until it gives something. */
async function until<Result>(browser: Browser, step: (text: string) => Result, text: string) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const result = await browser.run(step, text);
    if (result) return result;
    assert.equal(await browser.run(page.errors, null), "", "uncaught errors in the page");
  }
  const screen = await browser.run(page.textOf, "main");
  throw new Error(`${step.name}(${text.slice(0, 40)}) never worked. The page says: ${screen}`);
}

async function importOn(browser: Browser, screen: string, file: string): Promise<void> {
  await browser.visit(server.url);
  await browser.run(page.collectErrors, null);
  await until(browser, page.press, screen);
  await until(browser, page.chooseFile, file);
}

async function photograph(browser: Browser, name: string): Promise<void> {
  await browser.run(page.settle, null);
  writeFileSync(join(FOLDER, `${name.toLowerCase()}.png`), await browser.screenshot());
  assert.equal(await browser.run(page.errors, null), "", "uncaught errors in the page");
}

/** Imports a file, and watches the hall entry that shows `label`. */
async function verdictOn(browser: Browser, file: string, label: string): Promise<string> {
  await importOn(browser, "Hall of champions", file);
  await until(browser, page.press, label);
  await until(browser, page.press, "Watch replay");
  const verdict = await until(browser, page.verdictIn, ".replay [role=status]");
  assert.match(verdict, /^Verified: a victory/);
  return verdict;
}

async function check(browser: Browser, name: string): Promise<string> {
  await browser.visit(server.url);
  // Another name for our own server, which an unconfined browser would reach.
  const elsewhere = server.url.replace("127.0.0.1", "other.localhost");
  assert.equal(await browser.run(page.canReach, elsewhere), false, "not confined to loopback");

  await importOn(browser, "Saved games", victory.fight);
  await until(browser, page.press, "Load");
  await until(browser, page.textOf, "#map [data-row]");
  await photograph(browser, `${name}-fight`);

  // The run is the player's own by now, and an import in the hall would leave it alone.
  await importOn(browser, "Saved games", victory.finished);
  await until(browser, page.textOf, ".outcome");
  const verdict = await verdictOn(browser, victory.finished, victory.recording.setup.seed);
  assert.equal(verdict.replace(/\D/g, ""), `${victory.view.score.total}`);
  await photograph(browser, `${name}-replay`);

  const released = await verdictOn(browser, RELEASE_1_VICTORY, RELEASE_1_POINTS);
  assert.equal(released, `Verified: a victory, with ${RELEASE_1_POINTS} points.`);
  await photograph(browser, `${name}-release-1`);
  return `${verdict} Release 1: ${released}`;
}

// Ctrl+C must go through the exit handlers, which end WebKit's processes.
process.once("SIGINT", () => process.exit(130));
buildGame();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const victory = await recordVictory();
const { commands, checks, setup } = victory.recording;
assert.equal(checks.at(-1)?.after, commands.length, "the final state has no hash");
console.log(
  `Node: a ${setup.heroClass} wins seed "${setup.seed}" in ${commands.length} commands, ` +
    `with ${checks.length} hashes, the last ${checks.at(-1)?.hash}.`,
);

const proxyPort = await startRefusingProxy();
const server = await serveGame(join(FOLDER, "data"));
for (const [name, launch] of Object.entries(ENGINES)) {
  let browser: Browser | undefined;
  try {
    browser = await launch(proxyPort);
    console.log(`${name} ${browser.version}: ${await check(browser, name)}`);
  } catch (error) {
    console.error(`${name} failed: ${error}`);
    process.exitCode = 1;
  }
  await browser?.close();
}
await server.stop();
console.log(`Screenshots are in ${FOLDER}`);
