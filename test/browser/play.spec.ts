import type { Page } from "@playwright/test";
import { sceneSave } from "../ui/play/scene";
import { expect, expectAccessible, PHONE, PHONE_SIDEWAYS, SOAK, test } from "./support";
import { expectTurn, loadSave, press } from "./support/saves";
import { afterFrames, afterReading, centreOf, expectHeroAt } from "./support/screen";
import { enterState, loadCrowdedRoom, PLAY_STATES } from "./support/stage";

const ROOM = `
  ############
  #..........#
  #...@....^.#
  #..........#
  ############`;

async function chooseInSettings(page: Page, ...labels: string[]) {
  await enterState(page, PLAY_STATES.settings);
  for (const label of labels) await page.getByLabel(label).check();
  await page.keyboard.press("Escape");
}

for (const [theme, device, details] of [
  ["Torchlight", {}, {}],
  ["High contrast", PHONE, SOAK],
] as const) {
  test.describe(`in the ${theme} theme`, () => {
    test.use(device);
    test("axe finds no violation in any state of play", details, async ({ page }) => {
      await loadCrowdedRoom(page);
      await chooseInSettings(page, theme);
      await expectAccessible(page);
      for (const [name, keys] of Object.entries(PLAY_STATES)) {
        await test.step(name, async () => {
          await enterState(page, keys);
          await expectAccessible(page);
          await page.keyboard.press("Escape");
          await expect(page.locator("#map")).toBeFocused();
        });
      }
      await expectTurn(page, 0);
    });

    test("nor at a staircase of the endless depths", SOAK, async ({ page }) => {
      const change = (state) => Object.assign(state, { won: true, phase: "crossroads" });
      await loadSave(page, await sceneSave(ROOM, { change }));
      const question = page.getByRole("dialog", { name: "Descend or retire?" });
      await question.press("Escape");
      await chooseInSettings(page, theme);
      await page.keyboard.press("Enter");
      await expect(question).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("a mouse examines by hovering, travels by clicking, and leaves Space to wait", async ({
  page,
}) => {
  await loadSave(page, await sceneSave(ROOM));
  const trap = await centreOf(page, 9, 2);
  await page.mouse.move(trap.x, trap.y);
  await expect(page.locator(".caption")).toContainText("Spike trap, 5 east");
  const corner = await centreOf(page, 1, 1);
  await page.mouse.click(corner.x, corner.y);
  await expectHeroAt(page, 1, 1);

  await page.getByRole("button", { name: "Stairs" }).click();
  await page.keyboard.press("Space");
  await expectTurn(page, 5);
});

test("a key held as a dialog opens chooses nothing in it", async ({ page }) => {
  await loadCrowdedRoom(page);
  await page.keyboard.down("ArrowRight");
  const cancel = page.getByRole("button", { name: "Cancel" });
  await expect(cancel).toBeFocused();
  await page.keyboard.down("ArrowRight");
  await expect(cancel).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pad, a swipe, a tap and a long press all work", async ({ page, context }) => {
    await loadSave(page, await sceneSave(ROOM));
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });

    for (const name of ["North", "West", "South", "South", "East"]) {
      await page.getByRole("button", { name: `Move ${name}` }).tap();
    }
    await page.getByRole("button", { name: "Wait" }).tap();
    await expectTurn(page, 6);
    await expectHeroAt(page, 4, 3);

    const from = await centreOf(page, 4, 3);
    await Promise.all([
      touch("touchStart", from),
      touch("touchMove", { ...from, y: from.y - 60 }),
      touch("touchEnd"),
    ]);
    await expectHeroAt(page, 4, 2);

    const corner = await centreOf(page, 1, 1);
    await page.touchscreen.tap(corner.x, corner.y);
    await expectHeroAt(page, 1, 1);

    await touch("touchStart", await centreOf(page, 9, 2));
    await expect(page.locator(".caption")).toContainText("Spike trap, 1 south, 8 east");
    await touch("touchEnd");
    await expectHeroAt(page, 1, 1);
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
      1,
      "",
    ]);
  });

  test("aiming takes a confirming tap, and survives turning the phone", async ({ page }) => {
    await loadCrowdedRoom(page);
    await page.getByRole("button", { name: /^Firebolt/ }).tap();
    await expect(page.locator(".caption")).toContainText("Firebolt");
    const keg = await centreOf(page, 10, 6);
    await page.touchscreen.tap(keg.x, keg.y);
    await expect(page.locator(".caption")).toContainText("2 south, 4 east");
    await expectTurn(page, 0);

    await page.setViewportSize(PHONE_SIDEWAYS.viewport);
    await expect(page.locator(".caption")).toContainText("2 south, 4 east");
    await afterFrames(page);
    await afterReading(page);
    const again = await centreOf(page, 10, 6);
    await page.touchscreen.tap(again.x, again.y);
    await expectTurn(page, 1);
    await expect(page.locator("#log")).toContainText("firebolt");
  });

  test("a step into a question presses nothing in it, and leaves the hero in sight", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await loadCrowdedRoom(page);
    await page.getByRole("button", { name: "Move East" }).tap();
    await expect(page.getByRole("dialog", { name: /^Step into/ })).toBeVisible();
    const question = await page.getByRole("dialog").boundingBox();
    const hero = await centreOf(page, 6, 4);
    expect(question.y + question.height).toBeLessThan(hero.y);
    await press(page, "Cancel");
    await expectTurn(page, 0);
  });
});
