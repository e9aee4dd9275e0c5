import type { Page } from "@playwright/test";
import { createBot } from "../../src/bot";
import { dailyRun } from "../../src/run/daily";
import { seal } from "../../src/saves/envelope";
import { GAME } from "../../src/saves/export";
import { pack, unpack } from "../../src/saves/packing";
import { fixturePath, fixtureRecords, fixtureSave } from "../saves/fixtures";
import { botPlays, doomedSave, visit } from "../saves/visit";
import {
  expect,
  expectAccessible,
  expectScreen,
  readMap,
  SMALL_PHONE,
  SOAK,
  startRun,
  test,
} from "./support";
import {
  clearSiteData,
  continueAt,
  importFile,
  loadSave,
  openFromMenu,
  presetSettings,
  press,
  waitAndDie,
  waitTurns,
} from "./support/saves";

/** There is motion, and all of it comes to an end, so that an idle page costs nothing. */
async function expectFiniteMotion(page: Page, within: string) {
  const ends = await page
    .locator(within)
    .evaluate((element) =>
      element
        .getAnimations({ subtree: true })
        .map(({ effect }) => effect.getComputedTiming().endTime),
    );
  expect(ends).not.toEqual([]);
  expect(Math.max(...ends)).toBeLessThan(10_000);
}

test("a newcomer plays after two presses of Enter", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("./");
  await expect(page.locator("header")).toContainText("Web of Rogues");
  await expect(page.locator("footer a")).toHaveText([/GitHub: original design/, /LinkedIn/]);
  await expect(page.getByRole("button", { name: "New game" })).toBeFocused();
  await expectFiniteMotion(page, "main");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Start" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expectScreen(page, "game");
});

test(
  "the new-game screen and a link give the same dungeon, and each its own save",
  SOAK,
  async ({ page }) => {
    const name = "<img src=x> ليلى";
    await openFromMenu(page, "New game");
    await page.getByRole("radio", { name: /^Wizard/ }).check();
    await page.getByRole("radio", { name: /^Escape/ }).check();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Seed", { exact: true }).fill(" cafe\u0301 & more ");
    await press(page, "Start");
    await expectScreen(page, "game");
    const map = await readMap(page);

    await startRun(page, { class: "wizard", quest: "escape", seed: "café & more", from: "mail" });
    expect(await readMap(page)).toEqual(map);
    expect(new URL(page.url()).search).toBe("?from=mail");
    await openFromMenu(page, "Saved games");
    await expect(page.getByRole("heading", { name: `${name} the Wizard` })).toHaveCount(2);
  },
);

test("a link with an unknown value opens the menu with a message", async ({ page }) => {
  await page.goto("./?class=bard&seed=x");
  await expectScreen(page, "menu");
  await expect(page.locator("#notices")).toContainText("unknown class, “bard”");
  expect(new URL(page.url()).search).toBe("");
});

