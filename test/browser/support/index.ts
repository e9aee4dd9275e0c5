/** Browser tests take `test` and `expect` from here, so that any uncaught error fails them. */
import { createRequire } from "node:module";
import { test as base, expect, type Page } from "@playwright/test";
import type axe from "axe-core";

export { expect };

export const test = base.extend({
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on("weberror", (event) => errors.push(event.error().stack ?? event.error().message));
    await use(context);
    expect(errors, "uncaught errors in the page").toEqual([]);
  },
});

/** Leaves a test to `npm run soak`: one that is slow, or that tries a rare case. */
export const SOAK = { tag: "@soak" };

const TOUCH = { hasTouch: true, isMobile: true };

/** For `test.use`. */
export const PHONE = { ...TOUCH, viewport: { width: 390, height: 844 } };
export const PHONE_SIDEWAYS = { ...TOUCH, viewport: { width: 844, height: 390 } };
export const SMALL_PHONE = { ...TOUCH, viewport: { width: 320, height: 568 } };

export async function expectScreen(page: Page, screen: string): Promise<void> {
  await expect(page.locator("body")).toHaveAttribute("data-screen", screen);
}

/** Starts a run by a link, as in `startRun(page, { class: "wizard", seed: "moss" })`. */
export async function startRun(page: Page, query: Record<string, string>): Promise<void> {
  await page.goto(`./?${new URLSearchParams(query)}`);
  await expectScreen(page, "game");
  await expect(page.locator("#map")).toHaveAttribute("data-turn", /\d/);
}

/** The map's attributes and its rows of text. */
export function readMap(page: Page) {
  return page.locator("#map").evaluate((map) => ({
    turn: Number(map.dataset.turn),
    depth: Number(map.dataset.depth),
    x: Number(map.dataset.x),
    y: Number(map.dataset.y),
    source: map.dataset.source,
    rows: [...map.querySelectorAll("[data-row]")].map((row) => row.textContent ?? ""),
  }));
}

declare global {
  interface Window {
    axe: typeof axe;
  }
}

/** Fails on any violation that axe-core finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
    });
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}
