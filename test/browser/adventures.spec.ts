/** Whole runs and long stretches of play, for the soak. The name sorts first, so the longest test starts first. */
import { startGame } from "../../src/bot";
import { expect, expectScreen, SOAK, startRun, test } from "./support";
import { chooseByKeys, LONG_PLAY, playByKeys } from "./support/keys";
import { advance, content, planRun, rulesOf, saveAfter } from "./support/plans";
import { loadSave, press } from "./support/saves";

test.use(LONG_PLAY);

test("a whole run is won by key presses alone", SOAK, async ({ page }) => {
  test.slow();
  const start = {
    seed: "keys",
    heroClass: "fighter",
    quest: "descent",
    difficulty: "gentle",
  } as const;
  const { commands } = planRun(start, "careful", (view) => view.won);
  await startRun(page, { class: start.heroClass, seed: start.seed, difficulty: start.difficulty });
  // Outside a step, Playwright searches all of a test's earlier calls at each new one.
  await test.step("play", () => playByKeys(page, startGame(start, rulesOf(start)), commands));

  await expectScreen(page, "victory");
  await expect(page.locator("#map")).toBeHidden();
  await expect(page.locator("#log li").last()).toContainText(/victor|won/i);
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
});

test(
  "a reckless hero dies, with animation on, and the log says of what",
  SOAK,
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const start = { seed: "doom", heroClass: "wizard", quest: "descent" } as const;
    const plan = planRun(start, "reckless", (view) => view.phase === "dead");
    const lastFight = plan.commands.length - 40;
    const { envelope, state } = await saveAfter(plan, lastFight);
    await loadSave(page, envelope);
    await playByKeys(page, state, plan.commands.slice(lastFight));

    await expectScreen(page, "defeat");
    await expect(page.locator("#map")).toBeHidden();
    await expect(page.locator("#log li").last()).toContainText(state.killedBy.name);
    await expect(page.locator("#announcer")).toContainText(state.killedBy.name);
    await press(page, "New game");
    await press(page, "Start");
    await expectScreen(page, "game");
    await expect(page.locator("#map")).toHaveAttribute("data-turn", "0");
  },
);

test("a chosen class casts, levels up and equips what it finds", SOAK, async ({ page }) => {
  const start = { seed: "novice", heroClass: "wizard", quest: "descent" } as const;
  const plan = planRun(
    start,
    "careful",
    ({ hero }) => hero.talents.length > 0 && Boolean(hero.worn.armour),
  );
  const kinds = plan.commands.map(({ type }) => type);
  expect(kinds).toEqual(expect.arrayContaining(["cast", "learn", "equip"]));

  await page.goto("./");
  await press(page, "New game");
  await page.getByRole("radio", { name: /^Wizard/ }).check();
  await page.getByRole("radio", { name: /^Normal/ }).check();
  await page.getByLabel("Seed").fill(start.seed);
  await press(page, "Start");
  await expect(page.locator("#stats")).toContainText("Wizard");
  const state = startGame(start, content);
  await playByKeys(page, state, plan.commands);

  const found = content.items.get(state.sheet.worn.armour).name;
  await expect(page.locator("#inventory ul").first()).toContainText(found, { ignoreCase: true });
  await expect(page.locator("#stats")).toContainText(`Level ${state.hero.level}`);
  await page.keyboard.press("c");
  const talent = content.talents.get(state.sheet.talents[0]).name;
  await expect(page.getByRole("dialog")).toContainText(talent, { ignoreCase: true });
});

test("the escape is won, and the run goes on past level 10", SOAK, async ({ page }) => {
  test.slow();
  const start = {
    seed: "relic",
    heroClass: "fighter",
    quest: "escape",
    difficulty: "gentle",
  } as const;
  const plan = planRun(start, "careful", (view) => view.phase === "crossroads", "diver");
  const { commands } = plan;
  const victory = commands.findIndex(({ type }) => type === "descend");
  const { envelope, state } = await saveAfter(plan, victory - 20);
  await loadSave(page, envelope);
  await expect(page.locator(".badges")).toContainText("relic");
  await playByKeys(page, state, commands.slice(victory - 20, victory));
  await expectScreen(page, "victory");

  await press(page, "Go deeper");
  advance(state, commands[victory]);
  await expectScreen(page, "game");
  await expect(page.locator("#depth")).toContainText("11");
  await expect(page.locator("#map")).toBeFocused();
  await playByKeys(page, state, commands.slice(victory + 1));

  await expect(page.getByRole("dialog", { name: "Descend or retire?" })).toBeVisible();
  await chooseByKeys(page, "Descend");
  await expect(page.locator("#depth")).toContainText("12");
});
