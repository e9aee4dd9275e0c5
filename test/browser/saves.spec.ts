import type { Page } from "@playwright/test";
import { FORMAT } from "../../src/saves/migrations";
import { fixturePath } from "../saves/fixtures";
import { RELEASE_2 } from "../saves/old-players";
import { doomedSave } from "../saves/visit";
import { expect, expectAccessible, expectScreen, readMap, SOAK, startRun, test } from "./support";
import {
  continueAt,
  download,
  expectTurn,
  importFile,
  loadSave,
  openFromMenu,
  press,
  waitAndDie,
  waitTurns,
} from "./support/saves";

function overwriteSave(page: Page, text: string) {
  return page.evaluate((replacement) => {
    const key = Object.keys(localStorage).find((each) => each.includes(":run:"));
    localStorage.setItem(key, replacement);
  }, text);
}

test("a reload straight after a move, with a dialog open, loses nothing", async ({ page }) => {
  await startRun(page, { seed: "reload" });
  await waitTurns(page, 3);
  const before = await readMap(page);
  const log = await page.locator("#log li").allTextContents();
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.reload();
  await continueAt(page, 3);
  expect(await readMap(page)).toEqual(before);
  await expect(page.locator("#log li")).toHaveText(log);
});

test("of two tabs, the one that opens a run last plays it", async ({ page, context }) => {
  await startRun(page, { seed: "tabs" });
  await waitTurns(page, 1);
  await page.reload();
  await continueAt(page, 1);
  const other = await context.newPage();
  await other.goto("./");
  await continueAt(other, 1);
  await expect(page.getByRole("heading", { name: "Open in another tab" })).toBeFocused();
  await expectAccessible(page);

  await waitTurns(other, 2);
  await other.reload();
  await press(page, "Take over here");
  await expectTurn(page, 3);
});

test(
  "a run can be taken back, and a hero dead in one tab is dead in both",
  SOAK,
  async ({ page, context }) => {
    await loadSave(page, await doomedSave());
    const other = await context.newPage();
    await other.goto("./");
    await continueAt(other, 0);
    await press(page, "Take over here");
    await expectScreen(other, "halted");
    await waitAndDie(page);
    await expectScreen(page, "defeat");
    await expect(other.getByRole("heading", { name: "This run has ended" })).toBeVisible();
    await other.reload();
    await expect(other.getByRole("button", { name: "New game" })).toBeFocused();
  },
);

test("a run deleted in one tab stops in the other", SOAK, async ({ page, context }) => {
  await startRun(page, { seed: "deleted" });
  const other = await context.newPage();
  await openFromMenu(other, "Saved games");
  await press(other, "Delete");
  await other.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("heading", { name: "This run was deleted" })).toBeVisible();
});

test(
  "a damaged save falls back to its last good copy, and stays in sight",
  SOAK,
  async ({ page }) => {
    await startRun(page, { seed: "damage" });
    await waitTurns(page, 1);
    await page.reload();
    await overwriteSave(page, '{"format":1,"kind":"ru');
    await page.reload();
    await continueAt(page, 0);
    await expect(page.locator("#notices")).toContainText(/cut short.*last good copy/);
    await openFromMenu(page, "Saved games");
    await expect(page.getByRole("heading", { name: "Damaged data" })).toBeVisible();
    expect(String(await download(page, "Download"))).toBe('{"format":1,"kind":"ru');
  },
);

test("a save from a newer version is explained, and left untouched", SOAK, async ({ page }) => {
  await startRun(page, { seed: "newer" });
  await page.reload();
  const newer = JSON.stringify({ format: FORMAT + 1 });
  await overwriteSave(page, newer);
  await openFromMenu(page, "Saved games");
  await expect(page.locator("#notices")).toContainText("newer version");
  await expect(page.getByRole("heading", { name: "From a newer version" })).toBeVisible();
  await startRun(page, { seed: "another" });
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(newer);
});

test("with storage full the game plays on, and its export imports", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await startRun(page, { seed: "full" });
  await waitTurns(page, 2);
  await expect(page.locator("#notices")).toContainText("storage is full");
  await expectAccessible(page);
  const file = await download(page, "Export");

  await page.evaluate(() => localStorage.clear());
  await waitTurns(page, 1);
  await expect(page.locator("#notices")).toBeEmpty();

  await page.goto("./");
  await page.evaluate(() => localStorage.clear());
  await openFromMenu(page, "Saved games");
  await expect(await importFile(page, file)).toContainText("Imported 1 saved game");
  await press(page, "Load");
  await expectTurn(page, 2);
});

