/** What must be in sight and in reach, on screens of every size. */
import type { Page } from "@playwright/test";
import { addMonster } from "../../src/engine/rules/presence";
import { createWorld } from "../../src/engine/world/world";
import { disc } from "../../src/grid/point";
import { carrying, saveOf, sceneSave } from "../ui/play/scene";
import { aboutToWin, arrive, content, factionOf, send } from "../ui/play/war-scene";
import { expect, expectScreen, PHONE, SOAK, startRun, test } from "./support";
import { loadSave, presetSettings, waitAndDie } from "./support/saves";
import {
  afterFrames,
  afterReading,
  centreOf,
  foesAccountedFor,
  hiddenTiles,
  key,
  readLog,
} from "./support/screen";
import { enterState, loadCrowdedRoom, PLAY_STATES, studyLongestNames } from "./support/stage";

const PHONES = [
  [390, 750],
  [390, 664],
  [360, 640],
  [320, 568],
  [844, 390],
  [667, 375],
  [568, 320],
];
const TABLETS = [
  [820, 1180],
  [1180, 820],
];

const HALL = `
  #############
  #...........#
  #...........#
  #..@R.......#
  #...........#
  #...........#
  #############`;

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
    const isWithin = (inner, outer) =>
      inner.left >= outer.left - 0.5 &&
      inner.right <= outer.right + 0.5 &&
      inner.top >= outer.top - 0.5 &&
      inner.bottom <= outer.bottom + 0.5;
    for (const button of document.querySelectorAll(".play button, header button")) {
      if (!button.checkVisibility() || button.closest("#inventory")) continue;
      const box = button.getBoundingClientRect();
      const { x, y, width, height } = box;
      const name = button.ariaLabel ?? button.textContent;
      if (Math.min(width, height) < leastTarget - 0.01)
        faults.push(`${name} is ${width} by ${height}`);
      if (!isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight)))
        faults.push(`${name} is cut off`);
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      if (!button.contains(under.find((each) => !each.matches(".tap-shield"))))
        faults.push(`${name} is covered`);
      for (const label of button.querySelectorAll(".name, small:not(:empty), #front")) {
        if (!isWithin(label.getBoundingClientRect(), box)) faults.push(`${name} overflows`);
      }
    }
    for (const bar of document.querySelectorAll(".bar, .bar-label")) {
      if (bar.scrollWidth > bar.clientWidth + 1) faults.push(`${bar.textContent} is cut short`);
    }
    return faults;
  }, leastTarget);
}

/** A card must end between two lines, and say so if it goes on. */
function howItIsCut(card: Element) {
  const lines = card.clientHeight / Number.parseFloat(getComputedStyle(card).lineHeight);
  const saysMore = getComputedStyle(card, "::after").opacity === "1";
  return [
    Math.abs(lines - Math.round(lines)) > 0.1 && "through a line",
    saysMore !== card.scrollHeight > card.clientHeight + 4 && "with the wrong sign",
  ].filter(Boolean);
}

async function atEachSize(page: Page, sizes: number[][], check: (size: string) => Promise<void>) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await afterFrames(page);
    await check(`${width}×${height}`);
  }
}

async function expectFits(page: Page, sizes: number[][], leastTarget: number) {
  await afterReading(page);
  await atEachSize(page, sizes, async (size) => {
    expect.soft(await layoutFaults(page, leastTarget), size).toEqual([]);
    expect.soft((await readLog(page)).cut, size).toEqual([]);
  });
}

