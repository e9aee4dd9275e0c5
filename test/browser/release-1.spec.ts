/** A player of release 1 comes back. This must pass in every later release. */

import { RELEASE_1 } from "../saves/old-players";
import { RETIRED_TALENTS } from "../saves/retired";
import { expect, expectAccessible, expectScreen, readMap, SOAK, test } from "./support";
import { expectTurn, openFromMenu, press } from "./support/saves";

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await page.evaluate((items) => {
    for (const [key, text] of items) localStorage.setItem(key, text);
  }, RELEASE_1.storage);
  await page.reload();
});

const named = (name: string) => new RegExp(name.replace(/[^\w ]/g, "."), "i");

test("each save continues where it was, with the player's own keys", SOAK, async ({ page }) => {
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
  const dialog = page.getByRole("dialog");
  async function expectInDialog(key: string, things: { name: string }[]) {
    await page.keyboard.press(key);
    for (const { name } of things) await expect(dialog).toContainText(named(name));
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }

  for (const hero of RELEASE_1.heroes) {
    await press(page, "Saved games");
    const save = page.getByRole("listitem").filter({ hasText: `${hero.name} the` });
    await save.getByRole("button", { name: "Load" }).click();
    await expectScreen(page, "game");
    const { x, y, depth, turn } = hero;
    expect(await readMap(page)).toMatchObject({ x, y, depth, turn });
    await expect(page.locator("#stats")).toContainText(`${hero.health}/1000`);
    await expectInDialog("i", [...hero.pack, ...hero.worn]);
    const keptTalents = hero.talents.filter(({ id }) => !RETIRED_TALENTS.includes(id));
    await expectInDialog("c", keptTalents);
    await page.keyboard.press("p");
    const sworn = page.locator("#war [data-faction]").filter({ hasText: ", sworn" });
    await expect(sworn).toHaveCount(hero.allegiances.length);
    for (const { name } of hero.allegiances)
      await expect(sworn.getByRole("heading", { name })).toBeVisible();
    await page.keyboard.press("Escape");
    // Rebound to Wait.
    await page.keyboard.press("q");
    await expectTurn(page, turn + 1);
    await page.goBack();
  }
  await expect(page.locator("#notices")).toBeEmpty();
});

test("the codex and the brews are there", async ({ page }) => {
  await press(page, "Apothecary");
  await expect(page.getByText(/dragon.breath/i).first()).toBeVisible();
  await openFromMenu(page, "Codex");
  await expect(page.getByText(/^rat$/i).first()).toBeVisible();
});

test("a whole victory is verified", SOAK, async ({ page }) => {
  await press(page, "Hall of champions");
  await press(page, /Victor the Fighter/);
  await press(page, "Watch replay");
  await expect(page.getByText(/^Verified: a victory/)).toBeVisible({ timeout: 90_000 });
});

test("a run is verified and watched, by rules that load only then", SOAK, async ({ page }) => {
  const frozen: string[] = [];
  page.on("request", (request) => request.url().includes("frozen") && frozen.push(request.url()));
  await openFromMenu(page, "Hall of champions");
  await expect(page.locator(".champion")).toHaveCount(4);
  await press(page, /Hasty the Wizard/);
  await expect(page.getByText("its seed now gives another dungeon")).toBeVisible();
  const link = await page.getByRole("link", { name: /^Play its seed/ }).getAttribute("href");
  expect(frozen).toEqual([]);

  await press(page, "Watch replay");
  await expect(page.getByText(/^Verified: a death/)).toBeVisible({ timeout: 90_000 });
  expect(frozen).toHaveLength(1);
  await page.getByLabel("Jump to a level").selectOption("Depth 3");
  const where = page.locator(".replay-where");
  await expect(where).toContainText("Depth 3");
  await expect(page.getByRole("img", { name: "The map" })).toContainText(/#.*@.*#/);
  await expectAccessible(page);
  const before = await where.textContent();
  await press(page, "Play");
  await expect(where).not.toHaveText(before);
  await expect(page.locator(".replay .log li").last()).toBeVisible();

  await page.goto(link);
  await expectScreen(page, "game");
  await expect(page.locator("#notices")).toContainText(/older rules.*different dungeon/);
});
