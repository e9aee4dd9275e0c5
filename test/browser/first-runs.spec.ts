import { fixtureSave } from "../saves/fixtures";
import { doomedSave } from "../saves/visit";
import { expect, expectScreen, test } from "./support";
import { loadSave, openFromMenu, press, waitAndDie } from "./support/saves";

test("a first visit has its menu before the game has loaded, and a choice waits", async ({
  page,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/assets\/start-/, (route) => released.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await press(page, "New game");
  await expectScreen(page, "menu");
  release();
  await expect(page.getByRole("radio", { name: /^Gentle/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: /^Ordeal I / })).toBeDisabled();
  await press(page, "Start");
  await expect(page.locator("#log")).toContainText("level 10");
});

test("an early death says what might have helped, and offers a gentle run", async ({ page }) => {
  await loadSave(page, await doomedSave());
  await waitAndDie(page);
  await expect(page.locator("#ending")).toContainText("You still had a light healing potion");
  await press(page, "Try Gentle");
  await expectScreen(page, "game");
  await openFromMenu(page, "Saved games");
  await expect(page.locator("main")).toContainText("Descent, Gentle");
});

test("a win opens the first ordeal, and the hall shows it", async ({ page }) => {
  await loadSave(page, fixtureSave("won"));
  await expect(page.locator("#ending")).toContainText("Ordeal I is open.");
  await press(page, "Retire");
  await press(page, "End the run");
  await press(page, "Try Ordeal I");
  await expectScreen(page, "game");
  await openFromMenu(page, "Hall of champions");
  await expect(page.getByRole("rowheader", { name: "Ranger won on Normal" })).toBeVisible();
  await expect(page.getByRole("heading", { name: /^Endings seen: \d+ of 13/ })).toBeVisible();
  await openFromMenu(page, "New game");
  await expect(page.getByRole("radio", { name: /^Ordeal I / })).toBeChecked();
});
