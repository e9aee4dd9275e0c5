import type { Page, Worker } from "@playwright/test";
import { neighbours } from "../../src/grid/point";
import { IDLE_AFTER } from "../../src/render/life";
import { sceneSave } from "../ui/play/scene";
import { expect, PHONE, readMap, startRun, test } from "./support";
import { loadSave } from "./support/saves";

/** In pixels: how far the last character of the hero's row is from where its tile should be. */
function drift(page: Page): Promise<number> {
  return page.locator("#map").evaluate(async (map) => {
    await document.fonts.ready;
    const row = map.querySelector(`[data-row="${map.dataset.y}"]`);
    const { left, height } = row.getBoundingClientRect();
    const last = row.textContent.length - 1;
    const range = document.createRange();
    range.setStart(row.firstChild, last);
    range.setEnd(row.firstChild, last + 1);
    const indent = Number.parseFloat(getComputedStyle(row).textIndent);
    return Math.abs(range.getBoundingClientRect().left - indent - (left + last * height));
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

function fontStates(page: Page): Promise<string[]> {
  return page.evaluate(() => [...document.fonts].map(({ status }) => status));
}

function animations(page: Page): Promise<number> {
  return page.evaluate(() => document.getAnimations().length);
}

test("cells are square in the bundled font", async ({ page }) => {
  await startRun(page, { seed: "grid" });
  expect(await drift(page)).toBeLessThan(1);
  expect(await fontStates(page)).toEqual(["loaded", "unloaded"]);
});

test("the grid stays aligned when the font fails to load", async ({ page }) => {
  await page.route("**/*.woff2", (route) => route.abort());
  await startRun(page, { seed: "grid" });
  expect(await drift(page)).toBeLessThan(1);
  expect(await fontStates(page)).toEqual(["error", "unloaded"]);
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
