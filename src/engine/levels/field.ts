/** The field and the two camps, which are carved before anything else on a level with a front. */

import { findPath } from "../../grid/paths";
import type { Area, Point, Size } from "../../grid/point";
import { indexOf, isInside, neighbours, pointAt, tilesIn } from "../../grid/point";
import { below, between } from "../../grid/random";
import { TileSet } from "../../grid/tile-set";
import type { Level } from "../model/state";
import { isStairs, isWalkable } from "../model/terrain";
import { setTerrain, terrainAt } from "../world/tiles";
import { joinUp } from "./joining";
import type { Site } from "./site";

export const FIELD: Size = { width: 11, height: 9 };
/** From a camp's centre to its farthest corner. */
export const CAMP_STEPS = 5;
/** The way is charted for the hero, who will not walk through a prop or a web unasked. */
const OBSTACLE_STEPS = 40;

/** Each camp has a back door, and the field has two ways in on every side. */
const SITE = [
  "#########.#####.#########",
  "#######...........#######",
  "#.....#...........#.....#",
  "#.......................#",
  "#.....#...........#.....#",
  "......#...........#......",
  "#.....#...........#.....#",
  "#.......................#",
  "#.....#...........#.....#",
  "#######...........#######",
  "#########.#####.#########",
];
const REACH = { x: 12, y: 5 };
const CAMP_OFFSET = 9;
const DOOR_OFFSET = 3;
/** Rock to spare round the site, so that there is always a way past it. */
const MARGIN = 2;
export const LEAST_LEVEL: Size = { width: 44, height: 28 };
const PLACES_COMPARED = 12;

export function campBeside({ x, y }: Point, direction: number): Point {
  return { x: x + direction * CAMP_OFFSET, y };
}

export function siteTiles({ x, y }: Point): Point[] {
  const size = { width: SITE[0]?.length ?? 0, height: SITE.length };
  return tilesIn({ x: x - REACH.x, y: y - REACH.y, ...size });
}

export function fieldAround({ x, y }: Point): Area {
  const { width, height } = FIELD;
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height };
}

export function isWithinField(centre: Point, point: Point): boolean {
  return isInside(fieldAround(centre), point);
}

export function isNearSite({ field }: Level, { x, y }: Point, tiles: number): boolean {
  if (!field) return false;
  return Math.abs(x - field.x) <= REACH.x + tiles && Math.abs(y - field.y) <= REACH.y + tiles;
}

/** The walk to the field's edge. It keeps off the stairs, and clear of camps and obstacles if it can. */
export function wayToField(level: Level, from: Point): Point[] {
  const { field, tiles } = level;
  if (!field) return [];
  const area = fieldAround(field);
  const isField = (index: number): boolean => isInside(area, pointAt(level, index));
  const props = new TileSet(
    level,
    level.props.map((prop) => indexOf(level, prop)),
  );
  const cost = (index: number): number => {
    const terrain = tiles[index];
    if (!isWalkable(terrain) || isStairs(terrain)) return Infinity;
    if (props.has(index) || terrain === "web" || terrain === "deepWater") return OBSTACLE_STEPS;
    const tile = pointAt(level, index);
    return isNearSite(level, tile, 0) && !isInside(area, tile) ? CAMP_STEPS : 1;
  };
  return findPath(level, { from, isGoal: isField, cost }) ?? [];
}

/** The tiles just outside the field's two southern ways in. */
export function southernDoorsteps({ x, y }: Point): [west: Point, east: Point] {
  const row = y + REACH.y + 1;
  return [
    { x: x - DOOR_OFFSET, y: row },
    { x: x + DOOR_OFFSET, y: row },
  ];
}

/** For level 1, whose opening comes up from the south. */
function southernCorner({ world, rng }: Site): Point {
  const { width, height } = world.state.level;
  const x = below(rng, 2) === 0 ? REACH.x + MARGIN + 1 : width - REACH.x - MARGIN - 2;
  return { x, y: height - REACH.y - MARGIN - 2 };
}

/** Of some places, the one that is most open already, so that the level grows the least. */
function chooseCentre({ world, rng }: Site): Point {
  const { level } = world.state;
  const along = (side: number, reach: number): number =>
    between(rng, reach + MARGIN + 1, side - reach - MARGIN - 2);
  const places = Array.from({ length: PLACES_COMPARED }, () => {
    const centre = { x: along(level.width, REACH.x), y: along(level.height, REACH.y) };
    return {
      centre,
      open: siteTiles(centre).filter((tile) => terrainAt(world, tile) !== "wall").length,
    };
  });
  return places.reduce((best, place) => (place.open > best.open ? place : best)).centre;
}

/** Two passages that met under a corner of the site would touch only at a slant, in sight but out of reach. */
function roundCorners({ world }: Site, centre: Point): void {
  for (const east of [-1, 1]) {
    for (const south of [-1, 1]) {
      const corner = { x: centre.x + east * REACH.x, y: centre.y + south * REACH.y };
      const beyond = { x: corner.x + east, y: corner.y + south };
      const sides = [
        { x: beyond.x, y: corner.y },
        { x: corner.x, y: beyond.y },
      ];
      if (sides.every((side) => terrainAt(world, side) === "floor"))
        setTerrain(world, beyond, "floor");
    }
  }
}

export function carveField(site: Site): void {
  const { world, reserved, sealed } = site;
  const { level } = world.state;
  const centre = level.depth === 1 ? southernCorner(site) : chooseCentre(site);
  const glyphs = SITE.join("");
  const tiles = siteTiles(centre);
  level.field = centre;
  for (const [index, tile] of tiles.entries()) {
    setTerrain(world, tile, glyphs[index] === "#" ? "wall" : "floor");
    reserved.add(indexOf(level, tile));
    sealed.add(indexOf(level, tile));
  }
  const doorsteps = tiles
    .filter((tile) => terrainAt(world, tile) === "floor")
    .flatMap(neighbours)
    .filter((tile) => !reserved.has(indexOf(level, tile)));
  for (const step of doorsteps) setTerrain(world, step, "floor");
  roundCorners(site, centre);
  for (const step of doorsteps) reserved.add(indexOf(level, step));
  joinUp(site);
}
