/** Busy fights by touch on the smallest screens. The same game is played alongside, to say what is true. */

import type { Page } from "@playwright/test";
import { chooseAttack, foesInView, hazardAt } from "../../src/assist";
import type { Command, GameEvent, GameState, View } from "../../src/engine";
import { DIRECTIONS, stepFrom } from "../../src/grid/point";
import { capitalise } from "../../src/log";
import { preview } from "../engine/game";
import { saveOf, sceneSave } from "../ui/play/scene";
import { arrive, content, factionOf, send, standBy, viewOf } from "../ui/play/war-scene";
import { expect, expectAccessible, PHONE_SIDEWAYS, SMALL_PHONE, SOAK, test } from "./support";
import { expectTurn, loadSave } from "./support/saves";
import { afterFrames, foesAccountedFor, hiddenTiles, key, readLog } from "./support/screen";

const MOST_TURNS = 40;

const KITCHEN = `
  ###########
  #.......g.#
  #.........#
  #...@.R...#
  #.r.......#
  #.........#
  ###########`;

/** Steps out of an announced attack, and otherwise does what Attack does. */
function choose(state: GameState, view: View): Command {
  const tryOut = (command: Command) => preview(state, command, content);
  const dodge = DIRECTIONS.find((direction) => {
    const outcome = tryOut({ type: "move", direction });
    const isStep = outcome.ok && outcome.events.some(({ type }) => type === "moved");
    return isStep && !hazardAt(view, stepFrom(view.hero, direction));
  });
  if (dodge && hazardAt(view, view.hero)) return { type: "move", direction: dodge };
  const choice = chooseAttack(view, tryOut);
  return "command" in choice ? choice.command : { type: "wait" };
}

/** The health that these lines of the log say the hero lost. */
function lossTold(lines: readonly string[]): number {
  const losses = lines.map((text) => {
    const [, amount = 0] =
      text.match(/^You lose (\d+) health:? (?:\d+ )?to /) ?? text.match(/ you for (\d+)/) ?? [];
    const [, times = 1] = text.match(/×(\d+)$/) ?? [];
    return text.includes(" heals ") ? 0 : Number(amount) * Number(times);
  });
  return losses.reduce((sum, loss) => sum + loss, 0);
}

function lossIn(events: readonly GameEvent[]): number {
  return events
    .filter((event) => event.type === "damaged" && event.who.side === "hero")
    .reduce((sum, { amount }) => sum + amount, 0);
}

/** Raises the hero's level until the fight is won, so that no tuning of the game decides the test. */
function plan(staged: GameState, isWon: (view: View) => boolean) {
  for (let level = 1; level <= 10; level++) {
    const start = structuredClone(staged);
    start.hero.level = level;
    // A small wound on every turn, which a short log could show in place of a large one.
    start.hero.conditions = [
      { kind: "poisoned", turns: 99, strength: 4, maker: null, culprit: null },
    ];
    const state = structuredClone(start);
    const commands: Command[] = [];
    for (let view = viewOf(state); commands.length < MOST_TURNS; view = viewOf(state)) {
      if (view.phase !== "playing") break;
      if (isWon(view)) return { start, commands };
      commands.push(choose(state, view));
      send(state, commands.at(-1));
    }
  }
  throw new Error("No hero wins the fight.");
}

async function fight(page: Page, staged: GameState, isWon: (view: View) => boolean) {
  const { start: state, commands } = plan(staged, isWon);
  const closeDialogs = async () => {
    while (await page.locator("dialog").count()) await key(page, "Close").tap();
  };
  await loadSave(page, await saveOf(structuredClone(state)));
  await closeDialogs();
  const losses: number[] = [];
  for (const command of commands) {
    const name =
      command.type === "move" ? `Move ${capitalise(command.direction)}` : capitalise(command.type);
    await key(page, name).tap();
    const lost = lossIn(send(state, command));
    const view = viewOf(state);
    // A risk is accepted, but a captain who has yielded is left for later.
    const risk = page.locator("dialog:not(.war-dialog) .danger");
    if (await risk.count()) await risk.tap();
    await expectTurn(page, view.turn);
    await closeDialogs();
    await afterFrames(page);

    const { news, cut } = await readLog(page);
    expect({ lost: lossTold(news), cut }, news.join(" ")).toEqual({ lost, cut: [] });
    expect(await hiddenTiles(page)).toEqual([]);
    await expect.poll(() => foesAccountedFor(page)).toBe(foesInView(view).length);
    losses.push(lost);
  }
  expect(Math.max(...losses), "a blow landed, besides the poison").toBeGreaterThan(10);
}

for (const device of [SMALL_PHONE, PHONE_SIDEWAYS]) {
  test.describe(`at ${Object.values(device.viewport).join("×")}, every wound is told and the hero is in sight`, () => {
    test.use(device);

    test("in a front", SOAK, async ({ page }) => {
      const state = arrive({ front: "well" });
      const { favourite } = viewOf(state).war.front;
      standBy(state, state.level.field, 0);
      send(state, { type: "back", faction: factionOf(state, favourite).id, contract: false });
      send(state, { type: "signal" });
      await fight(page, state, ({ war }) => war.front.stage === "after");
      await expect(page.locator("#front")).toHaveAttribute("data-stage", "after");
    });

    test("against a boss", SOAK, async ({ page }) => {
      let state: GameState;
      const change = (staged: GameState) => {
        state = staged;
        for (const monster of state.level.monsters) {
          monster.mind = { kind: "hunting", quarry: 0, lastSeen: { x: 4, y: 3 } };
          monster.health = Math.min(monster.health, 120);
        }
      };
      await sceneSave(KITCHEN, { change });
      await fight(page, state, ({ creatures }) => !creatures.some(({ boss }) => boss));
      await expectAccessible(page);
    });
  });
}
