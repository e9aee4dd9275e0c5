/** Putting saves into the browser, and taking them out by the buttons of the Saved games screen. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DEFAULT_SETTINGS, pack, type Settings, sealNow } from "../../../src/saves";
import type { Envelope } from "../../../src/saves/envelope";
import { GAME } from "../../../src/saves/export";
import { storageKey } from "../../saves/storage";
import { expect, expectScreen } from ".";

export function press(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** As if chosen on an earlier visit, for tests that are not about the Settings screen. */
export async function presetSettings(page: Page, chosen: Partial<Settings>): Promise<void> {
  const record = sealNow("settings", "player", [pack({ ...DEFAULT_SETTINGS, ...chosen })]);
  await page.context().addInitScript(
    ([key, text]) => {
      // A blank page has no storage.
      if (location.host) localStorage[key] ??= text;
    },
    [storageKey("settings", "player"), JSON.stringify(record)],
  );
}

export async function clearSiteData(page: Page): Promise<void> {
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((deleted) => {
      indexedDB.deleteDatabase("web-of-rogues").onsuccess = deleted;
    });
  });
}

export async function openFromMenu(page: Page, name: string): Promise<void> {
  await page.goto("./");
  await press(page, name);
}

/** From a screen that has an import button. Gives the line that says how it went. */
export async function importFile(page: Page, file: string | Buffer) {
  const choosing = page.waitForEvent("filechooser");
  await press(page, "Import a file");
  const buffer = typeof file === "string" ? readFileSync(file) : file;
  await (await choosing).setFiles({ name: "mail.txt", mimeType: "text/plain", buffer });
  const outcome = page.locator(".outcome");
  await expect(outcome).not.toBeEmpty();
  return outcome;
}

export function importSave(page: Page, save: Envelope) {
  return importFile(page, Buffer.from(JSON.stringify({ game: GAME, records: [save] })));
}

/** Continues a save that an earlier visit has left, in a browser that has no other. */
export async function loadSave(page: Page, save: Envelope): Promise<void> {
  await page.addInitScript(
    ([key, text]) => {
      // Only on the first load: a blank page has no storage, and a later one has the run as it was left.
      if (!location.host || sessionStorage[key]) return;
      sessionStorage[key] = "loaded";
      localStorage[key] = text;
    },
    [storageKey("run", save.id), JSON.stringify(save)],
  );
  await openFromMenu(page, "Continue");
  await expect(page.locator("#map")).toHaveAttribute("data-turn", /\d/);
}

export async function download(page: Page, button: string): Promise<Buffer> {
  const downloading = page.waitForEvent("download");
  await press(page, button);
  return readFileSync(await (await downloading).path());
}

export function expectTurn(page: Page, turn: number) {
  return expect(page.locator("#map")).toHaveAttribute("data-turn", String(turn));
}

export async function waitTurns(page: Page, turns: number): Promise<void> {
  const turn = Number(await page.locator("#map").getAttribute("data-turn"));
  for (let i = 0; i < turns; i++) await page.keyboard.press(".");
  await expectTurn(page, turn + turns);
}

/** From the menu. */
export async function continueAt(page: Page, turn: number): Promise<void> {
  await expect(page.getByRole("button", { name: "Continue", exact: true })).toBeFocused();
  await page.keyboard.press("Enter");
  await expectScreen(page, "game");
  await expectTurn(page, turn);
}

/** For a doomed hero, whose next turn the game knows to be fatal. */
export async function waitAndDie(page: Page): Promise<void> {
  await expectScreen(page, "game");
  await page.keyboard.press(".");
  await press(page, "Do it anyway");
}
