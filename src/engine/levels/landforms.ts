/** Chasms, lakes, lava and darkness, laid over any layout round whatever is reserved already. */

import {
  type Direction,
  disc,
  inBounds,
  indexOf,
  neighbours,
  type Point,
  pointAt,
  stepFrom,
  tilesBetween,
} from "../../grid/point";
import { chance, pick, shuffled } from "../../grid/random";
import type { Landform, RegionKind } from "../model/content";
import { isGround, type Terrain } from "../model/terrain";
import { joinUp } from "./joining";
import { swell } from "./noise";
import { depthInCycle, spans } from "./regions";
import { isInterior, type Site } from "./site";

const PLACES_COMPARED = 24;
const STARTS_TRIED = 5;
/** As a percentage of the length that a spine should have. */
const LONG_ENOUGH = 70;
/** The percentage chance, at each tile, that a spine bears off to one side. */
const VEERING = { winding: 35, straight: 8 };

function isFreeForLand({ world, reserved }: Site, point: Point): boolean {
  const { level } = world.state;
  const index = indexOf(level, point);
  return inBounds(level, point) && isInterior(level, index) && !reserved.has(index);
}

/** The few places with the most room round them that no landform has taken, best first. */
function roomiest(site: Site, places: readonly Point[], taken: ReadonlySet<number>): Point[] {
  const { level } = site.world.state;
  const offsets = disc({ x: 0, y: 0 }, 5).filter(({ x, y }) => (x + y) % 2 === 0);
  const roomAt = (place: Point): number =>
    offsets
      .map(({ x, y }) => ({ x: place.x + x, y: place.y + y }))
      .filter((tile) => isFreeForLand(site, tile) && !taken.has(indexOf(level, tile))).length;
  return places
    .map((place) => ({ place, room: roomAt(place) }))
    .sort((a, b) => b.room - a.room)
    .slice(0, STARTS_TRIED)
    .map(({ place }) => place);
}

function anywhere(site: Site): Point[] {
  const { level } = site.world.state;
  const ground: number[] = [];
  level.tiles.forEach((terrain, index) => {
    if (isGround(terrain)) ground.push(index);
  });
  return Array.from({ length: PLACES_COMPARED }, () => pointAt(level, pick(site.rng, ground) ?? 0));
}

/** It grows from both ends. Each keeps to two directions, so it never doubles back. */
function spineFrom(site: Site, start: Point, { spine, length }: Landform): Point[] {
  const { rng } = site;
  const rows = shuffled<Direction>(rng, ["east", "west"]);
  const columns = shuffled<Direction>(rng, ["north", "south"]);
  const isUpright = chance(rng, 50);
  const ends = rows.map((row, end) => {
    const ways = [row, columns[end] ?? row];
    return { at: start, ways: isUpright ? ways.reverse() : ways };
  });
  const hasRoom = (tile: Point): boolean =>
    neighbours(tile).every((near) => isFreeForLand(site, near));
  const tiles = [start];
  for (let turn = 0; turn < length; turn++) {
    for (const end of ends) {
      const ways = chance(rng, VEERING[spine]) ? end.ways.toReversed() : end.ways;
      const way = ways.find((each) => hasRoom(stepFrom(end.at, each)));
      if (!way) continue;
      if (spine === "straight" && way !== end.ways[0]) end.ways.reverse();
      end.at = stepFrom(end.at, way);
      tiles.push(end.at);
    }
  }
  return tiles.slice(0, length);
}

/** The first that is long enough to count, or else the longest. */
function chooseSpine(site: Site, starts: readonly Point[], landform: Landform): Point[] {
  let longest: Point[] = [];
  for (const start of starts) {
    const spine = spineFrom(site, start, landform);
    if (spine.length * 100 >= landform.length * LONG_ENOUGH) return spine;
    if (spine.length > longest.length) longest = spine;
  }
  return longest;
}

/** Returns the indexes of the tiles that it covers. */
function layBands(site: Site, spine: readonly Point[], { bands, ragged }: Landform): number[] {
  const { level } = site.world.state;
  const offsets = disc({ x: 0, y: 0 }, (bands.at(-1)?.reach ?? 0) + ragged);
  const distances = new Map<number, number>();
  for (const joint of spine) {
    for (const offset of offsets) {
      const tile = { x: joint.x + offset.x, y: joint.y + offset.y };
      if (!isFreeForLand(site, tile)) continue;
      const index = indexOf(level, tile);
      distances.set(index, Math.min(distances.get(index) ?? Infinity, tilesBetween(joint, tile)));
    }
  }
  const [inner, outer] = [swell(site.rng, level), swell(site.rng, level)];
  for (const [index, distance] of distances) {
    // The outermost band strays by itself, so that a bank widens in places and runs out in others.
    const band = bands.find(({ reach }, place) => {
      const stray = place === bands.length - 1 ? outer : inner;
      return distance + ragged * stray(index) <= reach;
    });
    const present = level.tiles[index] ?? "wall";
    if (band && (present === "wall" || isGround(present))) level.tiles[index] = band.terrain;
  }
  return [...distances.keys()];
}

/** `layRoads` keeps the level's ways open, with a crossing, and gives their tiles. The first landform lies on one. */
export function shapeLand(
  site: Site,
  { landforms }: RegionKind,
  layRoads: (crossing?: Terrain) => Point[],
): void {
  const roads = layRoads();
  joinUp(site);
  const depth = depthInCycle(site.world.state.level.depth);
  const taken = new Set<number>();
  for (const landform of landforms.filter(({ depths }) => spans(depths, depth))) {
    const vistas = taken.size === 0 ? roomiest(site, roads, taken) : [];
    const spine = chooseSpine(
      site,
      [...vistas, ...roomiest(site, anywhere(site), taken)],
      landform,
    );
    for (const index of layBands(site, spine, landform)) taken.add(index);
    layRoads(landform.crossing);
    joinUp(site, landform.crossing);
  }
}
