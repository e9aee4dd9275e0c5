/** Attack and Explore choose for the player, and so must not choose what the player would regret. */
import { expect, test } from "vitest";
import { stepsBetween } from "../../../src/grid/point";
import { click, history, mount, press, text } from "./mount";
import { carrying } from "./scene";
import { arrive, factionOf, fightersOf, lull, send, standBy, standingOf } from "./war-scene";

test("Attack asks when the foes' answer can kill, and counts the life potions", async () => {
  const change = (state) => {
    Object.assign(state.level.monsters[0], { kind: "rat", health: 900, maxHealth: 900 });
    carrying("healing_potion")(state);
  };
  const { run } = await mount("####\n#@O#\n####", { health: 5, change });
  await press("f");
  expect(text("dialog")).toMatch(/You could die.*all your 5 health\. You have \d life potions\./);
  await click("Cancel");
  await press("f");
  expect(run.view.turn).toBe(0);
  await click("Do it anyway");
  expect(run.view.phase).toBe("dead");
});

function backHolder(state) {
  send(state, { type: "back", faction: factionOf(state, "holder").id, contract: false });
  return state;
}

test("Attack asks once before it carries the fight to a camp", async () => {
  const state = backHolder(arrive());
  standingOf(state, "attacker").favour = -2;
  lull(state);
  standBy(state, fightersOf(state, "attacker")[0]);
  const { run } = await mount(state);
  const { turn } = run.view;
  await press("f");
  expect([text("dialog h2"), run.view.turn]).toEqual(["Raid their camp?", turn]);
  await click("Attack");
  await press("f");
  expect([text("dialog"), run.view.turn]).toEqual([null, turn + 2]);
});

test("Explore leads to the lines of a side that the hero has backed, and neither starts the battle nor leaves it", async () => {
  const state = backHolder(arrive());
  lull(state);
  const { run } = await mount(state);
  const isThere = () => history(run).includes("This is the field.");
  for (let tries = 0; tries < 12 && !isThere(); tries++) await press("e");
  expect(stepsBetween(run.view.hero, run.view.war.front.centre)).toBeLessThanOrEqual(4);
  const { turn } = run.view;
  await press("e");
  expect([run.view.turn, run.view.war.front.stage]).toEqual([turn, "before"]);
});

test("Attack does not swim to a foe, and says why", async () => {
  const { run } = await mount("#######\n#@.≈.r#\n#######", { lost: false });
  await press("f");
  expect([run.view.turn, text("#log li:last-child")]).toEqual([
    0,
    expect.stringMatching(/^Deep water/),
  ]);
});

test("no hint sends the player to a life potion that is not there", async () => {
  const change = ({ sheet }) => Object.assign(sheet, { pack: [] });
  await mount("####\n#@.#\n####", { health: 100, change });
  expect(text("#hint")).toMatch(/^You are the @/);
});

test("a guarded boss's card gives its advice once", async () => {
  await mount("#######\n#@...R#\n#######");
  await press("x");
  expect(text(".caption").match(/Old Tallow is guarded/g)).toHaveLength(1);
});

test("armour below nothing is told as the harm that it adds", async () => {
  await mount("####\n#@.#\n####", {
    heroClass: "ranger",
    change: ({ sheet }) => Object.assign(sheet.worn, { armour: null }),
  });
  expect(text(".figures")).toMatch(/Armour none \(\+\d+% harm\)/);
});
