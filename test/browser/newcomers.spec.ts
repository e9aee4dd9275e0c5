/** Players with no bot behind them, who go only by what one channel of the page tells them. */
import type { Page } from "@playwright/test";
import { expect, expectScreen, PHONE, test } from "./support";
import { chooseByKeys } from "./support/keys";

const MOST_SEEDS = 6;
const MOST_INPUTS = 250;

test.use({ reducedMotion: "reduce" });

function untilIdle(page: Page) {
  return page.waitForSelector('[aria-busy="false"]', { state: "attached" });
}

/** Such a player may die or get stuck, as anyone may. Then they start again on another seed. */
async function reachLevel3(
  page: Page,
  begin: (seed: string) => Promise<void>,
  act: () => Promise<"goOn" | "reached" | "lost">,
) {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    await page.goto("./");
    await begin(`newcomer ${attempt}`);
    await expectScreen(page, "game");
    for (let inputs = 0; inputs < MOST_INPUTS; inputs++) {
      await untilIdle(page);
      const outcome = await act();
      if (outcome === "lost") break;
      if (outcome === "reached")
        return expect(page.locator("#map")).toHaveAttribute("data-depth", "3");
    }
  }
  throw new Error(`Level 3 was not reached on any of ${MOST_SEEDS} seeds.`);
}

const STUCK = /no safe way|lies behind/;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("from the menu to level 3 by touch alone", async ({ page }) => {
    const button = (name: string) => page.getByRole("button", { name, exact: true });

    async function begin(seed: string) {
      await button("New game").tap();
      await page.getByLabel("Seed").tap();
      await page.keyboard.insertText(seed);
      await button("Start").tap();
    }

    await reachLevel3(page, begin, async () => {
      const seen = await page.evaluate(() => ({
        depth: document.querySelector("#depth").textContent,
        hasEnded: document.body.dataset.screen !== "game",
        hasDialog: document.querySelector("dialog") !== null,
        hasFoe: document.querySelector(".creatures .foe") !== null,
        offered: document.querySelector(".actions").textContent,
        map: document.querySelector("#map").textContent,
        said: document.querySelector("#log li:last-child").textContent,
      }));
      if (seen.depth.endsWith("3")) return "reached";
      if (seen.hasEnded || STUCK.test(seen.said)) return "lost";
      if (seen.hasDialog) await page.locator("dialog .option").first().tap();
      else if (seen.offered.includes("Heal")) await button("Heal").tap();
      else if (seen.hasFoe) await button("Attack").tap();
      else if (seen.map.includes(">") && seen.offered.includes("Stairs"))
        await button("Stairs").tap();
      else await button("Explore").tap();
      return "goOn";
    });
  });
});

test("from the menu to level 3 by the accessible text alone", async ({ page }) => {
  const { keyboard } = page;

  async function begin(seed: string) {
    await page.getByRole("button", { name: "New game" }).press("Enter");
    await page.getByRole("textbox", { name: "Seed" }).pressSequentially(seed);
    await keyboard.press("Enter");
  }

  await reachLevel3(page, begin, async () => {
    const heard = await page.locator("#announcer").textContent();
    if (/You die|killed by/i.test(heard) || STUCK.test(heard)) return "lost";
    const dialog = page.getByRole("dialog");
    if ((await dialog.count()) > 0) {
      await keyboard.press("ArrowDown");
      await keyboard.press("Enter");
      return "goOn";
    }

    await keyboard.press("l");
    const nearby = await page.getByRole("dialog", { name: "Nearby" }).ariaSnapshot();
    if (nearby.includes("Dungeon level 3.")) return "reached";
    const hasFoe = nearby.includes('heading "Foes"');
    if (!hasFoe && /button "Stairs down, \d+ \w+/.test(nearby)) {
      await chooseByKeys(page, "Stairs down");
      return "goOn";
    }
    await keyboard.press("Escape");
    const isHurt = Number(nearby.match(/Health (\d+) of/)[1]) < 350;
    if (isHurt && !heard.includes("slot is empty")) await keyboard.press("6");
    else await keyboard.press(hasFoe ? "f" : "e");
    return "goOn";
  });
});
