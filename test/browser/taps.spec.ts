/** A second tap, a near one or a slow one never does what the player did not mean. */
import type { Locator, Page } from "@playwright/test";
import type { Point } from "../../src/grid/point";
import { carrying, sceneSave } from "../ui/play/scene";
import { expect, expectScreen, PHONE, readMap, test } from "./support";
import { expectTurn, loadSave, presetSettings } from "./support/saves";
import { afterReading, centreOf, expectHeroAt, key, middleOf } from "./support/screen";

const FIELD = `
  ##############
  #............#
  #............#
  #..@.....g...#
  #............#
  #.>..........#
  ##############`;

const OPEN_GROUND = ["#".repeat(24), ...Array(19).fill(`#${".".repeat(22)}#`), "#".repeat(24)]
  .with(10, `#${".".repeat(10)}@${".".repeat(11)}#`)
  .join("\n");

/** Time stands still between the presses, so that they are a double tap however slow the machine. */
async function pressTwice(page: Page, where: Locator | Point, by: "tap" | "click" = "tap") {
  const { x, y } = "x" in where ? where : await middleOf(where);
  await afterReading(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  for (const slip of [0, 6]) {
    if (by === "tap") await page.touchscreen.tap(x + slip, y);
    else await page.mouse.click(x, y);
  }
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await afterReading(page);
  await page.locator('#map[aria-busy="false"]').waitFor({ state: "attached" });
}

test("a double click in a dialog that closes does not reach the map", async ({ page }) => {
  await loadSave(page, await sceneSave(OPEN_GROUND, { change: carrying("greatsword") }));
  await page.locator("#inventory").getByRole("button", { name: "Greatsword" }).click();
  await pressTwice(page, key(page, "Equip"), "click");
  expect(await readMap(page)).toMatchObject({ turn: 1, x: 11, y: 10 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("quick taps on one unchanged button all count", async ({ page }) => {
    await loadSave(page, await sceneSave(OPEN_GROUND));
    await pressTwice(page, key(page, "Move West"));
    await pressTwice(page, key(page, "Wait"));
    expect(await readMap(page)).toMatchObject({ turn: 4, x: 9, y: 10 });
  });

  test("the last life potion leaves its button, and nothing else takes the tap", async ({
    page,
  }) => {
    const change = ({ sheet }) => {
      sheet.pack = ["healing_potion", "mana_potion"].map((item) => ({ item, count: 1 }));
    };
    await loadSave(page, await sceneSave(FIELD, { health: 200, change }));
    const places = () =>
      Promise.all(["Life", "Mana", "Stairs"].map((name) => middleOf(key(page, name))));
    const before = await places();
    await pressTwice(page, key(page, "Life"));
    expect(await readMap(page)).toMatchObject({ turn: 1, x: 3, y: 3 });
    await expect(key(page, "Life")).toContainText("×0");
    await expect(key(page, "Mana")).toContainText("×1");
    expect(await places()).toEqual(before);
  });

  test("a button that has just changed ignores the tail of a double tap", async ({ page }) => {
    const change = ({ level }) => Object.assign(level.monsters[0], { health: 999, maxHealth: 999 });
    await loadSave(page, await sceneSave(FIELD, { heroClass: "wizard", change }));
    await pressTwice(page, key(page, "Firebolt"));
    await pressTwice(page, key(page, "Cancel"));
    expect(await readMap(page)).toMatchObject({ turn: 0, x: 3, y: 3 });

    await key(page, "Firebolt").tap();
    await afterReading(page);
    await pressTwice(page, key(page, "Cast"));
    expect(await readMap(page)).toMatchObject({ turn: 1, x: 3, y: 3 });
    await key(page, "Attack").tap();
    await expectTurn(page, 2);
  });

  test("a dialog that has just opened ignores it too", async ({ page }) => {
    await loadSave(page, await sceneSave(FIELD));
    await pressTwice(page, key(page, "Bag"));
    await expect(page.getByRole("dialog", { name: "Bag" })).toBeVisible();
  });

  test("and so does an ending", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const change = ({ level }) => Object.assign(level.monsters[0], { kind: "rat" });
    await loadSave(page, await sceneSave("####\n#@O#\n####", { health: 1, change }));
    const attack = await middleOf(key(page, "Move East"));
    await pressTwice(page, attack);
    await expectScreen(page, "defeat");
    const isOnChoice = ({ x, y }) =>
      document.elementFromPoint(x, y).matches("#ending button, .history");
    expect(await page.evaluate(isOnChoice, attack)).toBe(true);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a tap near a foe means that foe, and a slow tap confirms", async ({ page, context }) => {
    await loadSave(page, await sceneSave(FIELD, { heroClass: "ranger", change: withBow }));
    const archer = await centreOf(page, 9, 3);
    await page.touchscreen.tap(archer.x - 15, archer.y + 11);
    await expect(page.locator("#forecast")).toContainText("goblin archer, 6 east");

    await afterReading(page);
    const session = await context.newCDPSession(page);
    await page.clock.install();
    const touchPoints = [{ x: archer.x + 5, y: archer.y }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.clock.runFor(650);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator("#log")).toContainText(/You shoot the goblin archer/);
    expect(await readMap(page)).toMatchObject({ turn: 1, x: 3, y: 3 });
  });

  test("a stray tap casts nothing, and a double one on the target casts once", async ({ page }) => {
    await loadSave(page, await sceneSave(FIELD, { heroClass: "wizard" }));
    await key(page, "Frost ring").tap();
    await pressTwice(page, await centreOf(page, 11, 1));
    await expect(page.locator("#forecast")).toContainText("Frost ring");
    await expectTurn(page, 0);

    await key(page, "Firebolt").tap();
    await afterReading(page);
    await pressTwice(page, await centreOf(page, 9, 3));
    expect(await readMap(page)).toMatchObject({ turn: 1, x: 3, y: 3 });
    await expect(page.locator("#forecast")).toHaveCount(0);
  });

  test("while aiming, a tap beside the cursor, a double tap or a slip onto Life spends nothing", async ({
    page,
  }) => {
    await loadSave(page, await sceneSave(FIELD, { health: 300, change: carrying("oil_potion") }));
    await key(page, "Fire ").tap();
    await afterReading(page);
    const [archer, beside] = [await centreOf(page, 9, 3), await centreOf(page, 10, 3)];
    await page.touchscreen.tap(0.4 * archer.x + 0.6 * beside.x, archer.y);
    await pressTwice(page, await centreOf(page, 6, 1));
    await expect(page.locator("#forecast")).toContainText("2 north, 3 east");
    await key(page, "Life").tap();
    await expect(page.locator("#forecast")).toContainText("Heals you");
    await expectTurn(page, 0);
  });

  test("looking walks only by its button, and a pin shows its foe", async ({ page }) => {
    await presetSettings(page, { zoom: 2 });
    await loadSave(
      page,
      await sceneSave(`${"#".repeat(22)}\n#.......@........g...#\n${"#".repeat(22)}`),
    );
    await pressTwice(page, page.locator("#map .edge"));
    await expect(page.locator(".caption")).toContainText("Goblin archer, 9 east");
    for (const _ of [1, 2]) await pressTwice(page, await centreOf(page, 15, 1));
    await expectTurn(page, 0);
    await key(page, "Go there").tap();
    await expect(page.locator("#map")).not.toHaveAttribute("data-x", "8");
  });

  test("a tap on a chest walks up to it and breaks in", async ({ page }) => {
    const change = ({ level }) => Object.assign(level.props[0], { kind: "chest", health: 1 });
    await loadSave(page, await sceneSave("########\n#@....3#\n########", { change }));
    const { x, y } = await centreOf(page, 6, 1);
    await page.touchscreen.tap(x, y);
    await expectHeroAt(page, 5, 1);
    await expect(page.locator("#log")).toContainText(/the chest .*destroying it/);
  });
});

function withBow({ hero, sheet }) {
  hero.fighter = "ranged";
  sheet.worn.weapon = "short_bow";
  sheet.ammo = 5;
}
