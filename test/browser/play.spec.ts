import type { Page } from "@playwright/test";
import { saveOf, sceneSave } from "../ui/play/scene";
import { aboutToWin, arrive, factionOf, send } from "../ui/play/war-scene";
import {
  expect,
  expectAccessible,
  PHONE,
  PHONE_SIDEWAYS,
  readMap,
  SMALL_PHONE,
  test,
} from "./support";
import { expectTurn, loadSave, press } from "./support/saves";
import { enterState, loadCrowdedRoom, PLAY_STATES } from "./support/stage";

const ROOM = `
  ############
  #..........#
  #...@....^.#
  #..........#
  ############`;

async function centreOf(page: Page, x: number, y: number) {
  const { rows } = await readMap(page);
  const box = await page.locator("#map [data-row]").nth(y).boundingBox();
  return { x: box.x + (box.width / rows[0].length) * (x + 0.5), y: box.y + box.height / 2 };
}

async function expectHeroAt(page: Page, x: number, y: number) {
  await expect.poll(() => readMap(page)).toMatchObject({ x, y });
}

async function chooseInSettings(page: Page, ...labels: string[]) {
  await enterState(page, PLAY_STATES.settings);
  for (const label of labels) await page.getByLabel(label).check();
  await page.keyboard.press("Escape");
}

for (const [theme, device] of [
  ["Torchlight", {}],
  ["High contrast", PHONE],
] as const) {
  test.describe(`in the ${theme} theme`, () => {
    test.use(device);
    test("axe finds no violation in any state of play", async ({ page }) => {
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

    test("nor at a staircase of the endless depths", async ({ page }) => {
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

/** What is wrong with the layout as it stands, in words. */
function layoutFaults(page: Page, leastTarget: number) {
  return page.evaluate((leastTarget) => {
    const faults: string[] = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    const map = document.querySelector("#map").getBoundingClientRect();
    const cell = document.querySelector("[data-row]").getBoundingClientRect().height;
    if (cell < 16 || map.width < 15 * cell || map.height < 13 * cell) {
      faults.push(`the map is ${map.width} by ${map.height} in cells of ${cell}`);
    }
    for (const button of document.querySelectorAll(".play button, header button")) {
      if (!button.checkVisibility() || button.closest("#inventory")) continue;
      const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
      const name = button.ariaLabel ?? button.textContent;
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      if (Math.min(width, height) < leastTarget - 0.01)
        faults.push(`${name} is ${width} by ${height}`);
      if (x < 0 || y < 0 || right > innerWidth || bottom > innerHeight)
        faults.push(`${name} is cut off`);
      if (!button.contains(onTop)) faults.push(`${name} is covered`);
      if (button.scrollWidth > button.clientWidth) faults.push(`${name} overflows`);
    }
    return faults;
  }, leastTarget);
}

async function expectFits(page: Page, sizes: number[][], leastTarget: number) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => layoutFaults(page, leastTarget), `${width}×${height}`).toEqual([]);
  }
}

test("the desktop layout fits", async ({ page }) => {
  await loadCrowdedRoom(page);
  const sizes = [
    [1920, 1080],
    [1280, 720],
    [1000, 620],
  ];
  await expectFits(page, sizes, 24);
});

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

  test("every size fits, for either hand and with the largest text", async ({ page }) => {
    const sizes = [PHONE, PHONE_SIDEWAYS, SMALL_PHONE].map(({ viewport }) =>
      Object.values(viewport),
    );
    sizes.push([568, 320], [390, 664], [820, 1180], [1180, 820]);
    await loadCrowdedRoom(page);
    await expectFits(page, sizes, 44);
    await chooseInSettings(page, "Left", "Huge");
    await expectFits(page, sizes, 44);
  });

  test("the front's line fits too, whole, in a clash", async ({ page }) => {
    const state = aboutToWin(arrive({ front: "execution" }));
    send(state, { type: "back", faction: factionOf(state, "holder").id, contract: false });
    send(state, { type: "signal" });
    await loadSave(page, await saveOf(state));
    await chooseInSettings(page, "Huge");
    for (const size of [
      [320, 568],
      [390, 664],
      [390, 750],
      [568, 320],
      [844, 390],
      [1180, 820],
    ]) {
      await expectFits(page, [size], 44);
      await expect(page.locator("#front")).toBeInViewport({ ratio: 1 });
    }
  });

  test("nothing to press lies under a notch or the home bar", async ({ page, context }) => {
    await loadCrowdedRoom(page);
    const session = await context.newCDPSession(page);
    const phones = [
      [375, 812, { top: 50, right: 0, bottom: 34, left: 0 }],
      [812, 375, { top: 0, right: 50, bottom: 21, left: 50 }],
    ] as const;
    for (const [width, height, insets] of phones) {
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await expectFits(page, [[width, height]], 44);
      for (const keys of [PLAY_STATES.help, PLAY_STATES.hazard]) {
        await enterState(page, keys);
        for (const part of await page.locator("dialog, .pad, .actions, #stats").all()) {
          const box = await part.boundingBox();
          expect(box.x).toBeGreaterThanOrEqual(insets.left);
          expect(box.y).toBeGreaterThanOrEqual(insets.top);
          expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
          expect(box.y + box.height).toBeLessThanOrEqual(height - insets.bottom);
        }
        await page.keyboard.press("Escape");
      }
    }
  });

  test("on a tablet, a full hotbar leaves the inventory in sight", async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await loadCrowdedRoom(page);
    await expect(page.getByRole("button", { name: /^Poison/ })).toBeInViewport();
    await expect(page.locator("#inventory ul").last().locator("li").first()).toBeInViewport();
  });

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
    await page.getByRole("button", { name: /^Fireball/ }).tap();
    const floor = await centreOf(page, 10, 3);
    await page.touchscreen.tap(floor.x, floor.y);
    await expect(page.locator(".caption")).toContainText("1 north, 4 east");
    await expectTurn(page, 0);

    await page.setViewportSize(PHONE_SIDEWAYS.viewport);
    await expect(page.locator(".caption")).toContainText("1 north, 4 east");
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const again = await centreOf(page, 10, 3);
    await page.touchscreen.tap(again.x, again.y);
    await expectTurn(page, 1);
    await expect(page.locator("#log")).toContainText("fireball");
  });

  test("the hotbar pages, and a step into a dialog presses nothing in it", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await loadCrowdedRoom(page);
    await page.getByRole("button", { name: /^More/ }).tap();
    await expect(page.getByRole("button", { name: /^Poison/ })).toBeVisible();
    await page.getByRole("button", { name: "Move East" }).tap();
    await expect(page.getByRole("dialog", { name: /^Step into/ })).toBeVisible();
    const question = await page.getByRole("dialog").boundingBox();
    const hero = await centreOf(page, 6, 4);
    expect(question.y + question.height).toBeLessThan(hero.y);
    await press(page, "Cancel");
    await expectTurn(page, 0);
  });
});