test("with storage blocked the game says so, and a run lasts for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await startRun(page, { seed: "blocked" });
  await expect(page.locator("#notices")).toContainText("blocking storage");
  await waitTurns(page, 2);
  await page.goBack();
  await continueAt(page, 2);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});

test("a release-2 player's hall and win move to IndexedDB, and every tab sees changes there", async ({
  page,
  context,
}) => {
  await page.goto("./");
  await page.evaluate((items) => {
    for (const [key, text] of items) localStorage.setItem(key, text);
  }, RELEASE_2.storage);
  await page.reload();
  const winner = RELEASE_2.heroes.at(-1);
  const keys = () => page.evaluate(() => Object.keys(localStorage).join());
  await expect.poll(keys).not.toMatch(new RegExp(`:champion:|${winner.id}`));

  const other = await context.newPage();
  await other.goto("./");
  await press(other, "Continue");
  await expectScreen(other, "victory");
  await press(other, "Retire");
  await press(other, "End the run");
  await expect.poll(keys).not.toContain(":champion:");
  await press(page, "Hall of champions");
  await expect(page.locator(".champion")).toHaveCount(3);
  await press(page, /Victor the/);
  await expect(page.getByRole("button", { name: "Watch replay" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Delete" })).toBeVisible();
  await expect(page.locator("#notices")).toBeEmpty();
});

test("with IndexedDB blocked the game says so, plays on, and offers an export", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await loadSave(page, await doomedSave());
  await waitAndDie(page);
  await expectScreen(page, "defeat");
  await expect(page.locator("#notices")).toContainText("blocking the database");
  expect(String(await download(page, "Export"))).toContain('"champion"');
});

test("a run is exported, deleted after confirming, and imported; a bad file is refused", async ({
  page,
}) => {
  await openFromMenu(page, "Saved games");
  await importFile(page, fixturePath("early.json"));
  const hero = page.getByRole("heading", { name: "Ægir 李 the" });
  await expect(hero).toBeVisible();
  const file = await download(page, "Export");
  await press(page, "Delete");
  await press(page, "Cancel");
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(hero).toBeHidden();

  await expect(await importFile(page, file.subarray(0, 500))).toContainText(/refused.*cut short/);
  await importFile(page, Buffer.from(`\ufeff${file}`.replaceAll("\n", "\r\n"), "utf16le"));
  await expect(hero).toBeVisible();
});

/** Counts, across reloads, how often the page asks for persistent storage. */
async function watchPersist(page: Page) {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });
  return () => page.evaluate(() => Number(sessionStorage.asked));
}

for (const system of ["iPhone; CPU iPhone OS 18_0 like Mac OS X", "Macintosh; Intel Mac OS X"]) {
  test.describe(`in Safari (${system})`, () => {
    test.use({ userAgent: `Mozilla/5.0 (${system}) Version/18.0 Safari/604.1` });

    test(
      "the game asks to be kept, and warns until it is dismissed",
      system.startsWith("iPhone") ? {} : SOAK,
      async ({ page }) => {
        await openFromMenu(page, "Hall of champions");
        await importFile(page, fixturePath("won.json"));
        await press(page, "Back");
        await expect(page.locator("#notices")).toContainText(
          "Safari clears the saves and the hall",
        );

        const timesAsked = await watchPersist(page);
        await startRun(page, { seed: "safari" });
        expect(await timesAsked()).toBe(1);
        await page.reload();
        await expect(page.locator("#notices")).toContainText("Safari clears");
        await press(page, "Dismiss");
        await page.reload();
        await expectScreen(page, "menu");
        await expect(page.locator("#notices")).toBeEmpty();
      },
    );
  });
}

test.describe("in Firefox", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("the player is asked about storage once", SOAK, async ({ page }) => {
    const timesAsked = await watchPersist(page);
    for (const seed of ["first", "second"]) await startRun(page, { seed });
    expect(await timesAsked()).toBe(1);
  });
});
