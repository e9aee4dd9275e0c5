import { expect, test } from "vitest";
import { createWalker } from "../../src/bot/walker";
import { stepsBetween } from "../../src/grid/point";
import { battle, FIELD } from "../war/battle";

test("a bot that lacks the relic leaves the stairs for the field, where a rooted foe has it", () => {
  const scene = battle({ kind: "quenching", depth: 10, quest: "escape" });
  scene.lose(...scene.state.level.monsters).put(scene.state.level.down);
  Object.assign(scene.front, { stage: "after", winner: "holder" });
  const walk = createWalker();
  for (let turn = 0; turn < 30; turn++) scene.freeze().send(walk(scene.view(), true, "heed"));
  expect(stepsBetween(scene.hero, FIELD)).toBeLessThanOrEqual(1);
});
