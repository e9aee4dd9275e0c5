import type { Page, Worker } from "@playwright/test";
import { neighbours } from "../../src/grid/point";
import { IDLE_AFTER } from "../../src/render/life";
import { sceneSave } from "../ui/play/scene";
import { expect, PHONE, readMap, startRun, test } from "./support";
import { loadSave } from "./support/saves";

/** In tiles: how far, at most, the middle of any glyph in the rows is from the middle of its tile. */
function drift(page: Page): Promise<number> {
  return page.locator("#map").evaluate(async (map) => {
    await document.fonts.ready;
    const range = document.createRange();
    const drifts = [...map.querySelectorAll("[data-row]")].flatMap((row) => {
      const { left, height: cell } = row.getBoundingClientRect();
      const { writingMode, letterSpacing } = getComputedStyle(row);
      const spacing = writingMode === "horizontal-tb" ? Number.parseFloat(letterSpacing) : 0;
      return [...row.textContent.matchAll(/\S/g)].map(({ index }) => {
        range.setStart(row.firstChild, index);
        range.setEnd(row.firstChild, index + 1);
        const box = range.getBoundingClientRect();
        return Math.abs((box.left + (box.width - spacing) / 2 - left) / cell - index - 0.5);
      });
    });
    return Math.max(...drifts);
  });
}

/** Takes one step, in whichever direction there is floor. */
async function takeStep(page: Page): Promise<void> {
  const { rows, x, y, turn } = await readMap(page);
  const ways = {
    ArrowUp: rows[y - 1][x],
    ArrowDown: rows[y + 1][x],
    ArrowLeft: rows[y][x - 1],
    ArrowRight: rows[y][x + 1],
  };
  await page.keyboard.press(Object.keys(ways).find((key) => ways[key] === "."));
  await expect(page.locator("#map")).toHaveAttribute("data-turn", String(turn + 1));
}

function animations(page: Page): Promise<number> {
  return page.evaluate(() => document.getAnimations().length);
}

test("glyphs stay on their tiles at any zoom, and in a font that the browser imposes", async ({
  page,
}) => {
  await startRun(page, { seed: "grid" });
  for (const key of ["-", "-", "+", "+", "+"]) {
    await page.keyboard.press(key);
    expect(await drift(page)).toBeLessThan(0.06);
  }
  await expect(page.locator("#map .proportional")).toHaveCount(0);

  await page.addStyleTag({ content: "* { font-family: serif !important }" });
  await takeStep(page);
  await expect.poll(() => drift(page)).toBeLessThan(0.06);
});

test("the grid stays aligned when the fonts fail to load", async ({ page }) => {
  await page.route("**/*.woff2", (route) => route.abort());
  await startRun(page, { seed: "grid" });
  expect(await drift(page)).toBeLessThan(0.06);
});

/** As a browser translates: it swaps each text for elements of its own, where the page allows it. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const parent of document.querySelectorAll<HTMLElement>("body *")) {
      for (const text of [...parent.childNodes]) {
        if (!parent.translate || !(text instanceof Text) || !text.data.trim()) continue;
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    }
  });
}

test("terrain and figures keep up with the game when the browser translates the page", async ({
  page,
}) => {
  const makeGold = ({ level }) => Object.assign(level.items[0], { item: "gold", count: 12 });
  await loadSave(page, await sceneSave("######\n#@!..#\n######", { change: makeGold }));
  await translate(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#map [data-row]").nth(1)).toHaveText("#....#");
  await expect(page.locator("#stats")).toContainText("Gold 12");
});

/** Marks the body when anything is animated. */
async function watchMotion(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const note = () => document.body.classList.add("moved");
    for (const type of ["transitionrun", "animationstart"]) addEventListener(type, note);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      note();
      this.classList.add("animated");
      return animate.apply(this, details);
    };
  });
}

/** Whether the worker asks for any frame of its own: each request gets the next number. */
async function isStirring(worker: Worker): Promise<boolean> {
  const latestFrame = () => worker.evaluate(() => requestAnimationFrame(() => {}));
  const before = await latestFrame();
  await worker.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  return (await latestFrame()) > before + 2;
}

test("the map glides and stirs, but not while the tab is hidden or the player is idle", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await watchMotion(page);
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    startRun(page, { seed: "grid" }),
  ]);
  const stirring = () => expect.poll(() => isStirring(worker));
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await stirring().toBe(true);
  await setHidden(true);
  await stirring().toBe(false);
  await setHidden(false);
  await stirring().toBe(true);

  await page.clock.fastForward(IDLE_AFTER);
  await stirring().toBe(false);
  await expect.poll(() => animations(page)).toBe(0);

  await takeStep(page);
  await expect(page.locator('.actor.animated:has([data-side="hero"])')).toBeAttached();
  await stirring().toBe(true);
});

test("with reduced motion nothing is animated", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await watchMotion(page);
  await startRun(page, { seed: "grid" });
  await takeStep(page);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await expect(page.locator("body")).not.toHaveClass(/moved/);
  expect(page.workers()).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Puts a hard-hitting ghoul on each side of the hero. */
  function surround(state): void {
    const [first] = state.level.monsters;
    state.level.monsters = neighbours(state.hero).map((at) => ({
      ...structuredClone(first),
      ...at,
      kind: "ghoul",
      id: state.nextId++,
    }));
  }

  test("no figure on the map covers a creature or another figure", async ({ page }) => {
    await loadSave(
      page,
      await sceneSave("#######\n#.....#\n#..O..#\n#..@..#\n#.....#\n#.....#\n#######", {
        change: surround,
      }),
    );
    await page.keyboard.press("f");
    await expect(page.locator("#map .map-tag:not([hidden])")).toHaveCount(6);
    const boxes = await page.locator("#map :is(.map-tag, .figure)").evaluateAll((all) =>
      all.map((each) => {
        const box = each.getBoundingClientRect();
        const isBare = getComputedStyle(each).backgroundColor === "rgba(0, 0, 0, 0)";
        if (!isBare) return box.toJSON();
        const label = getComputedStyle(each, "::after");
        const width = Number.parseFloat(label.width) * new DOMMatrix(label.transform).a;
        const height = Number.parseFloat(label.height);
        return new DOMRect(box.x + (box.width - width) / 2, box.y, width, height).toJSON();
      }),
    );
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    expect(boxes.filter(({ width, height }) => !(width > 8 && height > 8))).toEqual([]);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });
});
