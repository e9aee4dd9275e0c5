/** Players with no bot behind them, who go only by what one channel of the page tells them. */
import type { Page } from "@playwright/test";
import { expect, expectScreen, SMALL_PHONE, SOAK, test } from "./support";

import { chooseByKeys, LONG_PLAY } from "./support/keys";
import { afterReading } from "./support/screen";

const DECLINE = /^(Keep out|Later)/;
const HELD_UP = /no safe way|bars the way|stop short/;

/** On gentle, a fighter gets to level 3 of this dungeon by only attacking, exploring and waiting. */
const SEED = "newcomer 3";
const MOST_INPUTS = 260;

test.use(LONG_PLAY);

/** Begins on a seed that forgives simple play, and gives `act` inputs until it says it is done. */
async function expectToReachLevel3(
  page: Page,
  begin: (seed: string) => Promise<void>,
  act: () => Promise<"acted" | "done">,
) {
  await page.goto("./");
  await begin(SEED);
  await expectScreen(page, "game");
  for (let left = MOST_INPUTS; left > 0; left--) {
    await page.waitForFunction(() => document.querySelector('[aria-busy="false"]'));
    if ((await act()) === "done") break;
  }
  await expect(page.locator("#map")).toHaveAttribute("data-depth", "3");
}

/** What shows on the screen, and where its buttons are. */
function glance(page: Page) {
  return page.evaluate(() => {
    const text = (selector) => document.querySelector(selector).textContent;
    const buttons = [...document.querySelectorAll(".actions button, .pad button")].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [button.ariaLabel ?? button.firstChild.textContent, [x + width / 2, y + height / 2]];
    });
    return {
      depth: text("#depth"),
      said: text("#log li:last-child"),
      seesStairs: text("#map").includes(">"),
      seesFoe: document.querySelector(".creatures .foe") !== null,
      hasDialog: document.querySelector("dialog") !== null,
      buttons: Object.fromEntries(buttons),
    };
  });
}

test.describe("on a phone", () => {
  test.use(SMALL_PHONE);

  test("from the menu to level 3 by touch alone", SOAK, async ({ page }) => {
    async function begin(seed: string) {
      await page.getByRole("button", { name: "New game" }).tap();
      await page.getByLabel("Seed").tap();
      await page.keyboard.insertText(seed);
      await page.getByRole("button", { name: "Start" }).tap();
    }

    await expectToReachLevel3(page, begin, async () => {
      const { depth, said, seesStairs, seesFoe, hasDialog, buttons } = await glance(page);
      if (depth.endsWith("3 of 10")) return "done";
      if (hasDialog) {
        const answer = page
          .locator("dialog .option")
          .or(page.getByRole("button", { name: DECLINE }));
        await answer.first().tap();
        return "acted";
      }
      const wishes = [HELD_UP.test(said) && "Wait", seesFoe && "Attack", seesStairs && "Stairs"];
      // As a player would, it lets the button that it last pressed finish changing.
      await page.locator(".tap-shield").waitFor({ state: "detached" });
      const wish = wishes.find((name) => buttons[name]) ?? "Explore";
      if (wish === "Stairs") await afterReading(page);
      const [x, y] = buttons[wish];
      await page.touchscreen.tap(x, y);
      return "acted";
    });
  });
});

test("from the menu to level 3 by the accessible text alone", SOAK, async ({ page }) => {
  const { keyboard } = page;

  async function begin(seed: string) {
    await page.getByRole("button", { name: "New game" }).press("Enter");
    await page.getByRole("textbox", { name: "Seed" }).pressSequentially(seed);
    await keyboard.press("Enter");
  }

  await expectToReachLevel3(page, begin, async () => {
    const heard = await page.locator("#announcer").textContent();
    if ((await page.getByRole("dialog").count()) > 0) {
      const isTalent = await page.getByRole("dialog", { name: "Choose a talent" }).count();
      for (const key of isTalent ? ["ArrowDown", "Enter"] : ["Escape"]) await keyboard.press(key);
      return "acted";
    }
    if (HELD_UP.test(heard)) {
      await keyboard.press("Space");
      return "acted";
    }
    if (!heard.includes("no foe in view")) {
      await keyboard.press("f");
      return "acted";
    }

    await keyboard.press("l");
    const nearby = await page.getByRole("dialog", { name: "Nearby" }).ariaSnapshot();
    if (nearby.includes("Dungeon level 3.")) return "done";
    if (/button "Stairs down, \d+ \w+/.test(nearby)) await chooseByKeys(page, "Stairs down");
    else {
      await keyboard.press("Escape");
      await keyboard.press("e");
    }
    return "acted";
  });
});
