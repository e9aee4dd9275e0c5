import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative, sep } from "node:path";
import type { Page } from "@playwright/test";
import { getMimeType } from "hono/utils/mime";
import { markPage } from "../../src/server/site";
import { RELEASE_1 } from "../saves/old-players";
import { test as base, expect, expectScreen, SOAK } from "./support";
import { continueAt, press, waitTurns } from "./support/saves";
import { GAME_DIR } from "./support/site";

const SUB_PATH = "/games/rogues/";

const integrityOf = (body) => createHash("sha256").update(body).digest("base64");

/** The built game as a later version would be: the same, but with every script under a new name. */
function release(version: string) {
  const renamed = (text: string) =>
    text
      .replace(/-([\w-]{8})\.js\b/g, `-$1${version}.js`)
      .replace("<body", `<body data-version="${version}"`);
  const files = new Map();
  let worker = renamed(readFileSync(join(GAME_DIR, "sw.js"), "utf8"));
  for (const entry of readdirSync(GAME_DIR, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const built = readFileSync(file);
    const body = /\.(js|html)$/.test(file) ? renamed(built.toString()) : built;
    files.set(SUB_PATH + renamed(relative(GAME_DIR, file).replaceAll(sep, "/")), body);
    worker = worker.replace(integrityOf(built), integrityOf(body));
  }
  return files.set(`${SUB_PATH}sw.js`, worker);
}

/** A plain static host, which keeps nothing of an old version and lets browsers cache all it sends. */
async function startHost() {
  let files = release("1");
  const serveFiles: RequestListener = (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = files.get(path);
    const headers = { "Content-Type": getMimeType(path) ?? "", "Cache-Control": "max-age=600" };
    response.writeHead(body ? 200 : 404, headers).end(body);
  };
  let listener = serveFiles;
  const server = createServer((request, response) => listener(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish(version: string) {
      files = release(version);
      return files;
    },
    /** Puts another program in front of the files, or in their place. */
    intercept(answer) {
      listener = (request, response) =>
        answer(request, response, () => serveFiles(request, response));
    },
    stop() {
      server.close().closeAllConnections();
    },
  };
}

async function install(page: Page, url: string) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ page }, use) => {
    const host = await startHost();
    await install(page, host.url);
    await use(host);
    host.stop();
  },
});
test.use({ serviceWorkers: "allow" });

function expectVersion(page: Page, version: string) {
  return expect(page.locator("body")).toHaveAttribute("data-version", version);
}

