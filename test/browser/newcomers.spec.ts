/** Players with no bot behind them, who go only by what one channel of the page tells them. */
import type { Page } from "@playwright/test";
import { expect, expectScreen, PHONE, test } from "./support";
import { chooseByKeys } from "./support/keys";

const MOST_SEEDS = 8;
const MOST_INPUTS = 400;
/** Gas and fire pass, but a barricade does not. */
const MOST_WAITS = 20;
const HELD_UP = /no safe way|lies behind|stop short/;

test.use({ reducedMotion: "reduce" });

type Outcome = "acted" | "waited" | "reached" | "died";

async function getsThere(page: Page, act: () => Promise<Outcome>): Promise<boolean> {
  let waits = 0;
  for (let inputs = 0; inputs < MOST_INPUTS && waits < MOST_WAITS; inputs++) {
    await page.waitForFunction(() => document.querySelector('[aria-busy="false"]'));
    const outcome = await act();
    if (outcome === "reached" || outcome === "died") return outcome === "reached";
    if (outcome === "waited") waits++;
  }
  return false;
}

/** Such a player may die or get stuck, as anyone may. Then they start again on another seed. */
async function expectToReachLevel3(
  page: Page,
  begin: (seed: string) => Promise<void>,
  act: () => Promise<Outcome>,
) {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    await page.goto("./");
    await begin(`newcomer ${attempt}`);
    await expectScreen(page, "game");
    if (await getsThere(page, act)) break;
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
      hasEnded: document.body.dataset.screen !== "game",
      buttons: Object.fromEntries(buttons),
    };
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("from the menu to level 3 by touch alone", async ({ page }) => {
    test.slow();
    async function begin(seed: string) {
      await page.getByRole("button", { name: "New game" }).tap();
      await page.getByLabel("Seed").tap();
      await page.keyboard.insertText(seed);
      await page.getByRole("button", { name: "Start" }).tap();
    }

    await expectToReachLevel3(page, begin, async () => {
      const { depth, said, seesStairs, seesFoe, hasDialog, hasEnded, buttons } = await glance(page);
      if (depth.endsWith("3")) return "reached";
      if (hasEnded) return "died";
      if (hasDialog) {
        await page.locator("dialog .option").first().tap();
        return "acted";
      }
      const isHeldUp = HELD_UP.test(said);
      const wishes = ["Heal", isHeldUp && "Wait", seesFoe && "Attack", seesStairs && "Stairs"];
      const [x, y] = buttons[wishes.find((name) => buttons[name]) ?? "Explore"];
      await page.touchscreen.tap(x, y);
      return isHeldUp ? "waited" : "acted";
    });
  });
});

test("from the menu to level 3 by the accessible text alone", async ({ page }) => {
  test.slow();
  const { keyboard } = page;

  async function begin(seed: string) {
    await page.getByRole("button", { name: "New game" }).press("Enter");
    await page.getByRole("textbox", { name: "Seed" }).pressSequentially(seed);
    await keyboard.press("Enter");
  }

  await expectToReachLevel3(page, begin, async () => {
    const heard = await page.locator("#announcer").textContent();
    if (/You die|killed by/i.test(heard)) return "died";
    if ((await page.getByRole("dialog").count()) > 0) {
      await page.getByRole("dialog", { name: "Choose a talent" }).waitFor();
      await keyboard.press("ArrowDown");
      await keyboard.press("Enter");
      return "acted";
    }
    if (HELD_UP.test(heard)) {
      await keyboard.press("Space");
      return "waited";
    }
    // Blows are being traded: there is no need to look round.
    if (/ you for \d+.* Health [4-9]\d\d\./.test(heard)) {
      await keyboard.press("f");
      return "acted";
    }

    await keyboard.press("l");
    const nearby = await page.getByRole("dialog", { name: "Nearby" }).ariaSnapshot();
    if (nearby.includes("Dungeon level 3.")) return "reached";
    const hasFoe = nearby.includes('heading "Foes"');
    if (!hasFoe && /button "Stairs down, \d+ \w+/.test(nearby)) {
      await chooseByKeys(page, "Stairs down");
      return "acted";
    }
    await keyboard.press("Escape");
    const isHurt = Number(nearby.match(/Health (\d+) of/)[1]) < 350;
    if (isHurt && !heard.includes("slot is empty")) await keyboard.press("6");
    else await keyboard.press(hasFoe ? "f" : "e");
    return "acted";
  });
});
