/** How a run that was saved before there was a war joins it. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { localEntry } from "../../src/bot";
import { contentFor } from "../../src/content";
import { stateSchema } from "../../src/engine";
import { directionTowards } from "../../src/grid/point";
import { heroToFormat3 } from "../../src/saves/migrate-hero-to-3";
import { stateToFormat2 } from "../../src/saves/migrate-to-2";
import { stateToFormat3 } from "../../src/saves/migrate-to-3";
import { unpack } from "../../src/saves/packing";
import { observe, step } from "../engine/game";
import { fixtureSave } from "../saves/fixtures";
import { standNear } from "./campaigns";

const content = contentFor([]);

function migrated(scene, change = () => {}) {
  const body = unpack(fixtureSave(scene, 1).parts);
  change(body.state);
  const { state } = heroToFormat3({ ...body, state: stateToFormat3(stateToFormat2(body.state)) });
  return v.parse(stateSchema, state);
}

function takeStairs(state, which) {
  state.level.monsters = [];
  standNear(state, state.level[which]);
  const direction = directionTowards(state.hero, state.level[which]);
  const { events } = step(state, { type: "move", direction }, content);
  const entry = localEntry(state, content);
  return entry ? step(state, entry, content).events : events;
}

test("it keeps its pairs and oaths, and a faction that it left starts hostile", () => {
  const state = migrated("early", ({ hero, sheet }) => {
    hero.factions = ["wardens"];
    sheet.forsaken = ["hand"];
  });
  const { factions, rivalries } = observe(state, content).war;
  expect(rivalries.map(({ sides }) => sides.map(({ id }) => id))).toEqual([
    ["wardens", "cult"],
    ["coven", "hand"],
  ]);
  expect(factions.map(({ kind, band, sworn }) => [kind.id, band, sworn])).toEqual([
    ["wardens", "trusted", true],
    ["cult", "hostile", false],
    ["coven", "stranger", false],
    ["hand", "hostile", false],
  ]);
});

test("its level stays as it is, and it meets a front on the next level that has one", () => {
  const state = migrated("early");
  expect([state.battle.front, state.level.fork]).toEqual([null, null]);
  const passedUp = takeStairs(state, "down").filter(({ type }) => type === "frontEnded");
  if (state.level.field === null) takeStairs(state, "down");
  expect([passedUp, observe(state, content).war.front.stage]).toEqual([[], "before"]);
});

test.each(["won", "climb", "postgame"])("the %s save is past the war", (scene) => {
  expect(observe(migrated(scene), content).war).toMatchObject({ isOver: true, front: null });
});

test("a climb that was under way ends in a victory with no ending", () => {
  const state = migrated("climb");
  for (let levels = state.above.length; levels >= 0; levels--) takeStairs(state, "up");
  expect(observe(state, content)).toMatchObject({ won: true, war: { ending: null } });
});
