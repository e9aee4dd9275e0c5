/** The ways across a level that the hero is told of, so that nothing has to be searched for. */

import { findPath } from "../../grid/paths";
import { disc, indexOf, isInside, type Point, pointAt, samePoint } from "../../grid/point";
import { TileSet } from "../../grid/tile-set";
import { chart } from "../hero/knowledge";
import { lookUp } from "../model/content";
import type { Level } from "../model/state";
import { isStairs, isWalkable } from "../model/terrain";
import { areaUnder } from "../world/drawings";
import type { World } from "../world/world";
import { isNearSite, isWithinField } from "./field";

/** The hero will not walk through a prop, a trap or a web unasked. */
const OBSTACLE_STEPS = 40;
const CAMP_STEPS = 5;

/** It keeps off the stairs, and clear of camps and obstacles if it can. */
function wayTo(level: Level, from: Point, isGoal: (tile: Point) => boolean): Point[] {
  const { field, tiles } = level;
  const obstacles = new TileSet(
    level,
    [...level.props, ...level.traps].map((thing) => indexOf(level, thing)),
  );
  const isEnd = (index: number): boolean => isGoal(pointAt(level, index));
  const cost = (index: number): number => {
    const terrain = tiles[index];
    if (!isWalkable(terrain) || (isStairs(terrain) && !isEnd(index))) return Infinity;
    if (obstacles.has(index) || terrain === "web" || terrain === "deepWater") return OBSTACLE_STEPS;
    const tile = pointAt(level, index);
    return field && isNearSite(level, tile, 0) && !isWithinField(field, tile) ? CAMP_STEPS : 1;
  };
  return findPath(level, { from, isGoal: isEnd, cost }) ?? [];
}

/** The walk to the field's edge. */
export function wayToField(level: Level, from: Point): Point[] {
  const { field } = level;
  return field ? wayTo(level, from, (tile) => isWithinField(field, tile)) : [];
}

/** Puts the stairs down, the loot and any shrine on the map, with the ways there. A puzzle is left to be come upon. */
export function chartWays({ state, content }: World): void {
  const { hero, level } = state;
  const puzzles = level.puzzles.map((puzzle) =>
    areaUnder(lookUp(content.setPieces, puzzle.piece), puzzle),
  );
  const loot = level.items.filter((item) => !puzzles.some((area) => isInside(area, item)));
  for (const item of loot) item.seen = true;
  const shrines = level.props.filter(
    ({ kind }) => lookUp(content.props, kind).service === "shrine",
  );
  const ways = [level.down, level.fork ?? level.down, ...loot, ...shrines].flatMap((goal) =>
    wayTo(level, hero, (tile) => samePoint(tile, goal)),
  );
  chart(
    level,
    ways.flatMap((tile) => disc(tile, 1)),
  );
}
