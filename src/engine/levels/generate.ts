/** Fills a bare layout, from the run's seed and the depth alone. */
import { distanceMap, UNREACHED } from "../../grid/paths";
import { disc, indexOf, type Point, pointAt, tilesBetween } from "../../grid/point";
import { chance, createRng, pick, shuffled } from "../../grid/random";
import type { Layout } from "../model/commands";
import { type Content, joinableFactions } from "../model/content";
import type { Level } from "../model/state";
import { setTerrain } from "../world/tiles";
import { occupancyOf, type World } from "../world/world";
import { decorate } from "./decor";
import { tilesOf } from "./layout";
import { fairShare, scatter } from "./loot";
import { bossAt, regionAt } from "./regions";
import { populate } from "./residents";
import { type Cast, placeSetPiece } from "./set-pieces";
import { forArea, isOutOfSightOf, openSpots, reserveAround, type Site } from "./site";

const SKIRMISH_CHANCE = 70;
const FEATURES = 2;
/** Stairs are drawn from the tiles at least this percentage of the greatest distance apart. */
const FAR_ENOUGH = 85;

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
    monsters: [],
    props: [],
    items: [],
    traps: [],
    clouds: [],
    corpses: [],
    goneUnseen: { props: [], traps: [] },
    landmarks: [],
    arrivals: [],
  };
}

/** Opens the eight tiles round it, so that a staircase never stands in the only way through. */
function cutStairs(site: Site, farFrom: Point, terrain: "stairsUp" | "stairsDown"): Point {
  const { world, rng, reserved } = site;
  const { level } = world.state;
  const steps = distanceMap(level, farFrom, (index) => level.tiles[index] !== "wall");
  const inset = (value: number, side: number): number => Math.max(2, Math.min(side - 3, value));
  const around = disc({ x: 0, y: 0 }, 1.5).map((offset) => indexOf(level, offset));
  const places: (Point & { distance: number })[] = [];
  steps.forEach((distance, index) => {
    if (distance === UNREACHED) return;
    const { x, y } = pointAt(level, index);
    const place = { x: inset(x, level.width), y: inset(y, level.height), distance };
    const centre = indexOf(level, place);
    if (!around.some((offset) => reserved.has(centre + offset))) places.push(place);
  });
  const farthest = places.reduce((most, { distance }) => Math.max(most, distance), 0);
  const far = places.filter(({ distance }) => distance * 100 >= farthest * FAR_ENOUGH);
  const { x, y } = pick(rng, far) ?? tunnelToCorner(site, farFrom);
  for (const tile of disc({ x, y }, 1.5)) setTerrain(world, tile, "floor");
  setTerrain(world, { x, y }, terrain);
  reserveAround(site, { x, y });
  return { x, y };
}

/** For a layout so small that a set piece has taken all its floor. */
function tunnelToCorner(site: Site, from: Point): Point {
  const { level } = site.world.state;
  const x = from.x * 2 < level.width ? level.width - 3 : 2;
  const y = from.y * 2 < level.height ? level.height - 3 : 2;
  const dig = (tile: Point): void => {
    if (!site.reserved.has(indexOf(level, tile))) setTerrain(site.world, tile, "floor");
  };
  for (let at = Math.min(x, from.x); at <= Math.max(x, from.x); at++) dig({ x: at, y: from.y });
  for (let at = Math.min(y, from.y); at <= Math.max(y, from.y); at++) dig({ x, y: at });
  return { x, y };
}

/** The factions take turns to camp, in an order that the seed fixes, so all four are met by level 5. */
function castFor({ state, content }: World, offset: number): Cast {
  const order = shuffled(createRng(state.setup.seed, "camps"), joinableFactions(content));
  let camps = offset;
  for (let depth = 1; depth < state.level.depth; depth++) {
    if (bossAt(depth, content) === null) camps += 1;
  }
  const host = order[camps % order.length];
  if (!host?.terms) throw new Error("The content has no faction that can be joined");
  return { host: host.id, rival: host.terms.rival };
}

function build(site: Site): void {
  const { world, rng } = site;
  const { level } = world.state;
  const anywhere = pick(rng, openSpots(site)) ?? level.up;
  const hasBoss = bossAt(level.depth, world.content) !== null;
  const camp = castFor(world, 0);

  // The one piece that a level must have goes in first, while there is surely room for it.
  placeSetPiece(site, hasBoss ? "lair" : "camp", camp);
  if (!hasBoss) level.down = cutStairs(site, anywhere, "stairsDown");
  level.up = cutStairs(site, level.down, "stairsUp");

  const unseen = (centre: Point): boolean => isOutOfSightOf(level.up, centre);
  const apart = (centre: Point): boolean =>
    unseen(centre) && level.landmarks.every((other) => tilesBetween(other, centre) > 11);
  if (chance(rng, SKIRMISH_CHANCE)) placeSetPiece(site, "skirmish", castFor(world, 1), apart);
  for (let left = forArea(site, FEATURES); left > 0; left--) {
    placeSetPiece(site, "feature", camp, unseen);
  }
}

/** Fills the state's level, which is bare. */
export function generateLevel(world: World): void {
  const { state, content } = world;
  const { depth } = state.level;
  world.on = occupancyOf(state.level);
  const rng = createRng(state.setup.seed, "level", depth);
  const site: Site = { world, rng, rank: depth, reserved: new Set() };
  build(site);
  decorate(site, regionAt(depth, content));
  scatter(site, fairShare(site), openSpots(site));
  populate(site);
}
