import type { Page } from "@playwright/test";
import { OPENING_ROWS } from "../../src/engine/levels/opening";
import { roomsMap, sendMap, sendText, startStandIn } from "../dungeon/stand-in";
import { edited, visit } from "../saves/visit";
import { test as base, expect, expectScreen, readMap, SOAK } from "./support";
import { importSave, loadSave, openFromMenu, presetSettings, press } from "./support/saves";

const test = base.extend({
  /** A stand-in that holds each request until the test answers it, set as the player's address. */
  api: async ({ page }, use) => {
    const api = await startStandIn("hold");
    await presetSettings(page, { dungeonApiAddress: api.address });
    await use(api);
    await api.close();
  },
});

async function openLevelSettings(page: Page) {
  await openFromMenu(page, "Settings");
  await page.getByRole("button", { name: "Levels" }).click();
}

/** Gives the request that is waiting its answer, and lets the page finish with it. */
async function answer(page: Page, api, reply) {
  const ended = new Promise((resolve) => {
    const onEnd = (request) => request.url().startsWith(api.address) && resolve(request);
    page.on("requestfinished", onEnd).on("requestfailed", onEnd);
  });
  await api.release(reply);
  await ended;
}

const openNewGame = (page: Page) => page.getByRole("button", { name: "New game" }).click();

async function start(page: Page, source: "api" | "local") {
  await page.getByRole("button", { name: "Start" }).click();
  await expectScreen(page, "game");
  await expectSource(page, source);
}

async function expectSource(page: Page, source: "api" | "local") {
  await expect(page.locator("#map")).toHaveAttribute("data-source", source);
  await expect(page.getByText(source === "api" ? "Web API map" : "local map")).toBeVisible();
}

async function quit(page: Page) {
  const saveAndQuit = page.getByRole("button", { name: "Save and quit" });
  // The first Escape may only close the offer of a talent.
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(saveAndQuit).toBeVisible({ timeout: 1000 });
  }).toPass();
  await saveAndQuit.click();
}

test("a sound reply from the player's address is the level, also after a reload", async ({
  page,
  api,
}) => {
  await openLevelSettings(page);
  await page.getByLabel("Address").fill(`${api.address}/mine`);
  await press(page, "Save address");
  await openFromMenu(page, "New game");
  await answer(page, api, sendMap(roomsMap(64, 30)));
  await start(page, "api");
  const { rows, x, y } = await readMap(page);
  // Whatever its size, a reply is cut to that of the first level.
  expect([rows[0].length, rows.length]).toEqual([44, 25 + OPENING_ROWS]);
  // The next level is asked for ahead of need, and by a simple GET.
  await expect.poll(() => api.requests.map(({ method }) => method)).toEqual(["GET", "GET"]);
  expect(api.requests[0].url).toMatch(/^\/api\/mine\/digger/);

  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  expect(await readMap(page)).toMatchObject({ source: "api", rows, x, y });
});

/** The save of a run whose hero stands one step west of the stairs down. */
async function saveAtTheStairs(setup = { seeded: false }) {
  const tab = visit(null);
  const { id } = await tab.start(setup);
  return edited(tab.saved(id).envelope, ({ state: { hero, level } }) => {
    Object.assign(hero, { x: level.down.x - 1, y: level.down.y });
    Object.assign(level, { monsters: [], props: [], traps: [] });
    level.tiles[hero.y * level.width + hero.x] = "floor";
  });
}

test("the stairs lead to the level that was asked for ahead", async ({ page, api }) => {
  await loadSave(page, await saveAtTheStairs());
  await answer(page, api, sendMap());
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#map")).toHaveAttribute("data-depth", "2");
  await expectSource(page, "api");
});

test(
  "a run left while its level is being fetched goes on to that level",
  SOAK,
  async ({ page, context, api }) => {
    await page.clock.install();
    await openFromMenu(page, "Saved games");
    await importSave(page, await saveAtTheStairs());
    // With time stopped, neither the wait for the reply nor the autosave's delay ever runs out.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await press(page, "Load");
    await expect.poll(() => api.requests).toHaveLength(1);
    // The request can go out before the play screen has loaded.
    await expect(page.locator("#map")).toHaveAttribute("data-turn", "0");
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(50);
    await expect(page.locator("#map")).toHaveAttribute("aria-busy", "true");
    await expect(page.locator("#map")).toHaveAttribute("data-depth", "1");
    await page.goto("about:blank");

    const reopened = await context.newPage();
    await reopened.clock.resume();
    await openFromMenu(reopened, "Continue");
    await expect(reopened.locator("#map")).toHaveAttribute("data-depth", "2");
    await expectSource(reopened, "local");
  },
);

test("a link asks for its level without first waiting for the potions", async ({ page, api }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.route("**/api/v1/potions", () => {});
  await page.goto("./?class=rogue");
  await expect.poll(() => api.requests).toHaveLength(1);
});

test(
  "going back calls off a run that is waiting for its first level",
  SOAK,
  async ({ page, api }) => {
    await page.clock.install();
    await openFromMenu(page, "Saved games");
    await importSave(page, await saveAtTheStairs({ seeded: true }));
    await press(page, "Back");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await openNewGame(page);
    await press(page, "Start");
    await press(page, "Back");
    await press(page, "Continue");
    await expectScreen(page, "game");
    await answer(page, api, sendMap());
    await page.clock.resume();
    // The new run asks ahead once it has begun.
    await expect.poll(() => api.requests).toHaveLength(2);
    await expectSource(page, "local");
    await openFromMenu(page, "Saved games");
    await expect(page.getByRole("button", { name: "Load" })).toHaveCount(1);
  },
);

test("a late reply holds up no stairs, and serves a later level", SOAK, async ({ page, api }) => {
  await loadSave(page, await saveAtTheStairs());
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#map")).toHaveAttribute("data-depth", "2");
  await expectSource(page, "local");

  await answer(page, api, sendMap());
  await quit(page);
  await openNewGame(page);
  await start(page, "api");
});

test("bad replies give local levels, and the third pauses the asking", async ({ page, api }) => {
  await openFromMenu(page, "New game");
  await answer(page, api, sendText("<h1>Application error</h1>"));
  await start(page, "local");
  await answer(page, api, sendText("", 503));
  await quit(page);
  await openNewGame(page);
  await answer(page, api, sendMap([]));
  await start(page, "local");

  await page.keyboard.press(".");
  await expect(page.locator("#map")).toHaveAttribute("data-turn", "1");
  expect(api.requests).toHaveLength(3);
});

test("a broken connection gives a local level", async ({ page, api }) => {
  await openFromMenu(page, "New game");
  await answer(page, api, (response) => response.write("{", () => response.destroy()));
  await start(page, "local");
  expect(api.requests).toHaveLength(1);
});

test("a player who turns the API off never contacts it", async ({ page, api }) => {
  await openLevelSettings(page);
  await page.getByRole("radio", { name: "Off" }).check();
  await openFromMenu(page, "New game");
  await start(page, "local");
  expect(api.requests).toEqual([]);
});

test("Settings says that the API failed, and can ask it again", async ({ page, api }) => {
  await openFromMenu(page, "New game");
  await answer(page, api, (response) => response.write("{", () => response.destroy()));
  await start(page, "local");
  await page.keyboard.press("Escape");
  await press(page, "Settings");
  await press(page, "Levels");
  await expect(page.getByText("The service did not answer")).toBeVisible();
  await press(page, "Ask it now");
  await answer(page, api, sendMap());
  await expect(page.getByText("The service is answering.")).toBeVisible();
});
