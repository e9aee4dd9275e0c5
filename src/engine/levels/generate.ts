/** Fills a bare layout, from the run's seed and the depth alone. */

import { type Area, indexOf, isInside, type Point, stepsBetween, tilesIn } from "../../grid/point";
import { createRng } from "../../grid/random";
import { TileSet } from "../../grid/tile-set";
import type { Layout } from "../model/commands";
import type { Content, SetPiece } from "../model/content";
import type { FloorItem, Level } from "../model/state";
import type { Terrain } from "../model/terrain";
import { isClearGround, setTerrain } from "../world/tiles";
import { occupancyOf, removeFrom, type World } from "../world/world";
import { decorate } from "./decor";
import { carveField, doorstepTowards } from "./field";
import { layRoad } from "./joining";
import { shapeLand } from "./landforms";
import { tilesOf } from "./layout";
import { detourPrize, scatter, supplies } from "./loot";
import { MASONRY } from "./masonry";
import { addOpening } from "./opening";
import { orient, planAt, type Spot } from "./plans";
import { hasFront, regionAt } from "./regions";
import { addStairsDown, centreOf, dealtAt, findFrame, pieceAt, placeSetPiece } from "./set-pieces";
import { isUnclaimed, type Site } from "./site";

/** From the middle of their hall to each of two staircases. */
const FORK_TILES = 2;

/** The areas that a plan's spots have become. */
interface Places {
  readonly puzzle: Area[];
  readonly detour: Area[];
  /** The fights, the shrine and the end, in the order in which the hero comes to them. */
  readonly onward: Area[];
}

interface Road {
  readonly from: Point;
  readonly to: readonly Area[];
}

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
    fallen: [],
    goneUnseen: { props: [], traps: [] },
    landmarks: [],
    puzzles: [],
    arrivals: [],
  };
}

/** Three tiles deep and `reach` to each side. With floor all round it, a staircase never bars a way. */
function cutHall(site: Site, near: Point, reach: number): Area {
  const hall = findFrame(site, { width: 2 * reach + 1, height: 3 }, near);
  for (const tile of tilesIn(hall)) {
    setTerrain(site.world, tile, "floor");
    site.reserved.add(indexOf(site.world.state.level, tile));
  }
  return hall;
}

function cutStairsDown(site: Site, near: Point): Area {
  const { state, content } = site.world;
  const apart = hasFront(state.level.depth + 1, content) ? FORK_TILES : 0;
  const hall = cutHall(site, near, apart + 1);
  const { x, y } = centreOf(hall);
  addStairsDown(site, { x: x - apart, y });
  if (apart > 0) addStairsDown(site, { x: x + apart, y });
  return hall;
}

function followPlan(site: Site): Places {
  const { world } = site;
  const { level, setup } = world.state;
  const plan = planAt(level.depth, world.content);
  const tileOf = orient(site);
  const place = (piece: SetPiece | undefined, spot: Spot | undefined): Area[] =>
    piece && spot ? [placeSetPiece(site, piece, tileOf(spot, 1))] : [];

  if (plan.field) carveField(site, tileOf(plan.field));
  if (plan.arrival) {
    level.up = centreOf(cutHall(site, tileOf(plan.arrival), 1));
    setTerrain(world, level.up, "stairsUp");
  }
  const lair = plan.field ? [] : place(pieceAt(level.depth, "lair", world.content), plan.end);
  const end = lair[0] ?? cutStairsDown(site, tileOf(plan.end));
  const [puzzle] = dealtAt(setup.seed, level.depth, "puzzle", world.content);
  const fights = dealtAt(setup.seed, level.depth, "fight", world.content);
  return {
    puzzle: place(puzzle, plan.puzzle),
    onward: [
      ...plan.fights.flatMap((spot, index) => place(fights[index], spot)),
      ...place(pieceAt(level.depth, "shrine", world.content), plan.shrine),
      end,
    ],
    detour: place(fights[plan.fights.length], plan.detour),
  };
}

/** The first is the one that the hero takes first. */
function roadsBetween({ up, down, field, depth }: Level, places: Places): Road[] {
  const { puzzle, detour, onward } = places;
  if (!field) return [puzzle, onward, detour].map((to) => ({ from: up, to }));
  const beyond = [
    { from: doorstepTowards(field, down), to: onward },
    ...detour.map((area) => ({ from: doorstepTowards(field, centreOf(area)), to: [area] })),
  ];
  if (depth === 1) return beyond;
  const wayIn = { ...doorstepTowards(field, up), width: 1, height: 1 };
  return [{ from: up, to: puzzle }, { from: up, to: [wayIn] }, ...beyond];
}

/** By the puzzle, so that fetching supplies shows it, or else where the road begins. */
function supplySpots(site: Site, roads: readonly Point[], { puzzle }: Places): Point[] {
  const free = roads.filter((tile) => isUnclaimed(site, tile));
  const [near] = puzzle.map(centreOf);
  if (near) free.sort((a, b) => stepsBetween(a, near) - stepsBetween(b, near));
  // A road between two places that touch has no tile of its own.
  return [...free, ...roads.filter((tile) => isClearGround(site.world, tile))];
}

/** Only the detour keeps its gold. That of a fight on the way joins the supplies, so none is left to mop up. */
function layLoot(site: Site, spots: readonly Point[], { onward, detour }: Places): void {
  const { items } = site.world.state.level;
  const itemsIn = (areas: readonly Area[]): FloorItem[] =>
    items.filter((item) => areas.some((area) => isInside(area, item)));
  const pickings = itemsIn(onward);
  for (const item of pickings) removeFrom(items, item);
  scatter(site, detourPrize(site), itemsIn(detour).slice(0, 1));
  scatter(site, supplies(site), spots);
  scatter(
    site,
    pickings.map(({ item, count }) => ({ item, count })),
    spots.slice(0, 1),
  );
}

function build(site: Site): void {
  const { level } = site.world.state;
  const region = regionAt(level.depth, site.world.content);
  if (region.masonry) MASONRY[region.masonry](site);
  const places = followPlan(site);
  const roads = roadsBetween(level, places);
  const layRoads = (crossing?: Terrain): Point[] =>
    roads.flatMap(({ from, to }) => layRoad(site, from, to, crossing));
  shapeLand(site, region, layRoads);
  layLoot(site, supplySpots(site, layRoads(), places), places);
  decorate(site, region);
}

/** Fills the state's level, which is bare. */
export function generateLevel(world: World): void {
  const { state } = world;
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
  if (depth === 1 && state.level.field) addOpening(site, state.level.field);
}