/** Has the browser look for a new version, and gives the state that its worker ends in. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
  });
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
  const idle = await context.newPage();
  await idle.goto(host.url);
  await expectScreen(idle, "menu");
  host.publish("2");
  expect(await update(page)).toBe("activated");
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

test(
  "failed installs do not push out the version that an open tab needs",
  SOAK,
  async ({ page, host }) => {
    await page.goto(`${host.url}?seed=update`);
    await expectScreen(page, "game");
    const ownScript = await page.locator("script[src]").evaluate((script) => script.src);
    // As release 1's worker left them, and as a worker that is stopped halfway would.
    await page.evaluate(async (scope) => {
      for (const name of ["a", "b"]) await caches.open(`web-of-rogues ${scope} ${name}`);
    }, host.url);
    for (const version of ["2", "3"]) {
      host.publish(version).delete(`${SUB_PATH}icon.svg`);
      expect(await update(page)).toBe("redundant");
    }
    host.publish("4");
    expect(await update(page)).toBe("activated");
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
    expect(await page.evaluate(async (url) => (await caches.match(url))?.ok, ownScript)).toBe(true);
  },
);

test("no half-finished deploy breaks the game, and the mended one shows at the next visit", async ({
  page,
  host,
}) => {
  const PAGE = `${SUB_PATH}index.html`;
  const named = (files, part) => [...files.keys()].find((path) => part.test(path));
  const mishaps = {
    "a script is missing": (files) => files.delete(named(files, /index-.*js/)),
    "a script is cut short": (files) => files.set(named(files, /start-.*js/), "export {"),
    "the worker is the old one": (files) =>
      files.set(`${SUB_PATH}sw.js`, release("1").get(`${SUB_PATH}sw.js`)),
    "the page is cut short": (files) => files.set(PAGE, files.get(PAGE).slice(0, -50)),
    "the page is empty": (files) => files.set(PAGE, Buffer.alloc(0)),
    "the page is missing": (files) => files.delete(PAGE),
    "the index page stands in for a script": (files) =>
      files.set(named(files, /start-.*js/), files.get(PAGE)),
  };
  // A version to each, or the sound halves of two deploys would make a whole one. Only a spoilt page
  // needs no new version, which saves an install.
  let version = 1;
  for (const [mishap, spoil] of Object.entries(mishaps)) {
    await test.step(mishap, async () => {
      spoil(host.publish(mishap.startsWith("the page") ? "1" : String(++version)));
      await page.goto(host.url);
      await expectScreen(page, "menu");
      await expectVersion(page, "1");
      expect(await update(page)).not.toBe("activated");
    });
  }
  await press(page, "New game");
  await press(page, "Start");
  await expectScreen(page, "game");

  host.publish(String(version));
  expect(await (await page.goto(host.url)).text()).toContain(`data-version="${version}"`);
  await expectScreen(page, "menu");
  await expect(page.getByRole("button", { name: "Continue", exact: true })).toBeVisible();
});

test(
  "frozen rules are stored only for a player who has such a replay",
  SOAK,
  async ({ page, host }) => {
    const frozenStored = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        const stored = await (await caches.open(name)).keys();
        return stored.flatMap(({ url }) => url.match(/rules-\d+/) ?? []);
      });
    expect(await frozenStored()).toEqual([]);
    await page.evaluate((items) => {
      for (const [key, text] of items) localStorage.setItem(key, text);
    }, RELEASE_1.storage);
    await page.reload();
    await expect.poll(frozenStored).toEqual(["rules-1"]);

    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    const loaded = page.waitForResponse(/rules-1/);
    await press(page, "Hall of champions");
    await press(page, /Hasty the Wizard/);
    await press(page, "Watch replay");
    expect((await loaded).ok()).toBe(true);
  },
);

test(
  "the pictures' font is stored only for a player who chooses Pictures",
  SOAK,
  async ({ page, host }) => {
    const fontsStored = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        const stored = await (await caches.open(name)).keys();
        return stored.flatMap(({ url }) => url.match(/rogue-[a-z]+/) ?? []).sort();
      });
    expect(page.url()).toBe(host.url);
    expect(await fontsStored()).toEqual(["rogue-map", "rogue-mono"]);
    await press(page, "Settings");
    await page.getByLabel("Pictures").check();
    await expect.poll(fontsStored).toEqual(["rogue-map", "rogue-mono", "rogue-signs"]);
  },
);

test("the site has the notices of the code and the fonts in it", async ({ page }) => {
  await page.goto("./");
  const address = await page.locator("link[rel=license]").evaluate(({ href }) => href);
  const notices = await (await page.request.get(address)).text();
  for (const file of [
    ...["rot-js/license.txt", "fflate/LICENSE", "valibot/LICENSE.md", "workbox-core/LICENSE"].map(
      (name) => `node_modules/${name}`,
    ),
    "styles/font/LICENSE.txt",
    "styles/font/LICENSE-signs.txt",
  ]) {
    expect(notices, file).toContain(readFileSync(file, "utf8").replaceAll("\r", "").trim());
  }
});

test("the host has the last word on the page, unless it is down or silent", async ({
  page,
  host,
}) => {
  const files = host.publish("1");
  const path = `${SUB_PATH}index.html`;
  files.set(path, markPage(files.get(path)));
  const potion = { potion_name: "elixir", potion_type: "passive", potion_class: "life" };
  host.intercept((request, response, serveFiles) =>
    request.url.includes("/api/") ? response.end(JSON.stringify([potion])) : serveFiles(),
  );
  await page.goto(host.url);
  await press(page, "Apothecary");
  await expect(page.getByText("Brewed for everyone")).toBeVisible();

  host.intercept((_request, response) => response.end("Another program"));
  await page.goto(host.url);
  await expect(page.locator("body")).toHaveText("Another program");

  for (const failure of [(_request, response) => response.writeHead(502).end(), () => {}]) {
    host.intercept(failure);
    await page.goto(host.url);
    await expectScreen(page, "menu");
  }
});

for (const [kind, path, answer, address] of [
  ["has no directory index", "", (response) => response.writeHead(404).end(), "index.html"],
  [
    "redirects index.html",
    "index.html",
    (response) => response.writeHead(301, { Location: "./" }).end(),
    "",
  ],
]) {
  test(`the game plays offline from a host that ${kind}`, SOAK, async ({ page }) => {
    const host = await startHost();
    try {
      host.intercept((request, response, serveFiles) =>
        request.url === SUB_PATH + path ? answer(response) : serveFiles(),
      );
      await install(page, host.url + address);
    } finally {
      host.stop();
    }
    await page.goto(`${host.url}${address}?class=wizard`);
    await expectScreen(page, "game");
  });
}

test("a battle's par and a run's QR code need no network", SOAK, async ({ page, host }) => {
  host.stop();
  await page.goto(`${host.url}?quest=battle&seed=1`);
  await expect(page.locator("#par")).toHaveText(/^\d+$/);
  for (const name of ["Keep out", "Menu", "Continue elsewhere"]) await press(page, name);
  await expect(page.getByRole("img", { name: "A QR code of the link" })).toBeVisible();
});
