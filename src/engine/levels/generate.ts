/** Fills a bare layout, from the run's seed and the depth alone. */

import { distanceMap, UNREACHED } from "../../grid/paths";
import { disc, indexOf, type Point, pointAt, pointOf } from "../../grid/point";
import { createRng, pick } from "../../grid/random";
import { TileSet } from "../../grid/tile-set";
import type { Layout } from "../model/commands";
import type { Content } from "../model/content";
import type { Level } from "../model/state";
import { setTerrain, terrainAt } from "../world/tiles";
import { occupancyOf, type World } from "../world/world";
import { decorate } from "./decor";
import { carveField, isNearSite } from "./field";
import { shapeLand } from "./landforms";
import { tilesOf } from "./layout";
import { fairShare, scatter } from "./loot";
import { MASONRY } from "./masonry";
import { addOpening } from "./opening";
import { bossAt, hasFront, regionAt } from "./regions";
import { populate } from "./residents";
import { addStairsDown, placeSetPiece } from "./set-pieces";
import { isOutOfSightOf, openSpots, type Site } from "./site";

/** From the middle of their hall to each of two staircases. */
const FORK_TILES = 2;
/** Stairs are drawn from the tiles at least this percentage of the greatest distance apart. */
const FAR_ENOUGH = 85;
/** Any nearer, and a hostile army would fall on the hero at the stairs, long before its front. */
const ARRIVAL_BERTH = 5;

export function bareLevel(layout: Layout, depth: number, content: Content): Level {
  const tiles = tilesOf(layout);
  return {
    depth,
    region: regionAt(depth, content).id,
    source: layout.source,
    width: layout.rows[0]?.length ?? 0,
    height: layout.rows.length,
    tiles,
    known: tiles.map(() => null),
    up: { x: 0, y: 0 },
    down: { x: 0, y: 0 },
    fork: null,
    field: null,
    monsters: [],
    props: [],
    items: [],
    traps: [],
    clouds: [],
    corpses: [],
    goneUnseen: { props: [], traps: [] },
    landmarks: [],
    puzzles: [],
    arrivals: [],
  };
}

/**
 * Opens a hall three tiles deep and `reach` to each side, far from a point, and gives its middle.
 * It is `berth` tiles from the camps if it can be. With floor all round it,
 * a staircase never stands in the only way through.
 */
function cutHall(site: Site, farFrom: Point, reach: number, berth = 0): Point {
  const { world, rng, reserved } = site;
  const { level } = world.state;
  const steps = distanceMap(level, farFrom, (index) => level.tiles[index] !== "wall");
  const inset = (value: number, side: number, by: number): number =>
    Math.max(by + 1, Math.min(side - by - 2, value));
  const hall = disc({ x: 0, y: 0 }, reach + 1).filter(
    ({ x, y }) => Math.abs(x) <= reach && Math.abs(y) <= 1,
  );
  const offsets = hall.map((offset) => indexOf(level, offset));
  const places: (Point & { distance: number })[] = [];
  steps.forEach((distance, index) => {
    if (distance === UNREACHED) return;
    const { x, y } = pointAt(level, index);
    const place = { x: inset(x, level.width, reach), y: inset(y, level.height, 1), distance };
    const centre = indexOf(level, place);
    if (!offsets.some((offset) => reserved.has(centre + offset))) places.push(place);
  });
  const apart = places.filter((place) => !isNearSite(level, place, berth));
  const eligible = apart.length > 0 ? apart : places;
  const farthest = eligible.reduce((most, { distance }) => Math.max(most, distance), 0);
  const far = eligible.filter(({ distance }) => distance * 100 >= farthest * FAR_ENOUGH);
  const middle = pointOf(pick(rng, far) ?? tunnelToCorner(site, farFrom, reach));
  for (const { x, y } of hall) {
    const tile = { x: middle.x + x, y: middle.y + y };
    setTerrain(world, tile, "floor");
    reserved.add(indexOf(level, tile));
  }
  return middle;
}

function cutStairsDown(site: Site, farFrom: Point): void {
  const { world } = site;
  const { level } = world.state;
  const apart = hasFront(level.depth + 1, world.content) ? FORK_TILES : 0;
  const { x, y } = cutHall(site, farFrom, apart + 1);
  addStairsDown(site, { x: x - apart, y });
  if (apart > 0) addStairsDown(site, { x: x + apart, y });
}

/** For a layout so small that a set piece has taken all its floor. */
function tunnelToCorner(site: Site, from: Point, reach: number): Point {
  const { level } = site.world.state;
  const x = from.x * 2 < level.width ? level.width - reach - 2 : reach + 1;
  const y = from.y * 2 < level.height ? level.height - 3 : 2;
  const dig = (tile: Point): void => {
    if (!site.reserved.has(indexOf(level, tile))) setTerrain(site.world, tile, "floor");
  };
  for (let at = Math.min(x, from.x); at <= Math.max(x, from.x); at++) dig({ x: at, y: from.y });
  for (let at = Math.min(y, from.y); at <= Math.max(y, from.y); at++) dig({ x, y: at });
  return { x, y };
}

function build(site: Site): void {
  const { world, rng } = site;
  const { level } = world.state;
  const hasBoss = bossAt(level.depth, world.content) !== null;
  const region = regionAt(level.depth, world.content);
  if (region.masonry) MASONRY[region.masonry](site);
  // The one piece that a level must have goes in first, while there is surely room for it.
  if (hasBoss) placeSetPiece(site, "lair");
  if (hasFront(level.depth, world.content)) carveField(site);
  if (!hasBoss) cutStairsDown(site, pick(rng, openSpots(site)) ?? level.up);
  level.up = cutHall(site, level.down, 1, ARRIVAL_BERTH);
  setTerrain(world, level.up, "stairsUp");
  for (const role of ["puzzle", "feature"] as const) {
    placeSetPiece(site, role, (centre) => isOutOfSightOf(level.up, centre));
  }
  shapeLand(site, region);
}

/** Fills the state's level, which is bare. */
export function generateLevel(world: World): void {
  const { state, content } = world;
  const { depth } = state.level;
  world.on = occupancyOf(state.level);
  const rng = createRng(state.setup.seed, "level", depth);
  const site: Site = {
    world,
    rng,
    rank: depth,
    reserved: new TileSet(state.level),
    sealed: new TileSet(state.level),
  };
  build(site);
  decorate(site, regionAt(depth, content));
  // Exploring does not search the dark, so nothing that a hero needs lies there.
  const lit = openSpots(site).filter((spot) => terrainAt(world, spot) !== "darkness");
  scatter(site, fairShare(site), lit);
  populate(site);
  if (depth === 1 && state.level.field) addOpening(site, state.level.field);
}
