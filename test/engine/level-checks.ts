import { expect } from "vitest";
import { localEntry, startGame } from "../../src/bot";
import { imitatedApiLayout } from "../../src/dungeon/imitation";
import { createGame, findFlaw, LAST_DEPTH, layoutStyleAt } from "../../src/engine";
import { settle } from "../../src/engine/effects/interpreter";
import { fieldAround } from "../../src/engine/levels/field";
import { bossAt } from "../../src/engine/levels/regions";
import { isWalkable } from "../../src/engine/model/terrain";
import { ignite, tickClouds } from "../../src/engine/rules/clouds";
import { areaUnder } from "../../src/engine/world/drawings";
import { createWorld } from "../../src/engine/world/world";
import { distanceMap, UNREACHED } from "../../src/grid/paths";
import {
  indexOf,
  isInside,
  neighbours,
  pointAt,
  stepsBetween,
  tilesIn,
} from "../../src/grid/point";
import { observe, step } from "./game";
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

/** The hero arrives near the field and the puzzle, the stairs lie beyond the field, and no loot needs a search. */
function expectShortWalks({ level, hero }) {
  const { field, up, down, depth } = level;
  const isOpen = (index) => isWalkable(level.tiles[index]) && level.tiles[index] !== "deepWater";
  const steps = distanceMap(level, hero, isOpen);
  expect(level.puzzles).toHaveLength(depth % 10 === 1 || bossAt(depth, content) ? 0 : 1);
  if (field) expect(Math.sign(down.y - field.y)).toBe(-Math.sign(up.y - field.y));
  if (depth === 1) return;

  const stepsTo = (area) =>
    Math.min(
      ...tilesIn(area)
        .map((tile) => steps[indexOf(level, tile)])
        .filter((each) => each !== UNREACHED),
    );
  const puzzles = level.puzzles.map((each) =>
    areaUnder(content.setPieces.get(each.piece), each, 1),
  );
  if (field) expect(stepsTo(fieldAround(field))).toBeLessThanOrEqual(20);
  for (const area of puzzles) expect(stepsTo(area)).toBeLessThanOrEqual(16);
  const charted = distanceMap(level, hero, (index) => level.known[index] !== null && isOpen(index));
  const loot = level.items.filter((item) => !puzzles.some((area) => isInside(area, item)));
  expect(loot.filter(({ seen }) => !seen)).toEqual([]);
  expect(
    [down, level.fork ?? down, ...loot].filter(
      (each) => charted[indexOf(level, each)] === UNREACHED,
    ),
  ).toEqual([]);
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
  expectShortWalks(state);

  const kinds = level.monsters.map(({ kind }) => content.monsters.get(kind));
  // A last battle has its level to itself.
  const isLastBattle = level.depth === LAST_DEPTH && state.battle.front !== null;
  expect(kinds.some(({ faction, depths }) => faction === "wild" && depths)).toBe(!isLastBattle);
  const hasBoss = kinds.some(({ phases }) => phases.length > 0);
  // The forge has King Anvil, or the last battle of the faction that leads.
  const isForgeHeld =
    level.depth === LAST_DEPTH && observe(state, content).war.forge.holder !== null;
  expect(hasBoss).toBe([3, 6, 0].includes(level.depth % 10) && !isForgeHeld);
  const hasFront = !hasBoss && level.depth <= LAST_DEPTH;
  expect(state.battle.front !== null).toBe(hasFront);
  expect(level.props.filter(({ kind }) => kind === "banner")).toHaveLength(hasFront ? 2 : 0);
  const loot = level.items.map(({ item }) => content.items.get(item));
  expect((hasFront && level.depth > 4) || loot.some(({ group }) => group === "life")).toBe(true);
  // Where there is a front, upgrades are its wages.

  burnEverything(state);
  expect(level.tiles.filter((terrain) => terrain === "grass" || terrain === "web")).toEqual([]);
  expectStairsReachable(state);
}
