/** The rare turns on which an open game could part from the plain engine. The bots and the monkeys check the rest. */
import { expect, test } from "vitest";
import { observe, openGame, step } from "../../src/engine";
import { fieldAround } from "../../src/engine/levels/field";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { addMonster } from "../../src/engine/rules/presence";
import { isClearGround } from "../../src/engine/world/tiles";
import { pointOf, tilesIn } from "../../src/grid/point";
import { battle, FIELD, FOLLOWING } from "../war/battle";
import { content, INERT } from "./stage";

const WAIT = { type: "wait" };

/** Gives the plain engine's views, from the one before the first command. */
function playBothWays({ state }, commands) {
  const open = openGame(structuredClone(state), content);
  const views = [observe(state, content)];
  for (const command of commands) {
    const result = step(state, command, content);
    expect(result.ok).toBe(true);
    expect(open.step(command)).toEqual(result);
    views.push(observe(state, content));
    expect(open.view).toEqual(views.at(-1));
  }
  return views;
}

test("a mercenary's fee follows a follower who comes to their senses out of sight", () => {
  const scene = battle();
  for (const prop of scene.state.level.props) prop.seen = true;
  const world = scene.world();
  const details = { ...FOLLOWING, ...INERT, birthFaction: null, name: "Una" };
  const follower = addMonster(world, content.monsters.get("sellsword"), { x: 22, y: 13 }, details);
  inflictPlain(world, follower, "maddened", 2);
  const fees = playBothWays(scene, [WAIT, WAIT, WAIT]).map(
    ({ props }) => props.find(({ service }) => service?.mercenary).service.mercenary.price,
  );
  expect(fees.at(-1)).toBeGreaterThan(fees[0]);
});

test("an oath opens again when the hero turns on an employer who is a foe already", () => {
  const scene = battle().back("wardens");
  const [fighter] = scene.fighters("holder");
  scene.hit(fighter);
  scene.front.side = "holder";
  fighter.health = fighter.maxHealth;
  const oaths = playBothWays(scene, [{ type: "attack", target: pointOf(fighter) }]).map(
    ({ war }) => war.front.armies.attacker.faction.oath?.reason,
  );
  expect(oaths).toEqual(["sideTaken", undefined]);
});

test("what an instant spell leaves queued does not reach the next command", () => {
  const ranger = { heroClass: "ranger", level: 8, spells: ["hunters_mark"] };
  const scene = battle({ kind: "hunt", ...ranger });
  scene.reach(scene.objective());
  const world = scene.world();
  const tiles = tilesIn(fieldAround(FIELD)).filter((tile) => isClearGround(world, tile));
  const snares = tiles.map((tile) => ({ kind: "snare", ...tile, seen: true, laidByHero: true }));
  scene.state.level.traps = snares;
  const mark = { type: "cast", spell: "hunters_mark", target: pointOf(scene.objective()) };
  const [before, after] = playBothWays(scene, [mark, WAIT]);
  expect([after.war.front.stage, after.turn]).toEqual(["clash", before.turn]);
  expect(after.traps.length).toBeLessThan(before.traps.length);
});
