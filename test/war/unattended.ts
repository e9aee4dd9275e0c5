/** Real fronts, fought out while the hero waits hidden by the stairs. */

import { expect } from "vitest";
import { contentFor } from "../../src/content";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { createWorld } from "../../src/engine/world/world";
import { step } from "../engine/game";
import { expectStairsReachable } from "../engine/level-checks";
import { brokenWarInvariant, midWar, standNear } from "./campaigns";

const content = contentFor([]);
/** A countdown, talks that fail on their last turn, and a clash. */
const MOST_TURNS = 12 + 16 + 30;

/** Gives how it ended, or null if the level has no front. */
export function expectFrontToEnd(number) {
  const state = midWar(number);
  const { front } = state.battle;
  if (!front) return null;
  front.side = null;
  for (const camp of Object.values(front.camps)) camp.contract = null;
  standNear(state, state.level.up);
  inflictPlain(createWorld(state, content), state.hero, "hidden", MOST_TURNS + 1);
  const events = [];
  for (let turn = 0; turn < MOST_TURNS && front.stage !== "after"; turn++) {
    state.hero.health = state.hero.maxHealth;
    events.push(...step(state, { type: "wait" }, content).events);
    expect(brokenWarInvariant(state), `war ${number}`).toBeNull();
  }
  expect(front.stage, `war ${number}`).toBe("after");
  expect(events.filter(({ type, from }) => type === "paid" && from !== "feud")).toEqual([]);
  expectStairsReachable(state);
  const { how, isPeace } = events.find(({ type }) => type === "frontEnded");
  return {
    kind: front.kind,
    how,
    favourite: front.favourite,
    isUpset: !isPeace && front.winner !== front.favourite,
  };
}