test("the desktop layout fits, and a short window keeps it", async ({ page }) => {
  await loadCrowdedRoom(page);
  const sizes = [
    [1920, 1080],
    [1000, 620],
    [1366, 600],
  ];
  await expectFits(page, sizes, 24);
  for (const part of ["header h1", "footer", "#inventory", "#things li:first-child"]) {
    await expect(page.locator(part)).toBeInViewport();
  }
  await expect(key(page, "Move North")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new player's map has 55% of the screen, with the hint off it", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 750 });
    await startRun(page, { seed: "room" });
    await afterFrames(page);
    const [map, hint, row] = await Promise.all(
      ["#map", "#hint", '[data-row="0"]'].map((part) => page.locator(part).boundingBox()),
    );
    expect(map.width * map.height).toBeGreaterThanOrEqual(0.55 * 390 * 750);
    expect(row.height).toBeGreaterThanOrEqual(18);
    expect(hint.y).toBeGreaterThanOrEqual(map.y + map.height);
    await expect(page.locator("#depth")).toContainText("1 of 10");

    await page.locator("#hint").tap();
    await expect(page.locator("#hint")).toBeHidden();
    await expect(page.locator("#map")).toHaveAttribute("data-turn", "0");
  });

  test("every size fits, with the life potion one tap away", async ({ page }) => {
    await loadCrowdedRoom(page);
    await expectFits(page, [...PHONES, ...TABLETS], 44);
    for (const name of ["Life", "Mana", "Fire ", "Poison"]) {
      await expect(key(page, name)).toBeInViewport({ ratio: 1 });
    }
  });

  test(
    "so do the longest spells and a clash, with the largest text, for the left hand",
    SOAK,
    async ({ page }) => {
      const state = aboutToWin(arrive({ front: "execution" }));
      state.hero.level = 9;
      studyLongestNames(state);
      send(state, { type: "swear", faction: factionOf(state, "holder").id });
      send(state, { type: "signal" });
      await presetSettings(page, { textSize: "huge", handedness: "left" });
      await loadSave(page, await saveOf(state));
      await page.locator('#map[aria-busy="false"]').waitFor();
      if (await page.locator("dialog").count()) await page.keyboard.press("Escape");
      await expectFits(page, [...PHONES, ...TABLETS], 44);
      await atEachSize(page, PHONES, async () => {
        for (const part of ["#depth", "#oaths .glyph", "#front"]) {
          await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
        }
      });
    },
  );

  test("in a crowd every foe is accounted for, and aiming hides nothing", async ({ page }) => {
    const target = { x: 9, y: 3 };
    const change = (state) => {
      const world = createWorld(state, content);
      for (const at of disc(target, 2))
        addMonster(world, content.monsters.get("goblin_archer"), at, {});
      state.level.monsters[0].conditions = [
        { kind: "exposed", turns: 2, strength: 0, maker: null, culprit: null },
      ];
      carrying("exploding_potion")(state);
    };
    await presetSettings(page, { textSize: "huge" });
    await loadSave(page, await sceneSave(HALL, { change }));
    const foes = await page.locator('#in-view [data-side="foe"]').count();
    expect(foes).toBeGreaterThan(12);
    const boss = page.locator("#in-view li", { hasText: "Old Tallow" });
    await expect(boss).toContainText(/Old Tallow.*exposed 2/);
    await atEachSize(page, PHONES, async (size) => {
      await expect.poll(() => foesAccountedFor(page), size).toBe(foes);
      for (const row of [boss, page.locator("#in-view .target")]) {
        await expect(row, size).not.toHaveAttribute("data-form", "none");
        await expect(row.locator(".glyph")).toBeInViewport({ ratio: 1 });
      }
    });

    await key(page, "Fire ").tap();
    await page.setViewportSize(PHONE.viewport);
    await afterFrames(page);
    const { x, y } = await centreOf(page, target.x - 1, target.y);
    await page.touchscreen.tap(x, y);
    await atEachSize(page, PHONES, async (size) => {
      const area = disc({ ...target, x: target.x - 1 }, 1.5);
      expect(await hiddenTiles(page, [{ x: 3, y: 3 }, ...area]), size).toEqual([]);
      await expect(page.locator("#forecast h2")).toBeInViewport({ ratio: 1 });
      expect(await page.locator(".caption").evaluate(howItIsCut), size).toEqual([]);
    });
  });

  test("a boss's card opens on its heaviest attack, wherever the last was scrolled to", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await loadSave(page, await sceneSave(HALL));
    const card = page.locator(".caption");
    await key(page, "Look").tap();
    await card.evaluate((element) => element.scrollTo(0, 9999));
    expect(await card.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
    await enterState(page, ["ArrowLeft", "ArrowRight"]);
    await expect(card.getByRole("heading")).toBeInViewport({ ratio: 1 });
    await expect(card.getByText(/cleaver/i).first()).toBeInViewport({ ratio: 1 });
  });

  test("a dialog says that there is more below for as long as there is", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await loadCrowdedRoom(page);
    const cue = () =>
      page.locator("dialog").evaluate((dialog) => getComputedStyle(dialog, "::after").opacity);
    await enterState(page, PLAY_STATES.help);
    await expect.poll(cue).toBe("1");
    await page.locator(".dialog-body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
    await expect.poll(cue).toBe("0");
    await enterState(page, ["Escape", ...PLAY_STATES.hazard]);
    await expect.poll(cue).toBe("0");
  });

  test("with the largest text, the choices after a defeat are in sight", SOAK, async ({ page }) => {
    const change = ({ hero }) => {
      hero.conditions = [{ kind: "poisoned", turns: 5, strength: 200, maker: null, culprit: null }];
    };
    await presetSettings(page, { textSize: "huge" });
    await loadSave(page, await sceneSave("####\n#@.#\n####", { health: 1, change }));
    await waitAndDie(page);
    await expectScreen(page, "defeat");
    await atEachSize(page, [...PHONES, [1280, 800]], async () => {
      for (const choice of await page.locator(".ending-choices button").all()) {
        await expect(choice).toBeInViewport({ ratio: 1 });
      }
    });
  });

  test(
    "with the largest text, the log's count grows too, and no button breaks a word",
    SOAK,
    async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await presetSettings(page, { textSize: "huge" });
      await loadCrowdedRoom(page);
      const sizeOf = (part) =>
        page.locator(part).evaluate((each) => getComputedStyle(each).fontSize);
      expect(await sizeOf(".history")).toBe(await sizeOf("#log"));
      await enterState(page, PLAY_STATES.bag);
      const narrowest = await page
        .locator("dialog .things button")
        .first()
        .evaluate((button) => {
          button.style.cssText = "display: block; width: min-content; white-space: normal";
          button.textContent = "Dismiss";
          return button.clientWidth / Number.parseFloat(getComputedStyle(button).fontSize);
        });
      expect(narrowest).toBeGreaterThan(0.6 * "Dismiss".length);
    },
  );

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

  test("on a tablet, a full hotbar leaves the inventory in sight", SOAK, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await loadCrowdedRoom(page);
    await expect(key(page, "Poison")).toBeInViewport();
    await expect(page.locator("#inventory ul").last().locator("li").first()).toBeInViewport();
  });
});
