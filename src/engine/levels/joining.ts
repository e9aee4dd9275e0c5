/** Joins up floor that has been cut apart, without going through the field and its camps. */

import { distanceMap, findPath, UNREACHED } from "../../grid/paths";
import { type Area, indexOf, isInside, neighbours, type Point, pointAt } from "../../grid/point";
import { shuffled } from "../../grid/random";
import { isDrop, isWalkable, type Terrain } from "../model/terrain";
import { isInterior, type Site } from "./site";

/** What is left of a room is filled in if it is smaller than this. */
const SMALLEST_ROOM = 8;
const LONGEST_BRIDGE = 7;
/** A bridge is built where the way round is longer than this. */
const LONG_WAY_ROUND = 26;
/** The price of digging or bridging a tile, in steps. Any dearer, and a road goes the long way round a lake. */
const DIGGING = 2;

const isGulf = (terrain: Terrain | undefined): boolean =>
  isDrop(terrain) || terrain === "deepWater";

function isDry({ world, sealed }: Site, index: number): boolean {
  const terrain = world.state.level.tiles[index];
  return isWalkable(terrain) && terrain !== "deepWater" && !sealed.has(index);
}

/** The indexes of each stretch of dry ground, largest first. */
function stretchesOf(site: Site): number[][] {
  const { tiles, width } = site.world.state.level;
  const isCounted = new Uint8Array(tiles.length);
  const stretches: number[][] = [];
  for (let first = 0; first < tiles.length; first++) {
    if (isCounted[first] || !isDry(site, first)) continue;
    const stretch = [first];
    isCounted[first] = 1;
    for (const index of stretch) {
      for (const next of [index - width, index + width, index - 1, index + 1]) {
        if (isCounted[next] || !isDry(site, next)) continue;
        isCounted[next] = 1;
        stretch.push(next);
      }
    }
    stretches.push(stretch);
  }
  return stretches.sort((a, b) => b.length - a.length);
}

/** A scrap of ledge falls into the gulf beside it, and any other scrap is filled with rock. */
function fillScraps(site: Site): void {
  const { level } = site.world.state;
  const beside = (index: number): (Terrain | undefined)[] =>
    neighbours(pointAt(level, index)).map((side) => level.tiles[indexOf(level, side)]);
  for (const scrap of stretchesOf(site).slice(1)) {
    if (scrap.length >= SMALLEST_ROOM || scrap.some((index) => site.reserved.has(index))) continue;
    const filling = scrap.flatMap(beside).find(isGulf) ?? "wall";
    for (const index of scrap) level.tiles[index] = filling;
  }
}

interface Span {
  readonly from: Point;
  readonly to: number;
  readonly tiles: readonly number[];
}

/** Every straight line over a gulf from dry ground to dry ground, shortest first. */
function spansOf(site: Site): Span[] {
  const { level } = site.world.state;
  const spans: Span[] = [];
  for (let from = 0; from < level.tiles.length; from++) {
    for (const stride of [1, level.width]) {
      if (!isGulf(level.tiles[from + stride]) || !isDry(site, from)) continue;
      const tiles: number[] = [];
      let to = from + stride;
      for (; isGulf(level.tiles[to]) && !site.reserved.has(to); to += stride) tiles.push(to);
      if (tiles.length > LONGEST_BRIDGE || !isDry(site, to)) continue;
      spans.push({ from: pointAt(level, from), to, tiles });
    }
  }
  return shuffled(site.rng, spans).sort((a, b) => a.tiles.length - b.tiles.length);
}

function buildBridges(site: Site, crossing: Terrain): void {
  const { level } = site.world.state;
  const cost = (index: number): number => (isDry(site, index) ? 1 : Infinity);
  for (const { from, to, tiles } of spansOf(site)) {
    const towards = pointAt(level, to);
    const isGoal = (index: number): boolean => index === to;
    if (findPath(level, { from, towards, isGoal, cost, limit: LONG_WAY_ROUND })) continue;
    for (const index of tiles) level.tiles[index] = crossing;
  }
}

/** Opens the way that needs the least digging and bridging for its length, and gives its tiles. */
function dig(
  site: Site,
  from: Point,
  isGoal: (index: number) => boolean,
  crossing: Terrain,
): Point[] {
  const { level } = site.world.state;
  const cost = (index: number): number => {
    if (isDry(site, index)) return 1;
    if (site.reserved.has(index) || !isInterior(level, index)) return Infinity;
    return DIGGING;
  };
  const way = findPath(level, { from, isGoal, cost }) ?? [];
  for (const index of way.map((tile) => indexOf(level, tile))) {
    if (!isDry(site, index)) level.tiles[index] = isGulf(level.tiles[index]) ? crossing : "floor";
  }
  return way;
}

function digTunnels(site: Site, crossing: Terrain): void {
  const { level } = site.world.state;
  const [main, ...others] = stretchesOf(site).map(([first = 0]) => pointAt(level, first));
  if (!main) return;
  for (const from of others) {
    const joined = distanceMap(level, main, (index) => isDry(site, index));
    dig(site, from, (index) => joined[index] !== UNREACHED, crossing);
  }
}

/** A nearly straight way from a tile to each place in turn. Gives its tiles. */
export function layRoad(
  site: Site,
  from: Point,
  places: readonly Area[],
  crossing: Terrain = "bridge",
): Point[] {
  const { level } = site.world.state;
  const road: Point[] = [];
  for (const place of places) {
    const isThere = (index: number): boolean => isInside(place, pointAt(level, index));
    road.push(...dig(site, road.at(-1) ?? from, isThere, crossing));
  }
  return road;
}

/** Afterwards all dry ground that is not sealed can be walked to, without a swim. */
export function joinUp(site: Site, crossing: Terrain = "bridge"): void {
  fillScraps(site);
  buildBridges(site, crossing);
  digTunnels(site, crossing);
}
