/** The war, from ordinary saves of real levels. The scenes are weighted, so that balance decides none. */
import type { Page } from "@playwright/test";
import { pointOf } from "../../src/grid/point";
import { saveOf } from "../ui/play/scene";
import {
  aboutToWin,
  arrive,
  factionOf,
  fightersOf,
  standBy,
  tempted,
  viewOf,
} from "../ui/play/war-scene";
import { expect, expectAccessible, expectScreen, SMALL_PHONE, test } from "./support";
import { chooseByKeys } from "./support/keys";
import { loadSave, press, waitAndDie } from "./support/saves";

async function fightUntilOver(page: Page, attack: () => Promise<void>, wait: () => Promise<void>) {
  for (let turn = 0; turn < 60; turn++) {
    await page.locator('#map[aria-busy="false"]').waitFor();
    if (await page.locator('#front[data-stage="after"]').count()) return;
    const turnNow = () => page.locator("#map").getAttribute("data-turn");
    const before = await turnNow();
    if (await page.locator('#in-view [data-side="foe"]').count()) await attack();
    // Attack declines to stay under an announced blow.
    if ((await turnNow()) === before) await wait();
  }
}

test("a front is won from the accessible text and the keyboard alone", async ({ page }) => {
  const state = aboutToWin(arrive({ front: "bridge" }));
  const { name } = factionOf(state, "holder");
  await loadSave(page, await saveOf(state));
  const card = page.getByRole("dialog", { name: "The bridge" });
  await expect(card.getByRole("region", { name })).toContainText("Hold the bridges");
  await expectAccessible(page);
  await chooseByKeys(page, `Just fight: ${name}`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^Front: Hold the bridges.*\d/ })).toBeVisible();

  await fightUntilOver(
    page,
    () => page.keyboard.press("f"),
    () => page.keyboard.press("."),
  );
  await expect(page.locator("#announcer")).toContainText(`${name} win at the bridge`);
  await expect(page.getByRole("dialog", { name: "The prize" })).toBeVisible();
  await expectAccessible(page);
  await chooseByKeys(page, "Take");
  await page.keyboard.press("p");
  await expect(
    page.locator(`#war [data-faction="${factionOf(state, "holder").id}"]`),
  ).toHaveAttribute("data-favour", "1");
  await expectAccessible(page);
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a front is won by touch, with its whole line in view on every turn", async ({ page }) => {
    const tap = (name: string) => page.getByRole("button", { name }).first().tap();
    const watch = (name: string) => async () => {
      await expect(page.locator("#front")).toBeInViewport({ ratio: 1 });
      await tap(name);
    };
    await loadSave(page, await saveOf(aboutToWin(arrive({ front: "bridge" }))));
    await tap("Just fight");
    await tap("Start it now");
    await fightUntilOver(page, watch("Attack"), watch("Wait"));
    await expect(page.locator("#front")).toContainText("You won it");
    await tap("Take");
    await tap("Front:");
    await expect(page.getByRole("dialog")).toContainText("Share done");
  });

  test("the signs are read and a staircase is chosen by touch", async ({ page }) => {
    const state = arrive({ depth: 4 });
    standBy(state, state.level.down, 3);
    const { kind } = viewOf(state).war.signs[1];
    await loadSave(page, await saveOf(state));
    await page.getByRole("button", { name: "Keep out" }).tap();
    await page.getByRole("button", { name: "Stairs" }).tap();
    await expect(page.locator("#stairs [data-choice]")).toHaveCount(2);
    await expectAccessible(page);
    await page.locator("#stairs [data-choice]").last().tap();
    await expect(page.locator("#depth")).toContainText("5");
    await expect(page.locator("#front")).toHaveAttribute("data-kind", kind.id);
  });
});

test("a captain is betrayed, and the chronicle tells of it on the ending and in the hall", async ({
  page,
}) => {
  const state = tempted();
  const { against, from } = viewOf(state).war.offer;
  const [captain] = fightersOf(state, "holder");
  captain.health = captain.maxHealth = 1000;
  // In the open, as a camp may have no free tile beside its captain.
  standBy(state, state.level.field, 0);
  Object.assign(captain, pointOf(state.hero));
  standBy(state, captain);
  // The poison spares the hero for the turn of the betrayal, and no longer.
  state.hero.conditions = [
    { kind: "poisoned", turns: 5, strength: 200, maker: null, culprit: null },
  ];
  state.hero.health = 150;
  const { name } = viewOf(state).war.front.armies.holder.relations.captain;
  await loadSave(page, await saveOf(state));

  await page.keyboard.press("q");
  await chooseByKeys(page, "The offer");
  await expect(page.getByRole("dialog")).toContainText(`${name} will hunt you`);
  await expectAccessible(page);
  await chooseByKeys(page, `Strike ${name}`);
  await chooseByKeys(page, "Do it anyway");
  await expect(page.locator("#log")).toContainText(`${name} will hunt you.`);
  await page.keyboard.press("p");
  await expect(page.locator(`#war [data-faction="${against.id}"]`)).toContainText("who hunts you");
  await page.keyboard.press("Escape");

  await waitAndDie(page);
  await expectScreen(page, "defeat");
  const lines = page.locator("#chronicle li");
  const story = await lines.allTextContents();
  expect(story.join(" ")).toMatch(
    new RegExp(
      `I sold the ${against.shortName} to the [\\w ]*${from.shortName}, and ${name} swore`,
    ),
  );
  expect(story.at(-1)).toMatch(/^I died on level 4, sworn to nobody, killed by/);
  await expectAccessible(page);
  await press(page, "Recap");
  await expect(lines).toHaveText(story);
  await expect(page.locator(".result")).toContainText(story.join(" "));
});
