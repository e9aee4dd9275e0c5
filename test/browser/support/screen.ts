/** The play screen as an eye and a finger meet it. */
import type { Locator, Page } from "@playwright/test";
import type { Point } from "../../../src/grid/point";
import { expect, readMap } from ".";

export function key(page: Page, name: string): Locator {
  return page.getByRole("button", { name: new RegExp(`^${name}`) });
}

export async function centreOf(page: Page, x: number, y: number): Promise<Point> {
  const { rows } = await readMap(page);
  const box = await page.locator("#map [data-row]").nth(y).boundingBox();
  return { x: box.x + (box.width / rows[0].length) * (x + 0.5), y: box.y + box.height / 2 };
}

export async function middleOf(part: Locator): Promise<Point> {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function expectHeroAt(page: Page, x: number, y: number): Promise<void> {
  await expect.poll(() => readMap(page)).toMatchObject({ x, y });
}

/** By then the page has measured itself, and fitted its text to what it found. */
export function afterFrames(page: Page): Promise<unknown> {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** As a player would, lets a moment pass in which to read what the last tap did. */
export function afterReading(page: Page): Promise<void> {
  return page.locator("body[data-unread], .tap-shield").first().waitFor({ state: "detached" });
}

/** What keeps each of these tiles from being seen, in words. By default it is the hero's. */
export function hiddenTiles(page: Page, tiles?: readonly Point[]): Promise<string[]> {
  return page.evaluate((tiles) => {
    const map = document.querySelector("#map");
    const frame = map.getBoundingClientRect();
    const cards = [...document.querySelectorAll("#hint, .caption, #moment p, .key, #log")];
    return (tiles ?? [{ x: Number(map.dataset.x), y: Number(map.dataset.y) }]).flatMap(
      ({ x, y }) => {
        const row = map.querySelector(`[data-row="${y}"]`).getBoundingClientRect();
        const [left, right] = [x, x + 1].map((column) => row.left + column * row.height);
        const isInside =
          left >= frame.left &&
          right <= frame.right &&
          row.top >= frame.top &&
          row.bottom <= frame.bottom;
        const over = cards.filter((card) => {
          const box = card.getBoundingClientRect();
          return (
            box.left < right && box.right > left && box.top < row.bottom && box.bottom > row.top
          );
        });
        const faults = over.map((card) => `under ${card.id || card.className}`);
        return (isInside ? faults : ["off the screen"]).map((fault) => `${x},${y} is ${fault}`);
      },
    );
  }, tiles);
}

/** The lines of the log that show, and any of them that are cut. `news` is the latest input's. */
export function readLog(page: Page) {
  return page.locator("#log").evaluate((log) => {
    const frame = log.getBoundingClientRect();
    const shown = (selector) => [...log.querySelectorAll(selector)].filter((li) => !li.hidden);
    const isCut = (item) => {
      const { top, bottom } = item.getBoundingClientRect();
      return top < frame.top - 1 || bottom > Math.min(frame.bottom, innerHeight) + 1;
    };
    return {
      news: shown(".fresh, .fresh ~ li").map((item) => item.textContent),
      cut: shown("li")
        .filter(isCut)
        .map((item) => item.textContent),
    };
  });
}

/** The foes in view whose rows show whole, and the number said to be left out. */
export function foesAccountedFor(page: Page): Promise<number> {
  return page.locator(".scene").evaluate((scene) => {
    const frame = scene.getBoundingClientRect();
    const listed = [...scene.querySelectorAll('[data-side="foe"]:not([data-form="none"])')].filter(
      (row) => {
        const { right, bottom } = row.getBoundingClientRect();
        return right <= frame.right + 1 && bottom <= frame.bottom + 1;
      },
    );
    const [, left = 0] = scene.querySelector("#unlisted").textContent.match(/(\d+) foe/) ?? [];
    return listed.length + Number(left);
  });
}
