import { expect } from "vitest";
import { localEntry, startGame } from "../../src/bot";
import { imitatedApiLayout } from "../../src/dungeon/imitation";
import { createGame, findFlaw, LAST_DEPTH, layoutStyleAt } from "../../src/engine";
import { settle } from "../../src/engine/effects/interpreter";
import { upgradeOf } from "../../src/engine/hero/progress";
import { ignite, tickClouds } from "../../src/engine/rules/clouds";
import { createWorld } from "../../src/engine/world/world";
import { distanceMap, UNREACHED } from "../../src/grid/paths";
import { indexOf, neighbours, pointAt, stepsBetween } from "../../src/grid/point";
import { step } from "./game";
import { content } from "./stage";

/** A fresh level of a seed, from its local layout or from the one given. */
export function levelOf(seed, depth, layout, heroClass = "fighter") {
  const state = startGame({ seed, heroClass, quest: "descent" }, content);
  if (depth === 1) return layout ? createGame(state.setup, layout, content) : state;
  state.tally.deepest = depth - 1;
  state.phase = "needsLayout";
  const result = step(
    state,
    layout ? { type: "enter", layout } : localEntry(state, content),
    content,
  );
  expect(result.ok).toBe(true);
  return state;
}

/** Odd tens of levels are dug as the Web API digs them. */
export function numberedLevel(number) {
  const [seed, depth] = [`level-${number}`, 1 + (number % 10)];
  const isRemote = Math.floor(number / 10) % 2 === 1;
  const style = layoutStyleAt(depth, content);
  return levelOf(seed, depth, isRemote ? imitatedApiLayout(seed, depth, style) : undefined);
}

/** Without swimming, breaking a prop, or crossing a trap, a web or another staircase. */
export function expectStairsReachable({ level, hero, battle }) {
  const stairs = [level.up, level.down, level.fork ?? []].flat();
  const { holderCamp, attackerCamp, exit, start } = battle.front?.places ?? {};
  const places = [holderCamp, attackerCamp, exit ?? start].filter(Boolean);
  const obstacles = new Set(
    [...level.props, ...level.traps, ...stairs].map((thing) => indexOf(level, thing)),
  );
  const barred = ["wall", "web", "chasm", "lava", "deepWater"];
  const isOpen = (index) => !barred.includes(level.tiles[index]) && !obstacles.has(index);
  const steps = distanceMap(level, hero, isOpen);
  const isCutOff = (place) =>
    neighbours(place).every((point) => steps[indexOf(level, point)] === UNREACHED);
  const puzzles = level.puzzles.map(({ x, y }) => ({ x: x - 1, y: y - 1 }));
  expect([...stairs, ...places, ...puzzles].filter(isCutOff)).toEqual([]);
}

function burnEverything(state) {
  state.level.monsters = [];
  const world = createWorld(state, content);
  world.on.creatures = [];
  for (const index of state.level.tiles.keys()) ignite(world, pointAt(state.level, index), null);
  while (state.level.clouds.length > 0) {
    tickClouds(world);
    settle(world);
  }
}

export function expectSoundLevel(state) {
  const { level, hero } = state;
  expect(findFlaw(state, content)).toBeNull();
  expect(stepsBetween(hero, level.up)).toBe(1);
  expectStairsReachable(state);

  const kinds = level.monsters.map(({ kind }) => content.monsters.get(kind));
  expect(kinds.some(({ faction, depths }) => faction === "wild" && depths)).toBe(true);
  const hasBoss = kinds.some(({ phases }) => phases.length > 0);
  expect(hasBoss).toBe([3, 6, 0].includes(level.depth % 10));
  const hasFront = !hasBoss && level.depth < LAST_DEPTH;
  expect(state.battle.front !== null).toBe(hasFront);
  expect(level.props.filter(({ kind }) => kind === "banner")).toHaveLength(hasFront ? 2 : 0);
  const loot = level.items.map(({ item }) => content.items.get(item));
  expect((hasFront && level.depth > 4) || loot.some(({ group }) => group === "life")).toBe(true);
  // Where there is a front, upgrades are its wages.
  expect(hasFront || loot.some(upgradeOf)).toBe(true);

  burnEverything(state);
  expect(level.tiles.filter((terrain) => terrain === "grass" || terrain === "web")).toEqual([]);
  expectStairsReachable(state);
}
