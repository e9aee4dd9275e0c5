import { disc, indexOf, type Point, pointAt, type Size } from "../../grid/point";
import { createRng, type Rng, shuffled } from "../../grid/random";
import { TileSet } from "../../grid/tile-set";
import { lookUp } from "../model/content";
import { isGround, isStairs, isWalkable } from "../model/terrain";
import { isClimbing } from "../world/creatures";
import { tilesUnder } from "../world/drawings";
import { isClearGround, propAt, terrainAt, trapAt } from "../world/tiles";
import type { World } from "../world/world";

/** A level while it is being built. */
export interface Site {
  readonly world: World;
  /** The level's own stream, so that it comes out the same however the hero has played. */
  readonly rng: Rng;
  /** The depth that picks and scales what lives here: on the climb, that of the deepest level. */
  readonly rank: number;
  /** Tiles that belong to a staircase or a set piece, by row-by-row index. */
  readonly reserved: TileSet;
  /** Those of them that no way from one place to another may count on: the field, and set pieces. */
  readonly sealed: TileSet;
}

export function reserveAround(site: Site, centre: Point): void {
  const { level } = site.world.state;
  for (const point of disc(centre, 1.5)) site.reserved.add(indexOf(level, point));
}

/** Whether the tile lies inside the level's outer wall. */
export function isInterior({ width, height }: Size, index: number): boolean {
  const x = index % width;
  return x > 0 && x < width - 1 && index > width && index < width * (height - 1);
}

export function isUnclaimed(site: Site, point: Point): boolean {
  const { world, reserved } = site;
  return !reserved.has(indexOf(world.state.level, point)) && isClearGround(world, point);
}

/** Unclaimed ground, in random order. */
export function openSpots(site: Site): Point[] {
  const { state, on } = site.world;
  const { level } = state;
  const traps = new TileSet(
    level,
    level.traps.map((trap) => indexOf(level, trap)),
  );
  const spots: Point[] = [];
  // By index, because this runs many times for each level, before the browser has optimised it.
  level.tiles.forEach((terrain, index) => {
    if (terrain === "wall" || site.reserved.has(index) || traps.has(index)) return;
    if (!isGround(terrain) || on.creatures[index] || on.props[index]) return;
    spots.push(pointAt(level, index));
  });
  return shuffled(site.rng, spots);
}

const RING: readonly (readonly [number, number])[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];

/**
 * Whether a prop, trap or web here would leave a way round it. If the open tiles about it form one
 * arc, any route across it can follow the arc instead, so no number of such obstacles cuts a level.
 */
export function canBeWalkedRound({ world }: Pick<Site, "world">, { x, y }: Point): boolean {
  const open = RING.map(([dx, dy]) => {
    const point = { x: x + dx, y: y + dy };
    const terrain = terrainAt(world, point);
    if (!isWalkable(terrain) || terrain === "deepWater") return false;
    if (terrain === "web" || isStairs(terrain)) return false;
    return !propAt(world, point) && !trapAt(world, point);
  });
  const arcs = open.filter((isOpen, index) => isOpen && !open.at(index - 1)).length;
  // Never the only free side of a neighbouring obstacle, which could then not be reached.
  return arcs <= 1 && open.filter(Boolean).length >= 3;
}

/** For adding to the state's level, from a stream of its own for each purpose. */
export function siteFor(world: World, purpose: string): Site {
  const { setup, level, tally } = world.state;
  const rng = createRng(setup.seed, purpose, level.depth, String(isClimbing(world.state)));
  // Whatever comes later must not be shut up in a puzzle, or spoil one.
  const puzzles = level.puzzles
    .flatMap((puzzle) => tilesUnder(lookUp(world.content.setPieces, puzzle.piece), puzzle))
    .map((tile) => indexOf(level, tile));
  return {
    world,
    rng,
    rank: tally.deepest,
    reserved: new TileSet(level, puzzles),
    sealed: new TileSet(level),
  };
}
