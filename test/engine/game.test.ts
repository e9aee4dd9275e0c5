import { expect, test } from "vitest";
import { Game } from "../../src/engine";
import { fieldAround } from "../../src/engine/levels/field";
import { hasCondition } from "../../src/engine/world/creatures";
import { isClearGround } from "../../src/engine/world/tiles";
import { pointOf, tilesIn } from "../../src/grid/point";
import { battle, FIELD } from "../war/battle";
import { bruiser, content, corridor, stage } from "./stage";

test("looking at a game changes nothing in it", () => {
  const scene = stage(corridor("@a+b"), { a: bruiser(), b: bruiser() });
  const [watched, unwatched] = [1, 2].map(() => structuredClone(scene.state));
  const games = [watched, unwatched].map((state) => new Game(state, content));
  for (let turn = 0; turn < 5; turn++) {
    expect(games[0].view.turn).toBe(turn);
    games[0].foresight.outlook();
    for (const game of games) game.step({ type: "wait" });
  }
  expect(watched).toEqual(unwatched);
});

test("an instant spell that starts a clash leaves no trap's effects undone", () => {
  const scene = battle({
    kind: "execution",
    heroClass: "ranger",
    level: 8,
    spells: ["hunters_mark"],
  });
  const world = scene.reach(scene.objective()).world();
  const tiles = tilesIn(fieldAround(FIELD)).filter((tile) => isClearGround(world, tile));
  scene.state.level.traps = tiles.map((tile) => ({
    kind: "snare",
    ...tile,
    seen: true,
    laidByHero: true,
  }));
  scene.send({ type: "cast", spell: "hunters_mark", target: pointOf(scene.objective()) });

  const snared = scene.state.level.monsters.filter((each) => hasCondition(each, "webbed"));
  expect([scene.front.stage, scene.state.turn, snared.length > 0]).toEqual(["clash", 0, true]);
});
