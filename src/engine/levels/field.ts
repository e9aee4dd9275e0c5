/** The field and the two camps, which are carved before anything else on a level with a front. */

import type { Area, Point, Size } from "../../grid/point";
import { indexOf, isInside, neighbours, signed, tilesIn } from "../../grid/point";
import type { Level } from "../model/state";
import { setTerrain, terrainAt } from "../world/tiles";
import type { Site } from "./site";

export const FIELD: Size = { width: 11, height: 9 };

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

/** Of the tiles just outside the field's northern and southern ways in, the nearest to a point. */
export function doorstepTowards(centre: Point, { x, y }: Point): Point {
  return {
    x: centre.x + signed(x < centre.x ? -1 : 1, DOOR_OFFSET),
    y: centre.y + signed(y < centre.y ? -1 : 1, REACH.y + 1),
  };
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

export function carveField(site: Site, centre: Point): void {
  const { world, reserved, sealed } = site;
  const { level } = world.state;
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
}
