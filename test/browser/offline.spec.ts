import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative, sep } from "node:path";
import type { Page } from "@playwright/test";
import { getMimeType } from "hono/utils/mime";
import { test as base, expect, expectScreen } from "./support";
import { continueAt, press, waitTurns } from "./support/saves";
import { GAME_DIR } from "./support/site";

const SUB_PATH = "/games/rogues/";

/** The built game as a later version would be: the same, but with every script under a new name. */
function release(version: string) {
  const renamed = (text: string) =>
    text
      .replace(/-([\w-]{8})\.js\b/g, `-$1${version}.js`)
      .replace("<body", `<body data-version="${version}"`);
  const files = readdirSync(GAME_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    files.map((file) => [
      SUB_PATH + renamed(relative(GAME_DIR, file).replaceAll(sep, "/")),
      /\.(js|html)$/.test(file) ? renamed(readFileSync(file, "utf8")) : readFileSync(file),
    ]),
  );
}

/** A plain static host, which keeps nothing of an old version and lets browsers cache all it sends. */
async function startHost() {
  let files = release("1");
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = files.get(path);
    const headers = { "Content-Type": getMimeType(path) ?? "", "Cache-Control": "max-age=600" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish(version: string) {
      files = release(version);
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ page }, use) => {
    const host = await startHost();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: "allow" });

function expectVersion(page: Page, version: string) {
  return expect(page.locator("body")).toHaveAttribute("data-version", version);
}

test("after one visit the game installs, and starts and plays with no network", async ({
  page,
  context,
  host,
}) => {
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src } of icons) expect((await page.request.get(host.url + src)).ok()).toBe(true);

  host.stop();
  await devTools.send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.goto(`${host.url}?class=wizard`);
  await expectScreen(page, "game");
  await waitTurns(page, 2);
  await page.reload();
  await press(page, "Saved games");
  await expect(page.getByRole("heading", { name: "the Wizard" })).toBeVisible();
  expect(
    await page.evaluate(() => document.fonts.load('1em "Rogue Mono"').then(({ length }) => length)),
  ).toBe(1);
});

test("a new version reaches an idle tab at once, and a run only when it is left", async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}?seed=update`);
  await expectScreen(page, "game");
  await waitTurns(page, 1);
  host.publish("2");
  const idle = await context.newPage();
  await idle.goto(host.url);
  await expectVersion(idle, "2");
  await idle.close();

  // The old version's help has not been loaded yet, and the host no longer has it.
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Explore");
  await page.keyboard.press("Escape");
  await waitTurns(page, 1);
  await expectVersion(page, "1");

  await page.evaluate(() => history.back());
  await expectVersion(page, "2");
  await continueAt(page, 2);
});
