/** Battles, and runs that travel in links. */

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { createBot } from "../../src/bot";
import { findPar } from "../../src/bot/par";
import { hashState, RULES_VERSION } from "../../src/engine";
import { dailyBattle, dealBattle } from "../../src/run/battles";
import { writeFragment } from "../../src/run/links/address";
import { packStoredRun } from "../../src/run/links/make";
import { packRun } from "../../src/run/links/packing";
import { retrace } from "../../src/run/retrace";
import { botPlays, visit } from "../saves/visit";
import {
  expect,
  expectAccessible,
  expectScreen,
  PHONE,
  readMap,
  SOAK,
  startRun,
  test,
} from "./support";
import { closeDialogs } from "./support/keys";
import { expectTurn, openFromMenu, press, waitTurns } from "./support/saves";

async function shownLink(page) {
  return page.locator("dialog .result").textContent();
}

async function elsewhere(page) {
  await press(page, "Menu");
  await press(page, "Continue elsewhere");
  await expect(page.getByRole("button", { name: "Copy link" })).toBeVisible();
  return shownLink(page);
}

/** Keeps out of it, and so loses. */
async function sitOut(page) {
  await press(page, "Keep out");
  await expect(async () => {
    for (let turn = 0; turn < 10; turn++) await page.keyboard.press(".");
    expect(await page.locator("body").getAttribute("data-screen")).toBe("defeat");
  }).toPass({ intervals: [0] });
}

test(
  "a run goes to a phone by its QR code, and comes back as the same run",
  SOAK,
  async ({ page, browser }) => {
    await startRun(page, { seed: "moss" });
    await waitTurns(page, 3);
    const link = await elsewhere(page);
    await expectAccessible(page);
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);

    const phone = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
    await phone.goto(`${link}).`);
    await expectTurn(phone, 3);
    expect(await readMap(phone)).toEqual(await readMap(page));
    await waitTurns(phone, 2);
    const back = await elsewhere(phone);
    await phone.context().close();

    // In the tab that still has the run open.
    await page.evaluate((address) => location.assign(address), back);
    await expect(page.getByText("further on than the copy that you have here")).toBeVisible();
    await press(page, "Continue");
    await expectTurn(page, 5);
    await openFromMenu(page, "Saved games");
    await expect(page.getByRole("button", { name: "Load" })).toHaveCount(1);
  },
);

test("a link that is cut, or from a newer version, says so and changes nothing", async ({
  page,
}) => {
  await page.goto("./#run=3.abcd");
  await expect(page.getByRole("alert")).toContainText("its end is missing. Nothing has changed.");
  await page.goto("./#replay=99.abcd.4");
  await expect(page.getByRole("alert")).toContainText("newer version");
});

test(
  "a battle shows its par, which can be watched, stepped back and taken over",
  SOAK,
  async ({ page }) => {
    const deal = dealBattle("1");
    const { score } = findPar(deal);
    await startRun(page, { quest: "battle", seed: deal.seed });
    await expect(page.locator("#par")).toHaveText(String(score));
    await sitOut(page);
    await expectAccessible(page);
    await press(page, "Watch the par");
    await expect(
      page.getByText(`Verified: a victory, with ${score.toLocaleString("en-GB")} points`),
    ).toBeVisible();
    await page.getByLabel("Jump to a level").selectOption({ index: 1 });
    const where = page.locator(".replay-where");
    const clash = await where.textContent();
    await press(page, "Step back");
    await expect(where).not.toHaveText(clash);
    await press(page, "Step");
    await expect(where).toHaveText(clash);
    await press(page, "Play from here");
    await expect(page.locator("#front")).toHaveAttribute("data-stage", "clash");
  },
);

test(
  "only the first try at the daily battle counts, and its result spoils nothing",
  SOAK,
  async ({ page }) => {
    await page.clock.setFixedTime(Date.parse("2027-03-01T12:00:00Z"));
    await openFromMenu(page, "Battle");
    await press(page, "Start today's battle");
    await expect(page.locator("#par")).toHaveText(String(findPar(dailyBattle("2027-03-01")).score));
    await sitOut(page);
    await press(page, "Share result");
    expect(await shownLink(page)).toMatch(
      /^Web of Rogues: Daily battle of 2027-03-01\n(Lost|Fell) in \d+ turns\n0 points, [\d,]+ under par\nhttp\S+\?battle=2027-03-01&rules=\d+$/,
    );
    await startRun(page, { battle: "2027-03-01" });
    await openFromMenu(page, "Saved games");
    await expect(page.getByText("Daily battle of 2027-03-01, practice")).toBeVisible();
  },
);

test(
  "a death's links open its replay as a guest, and dare a friend to live",
  SOAK,
  async ({ page }) => {
    const tab = visit(null);
    const run = await tab.start({ name: "Hasty" });
    await botPlays(run, () => false, createBot("reckless"));
    const bytes = await packStoredRun(tab.records, run.id);
    const linkFor = (purpose) => `./${writeFragment({ purpose, rules: RULES_VERSION, bytes })}`;

    await page.goto(linkFor("replay"));
    await expect(page.getByText(/^Verified: a death/)).toBeVisible();
    await openFromMenu(page, "Hall of champions");
    await expect(page.getByRole("button", { name: /^Guest Hasty/ })).toHaveCount(1);

    await page.goto(linkFor("dare"));
    await press(page, "Could you have lived?");
    await expectTurn(page, run.view.turn - 10);
    await expect(page.locator("#notices")).toContainText("Practice.");
  },
);

test(
  "the death screen offers the share sheet first, and a second go at the last ten turns",
  SOAK,
  async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async (shared) => {
        window.shared = shared;
      };
    });
    const tab = visit(null);
    const run = await tab.start();
    await botPlays(run, () => false, createBot("reckless"));
    const recording = tab.records.read("replay", run.id).body;
    const { save } = await retrace(
      recording,
      { daily: null },
      ({ commands }) => commands === recording.commands.length - 1,
    );
    const commands = recording.commands.slice(0, -1);
    const bytes = packRun({
      ...recording,
      commands,
      id: run.id,
      hash: hashState(save.state),
      sittings: [],
      daily: null,
    });
    await page.goto(`./${writeFragment({ purpose: "run", rules: RULES_VERSION, bytes })}`);
    await expectScreen(page, "game");
    await closeDialogs(page);
    await expect(async () => {
      await page.keyboard.press(".");
      if (await page.locator("dialog .danger").count())
        await page.locator("dialog .danger").click();
      expect(await page.locator("body").getAttribute("data-screen")).toBe("defeat");
    }).toPass({ intervals: [0] });
    const { turn } = await readMap(page);

    await expect(page.locator(".ending-choices button").first()).toHaveText("Share replay");
    await press(page, "Share replay");
    await expect.poll(() => page.evaluate(() => window.shared?.url)).toContain("#replay=");
    await press(page, "Could you have lived?");
    await expectTurn(page, turn - 10);
  },
);
