import { DIRECTIONS, neighbours, type Point, pointAt, samePoint, stepFrom } from "../../grid/point";
import { chance, pick } from "../../grid/random";
import { lookUp, type RegionKind } from "../model/content";
import { LAST_DEPTH, type Stack } from "../model/state";
import { isWalkable, type Terrain } from "../model/terrain";
import { addProp } from "../rules/presence";
import { isCorridor, setTerrain, terrainAt } from "../world/tiles";
import { oddment, wares } from "./loot";
import { spans } from "./regions";
import { canBeWalkedRound, isUnclaimed, openSpots, type Site } from "./site";

const DOOR_CHANCE = 60;
const SHRINE_BLESSINGS = 2;

export function furnish(site: Site, prop: string, at: Point, patron: string | null = null): void {
  const { service, holdsLoot } = lookUp(site.world.content.props, prop);
  let stock: Stack[] = [];
  if (service === "trader") stock = wares(site);
  if (holdsLoot) stock = oddment(site);
  addProp(site.world, prop, at, {
    patron: service === "banner" || service === "trader" ? patron : null,
    stock,
    charges: service === "shrine" ? SHRINE_BLESSINGS : 0,
  });
}

export function hideTrap(site: Site, { x, y }: Point, named?: string): void {
  const { state, content } = site.world;
  const depth = Math.min(site.rank, LAST_DEPTH);
  const kinds = [...content.traps.values()].filter(({ depths }) => spans(depths, depth));
  const kind = named ?? pick(site.rng, kinds)?.id;
  if (kind) state.level.traps.push({ kind, x, y, seen: false, laidByHero: false });
}

/** A gap between two walls that opens straight into a room. */
function isDoorway({ world }: Site, point: Point): boolean {
  const isOpen = (tile: Point): boolean => isWalkable(terrainAt(world, tile));
  if (!isCorridor(world, point)) return false;
  const sides = neighbours(point).filter(isOpen);
  return (
    sides.length === 2 &&
    sides.every((side) => terrainAt(world, side) !== "door") &&
    sides.some((side) => neighbours(side).every(isOpen))
  );
}

function hangDoors(site: Site): void {
  const { level } = site.world.state;
  for (let index = 0; index < level.tiles.length; index++) {
    if (level.tiles[index] !== "floor" || site.reserved.has(index)) continue;
    if (isDoorway(site, pointAt(level, index)) && chance(site.rng, DOOR_CHANCE)) {
      level.tiles[index] = "door";
    }
  }
}

/** Grows a ragged patch outwards from a tile. */
export function growPatch(site: Site, start: Point, terrain: Terrain, size: number): void {
  const { world, rng } = site;
  const patch = [start];
  for (let tries = 0; tries < size * 6 && patch.length <= size; tries++) {
    const point = stepFrom(pick(rng, patch) ?? start, pick(rng, DIRECTIONS) ?? "north");
    if (terrainAt(world, point) !== "floor" || !isUnclaimed(site, point)) continue;
    if (terrain === "web" && !canBeWalkedRound(site, point)) continue;
    setTerrain(world, point, terrain);
    patch.push(point);
  }
}

export function obstruct(site: Site, count: number, place: (at: Point) => void): void {
  let placed = 0;
  for (const spot of openSpots(site)) {
    if (placed >= count) return;
    const holdsItem = site.world.state.level.items.some((item) => samePoint(item, spot));
    if (holdsItem || terrainAt(site.world, spot) === "web") continue;
    if (!canBeWalkedRound(site, spot)) continue;
    place(spot);
    placed += 1;
  }
}

export function decorate(site: Site, region: RegionKind): void {
  if (region.doors) hangDoors(site);
  const spots = openSpots(site);
  for (const { terrain, count, size } of region.patches) {
    for (const spot of spots.splice(0, count)) growPatch(site, spot, terrain, size);
  }
  for (const { prop, count } of region.props) {
    obstruct(site, count, (at) => furnish(site, prop, at));
  }
  const traps = 1 + Math.ceil(Math.min(site.rank, LAST_DEPTH) / 4);
  obstruct(site, traps, (at) => hideTrap(site, at));
}
