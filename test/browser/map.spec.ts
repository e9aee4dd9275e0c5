import type { Page } from "@playwright/test";
import { expect, readMap, startRun, test } from "./support";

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
  expect(await fontStates(page)).toEqual(["loaded", "loaded"]);
});

test("the grid stays aligned when the font fails to load", async ({ page }) => {
  await page.route("**/*.woff2", (route) => route.abort());
  await startRun(page, { seed: "grid" });
  expect(await drift(page)).toBeLessThan(1);
  expect(await fontStates(page)).toEqual(["error", "error"]);
});

test("a step glides, and then the page comes to rest", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await startRun(page, { seed: "grid" });
  await page.evaluate(() =>
    addEventListener("transitionrun", () => document.body.classList.add("glided")),
  );
  await takeStep(page);
  await expect(page.locator("body")).toHaveClass(/glided/);
  await expect.poll(() => animations(page)).toBe(0);
});

test("with reduced motion nothing is animated", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    for (const type of ["transitionrun", "animationstart"]) {
      addEventListener(type, () => document.body.classList.add("glided"));
    }
  });
  await startRun(page, { seed: "grid" });
  await takeStep(page);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  await expect(page.locator("body")).not.toHaveClass(/glided/);
});