test("Back closes a dialog, then leaves the run, then the site", async ({ page }) => {
  await startRun(page, { seed: "back" });
  await waitTurns(page, 1);
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectScreen(page, "game");
  await page.goBack();
  await continueAt(page, 1);
  await page.goBack();
  await press(page, "Hall of champions");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Hall of champions" })).toBeFocused();
  await page.waitForFunction(() => history.state.depth === 0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("the daily run is the day's seed and class, and is continued, not restarted", async ({
  page,
}) => {
  const now = Date.parse("2027-03-01T23:30:00Z");
  await page.clock.setFixedTime(now);
  await openFromMenu(page, "Daily run");
  await press(page, "Start today's run");
  await expectScreen(page, "game");
  const map = await readMap(page);
  await waitTurns(page, 1);
  await openFromMenu(page, "Daily run");
  await press(page, "Continue today's run");
  await expect(page.locator("#map")).toHaveAttribute("data-turn", "1");

  const { seed, heroClass } = dailyRun("2027-03-01");
  await startRun(page, { seed, class: heroClass });
  expect(await readMap(page)).toEqual(map);
});

test(
  "a Daily screen left open past midnight starts the new day's run, which its link continues",
  SOAK,
  async ({ page }) => {
    await page.clock.install({ time: Date.parse("2027-03-01T23:00:00Z") });
    await openFromMenu(page, "Daily run");
    await expect(page.locator(".daily")).toContainText("2027-03-01");
    await page.clock.fastForward("02:00:00");
    await expect(page.locator(".daily")).toContainText("2027-03-02");
    // As on a device that has slept, whose timers have not run.
    await page.clock.setSystemTime(Date.parse("2027-03-03T08:00:00Z"));
    await press(page, "Start today's run");
    await expectScreen(page, "game");
    const map = await readMap(page);

    await startRun(page, { daily: "2027-03-03" });
    expect(await readMap(page)).toEqual(map);
    await openFromMenu(page, "Saved games");
    await expect(page.getByText("Daily run of 2027-03-03")).toHaveCount(1);
  },
);

test("a failed fetch of the play screen and its endings is not final", async ({ page }) => {
  await page.route("**/game-screen-*.js", (route) => route.abort());
  await page.goto("./?seed=flaky");
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await press(page, "Reload");
  await continueAt(page, 0);
});

test("a run deleted from its death screen takes that screen with it", SOAK, async ({ page }) => {
  await loadSave(page, await doomedSave());
  await waitAndDie(page);
  await press(page, "Recap");
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expectScreen(page, "menu");
});

test("a long hall shows more on request, keeps the player's place, and sets guests apart", async ({
  page,
}) => {
  const champion = fixtureRecords("everything").findLast(({ kind }) => kind === "champion");
  const records = Array.from({ length: 40 }, (_, index) => {
    const body = { ...unpack(champion.parts), name: `Friend ${index}` };
    return seal({ ...champion, id: `friend${index}`, parts: [pack(body)] });
  });
  await openFromMenu(page, "Hall of champions");
  await importFile(page, Buffer.from(JSON.stringify({ game: GAME, records })));
  const rows = page.locator(".champion");
  await expect(rows).toHaveCount(25);
  await expect(rows.first()).toContainText("Guest");
  await expect(page.locator(".ledger tbody")).not.toContainText(/\d/);
  await press(page, "Show more");
  await rows.nth(33).click();
  await press(page, "Back");
  await expect(rows.nth(33)).toBeFocused();
  await expect(rows.nth(33)).toBeInViewport();

  await page.keyboard.press("Enter");
  await press(page, "Count as mine");
  await press(page, "Back");
  await expect(page.locator(".ledger tbody")).toContainText(/\d/);
});

test("a defeat says why, keeps the log, and has a recap with a link to the dungeon", async ({
  page,
  context,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await loadSave(page, await doomedSave({ seed: "a grave seed" }));
  await waitAndDie(page);
  await expectScreen(page, "defeat");
  await expect(page.locator("#ending")).toContainText(/Killed by .*poison.* at depth 1/);
  await expect(page.locator("#map")).toBeHidden();
  await expect(page.locator("#log li").last()).toBeVisible();
  await expectFiniteMotion(page, "#ending");
  for (const key of ["Enter", ...Array(5).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  await expectScreen(page, "recap");
  await press(page, "Copy result");
  await expect(page.getByText("Copied.")).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(
    /Ada the Fighter.*I died on level 1.*killed by.*\?class=fighter&quest=descent&seed=a\+grave\+seed&rules=\d+$/s,
  );
  await page.goBack();
  await press(page, "New game");
  await expectScreen(page, "new-game");
});

test("a victory outlasts a reload, and the hero can go deeper", async ({ page }) => {
  await loadSave(page, fixtureSave("won"));
  await expectScreen(page, "victory");
  await page.reload();
  await press(page, "Continue");
  await press(page, "Go deeper");
  await expectScreen(page, "game");
  await expect(page.locator("#map")).toHaveAttribute("data-depth", "11");
  await expect(page.locator("#map")).toBeVisible();
});

test("a winner can be deleted from the hall once the save is gone", SOAK, async ({ page }) => {
  const confirmDeletion = async () => {
    await press(page, "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  };
  await openFromMenu(page, "Saved games");
  await importFile(page, fixturePath("won.json"));
  await openFromMenu(page, "Hall of champions");
  await page.locator(".champion").click();
  await expect(page.getByRole("button", { name: "Export" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Delete" })).toBeHidden();
  await openFromMenu(page, "Saved games");
  await confirmDeletion();
  await openFromMenu(page, "Hall of champions");
  await page.locator(".champion").click();
  await confirmDeletion();
  await expect(page.getByText("The hall is empty")).toBeVisible();
  await openFromMenu(page, "New game");
  await expect(page.getByRole("radio", { name: /^Ordeal I\b/ })).toBeEnabled();
});

/** The export of a run that died below level 1. Made now, to be replayed by today's rules. */
async function playLostRun() {
  const tab = visit(null);
  const run = await tab.start({ name: "Replayed", seed: "lost" });
  await botPlays(run, () => run.view.depth > 1);
  await botPlays(run, () => run.view.won, createBot("reckless"));
  run.close();
  return Buffer.from(await tab.exported(run.id));
}

let lostRun: Promise<Buffer> | undefined;

function lostRunFile() {
  lostRun ??= playLostRun();
  return lostRun;
}

test(
  "the hall filters its runs, and a replay is verified, plays, steps and jumps",
  SOAK,
  async ({ page }) => {
    await openFromMenu(page, "Hall of champions");
    await importFile(page, fixturePath("everything.json"));
    const runs = page.locator(".champion");
    await expect(runs).toHaveCount(3);
    await page.getByLabel("Class").selectOption("Wizard");
    await page.getByLabel("Result").selectOption("Lost");
    await expect(runs).toHaveText([/Hasty the Wizard/]);
    await page.getByLabel("Class").selectOption("All");

    await importFile(page, await lostRunFile());
    await press(page, /Replayed the/);
    await press(page, "Watch replay");
    await expect(page.getByText(/^Verified: a death/)).toBeVisible({ timeout: 60_000 });
    const map = page.locator(".replay .map");
    await press(page, "Step");
    await expect(page.getByRole("slider")).toHaveValue("1");
    await page.getByLabel("Jump to a level").selectOption("Depth 2");
    await expect(map).toHaveAttribute("data-depth", "2");
    const turn = await map.getAttribute("data-turn");
    await page.getByLabel("Speed").selectOption("16");
    await press(page, "Play");
    await expect(map).not.toHaveAttribute("data-turn", turn);
    await page.getByRole("slider").press("End");
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
    await expect(page.locator(".replay .bar.health")).toContainText(" 0/1000");

    await press(page, "Back");
    await press(page, "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(runs).toHaveText([/Hasty/, /Hasty/]);
  },
);

for (const [theme, textSize, device] of [
  ["dark", "normal", {}],
  ["contrast", "huge", SMALL_PHONE],
] as const) {
  test.describe(`in the ${theme} theme, with ${textSize} text`, () => {
    test.use(device);

    test(
      "every screen of the shell is accessible, and none scrolls sideways",
      theme === "contrast" ? SOAK : {},
      async ({ page }) => {
        async function check(screen: string, sign: string | RegExp) {
          await expectScreen(page, screen);
          await expect(page.locator("main").getByText(sign).first()).toBeVisible({
            timeout: 60_000,
          });
          await expectAccessible(page);
          const overflowing = await page
            .locator("html, .panel-body, #ending, .menu-column")
            .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
          expect.soft(overflowing, screen).toBe(0);
        }

        await presetSettings(page, { theme, textSize });
        await loadSave(page, fixtureSave("won"));
        await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
        await check("victory", "Go deeper");
        await page.goBack();
        await check("menu", "Continue");
        for (const [choice, screen, sign] of [
          ["New game", "new-game", "Start"],
          ["Daily run", "daily", "Start today's run"],
          ["Saved games", "saves", "Last played"],
        ]) {
          await press(page, choice);
          await check(screen, sign);
          await press(page, "Back");
        }
        await press(page, "Hall of champions");
        await importFile(page, await lostRunFile());
        await check("hall", "Totals by class");
        await press(page, /Replayed the/);
        await check("recap", "Last moments");
        await press(page, "Watch replay");
        await check("replay", "Verified");
        await page.getByRole("slider").press("End");
        const lines = page.locator(".replay .log li");
        await expect(lines.last()).toContainText("You die");
        for (const line of [lines.last(), lines.nth(-2)]) {
          await expect(line).toBeInViewport({ ratio: 0.99 });
        }
        await clearSiteData(page);
        await loadSave(page, await doomedSave());
        await waitAndDie(page);
        await check("defeat", "You have died");
      },
    );
  });
}
