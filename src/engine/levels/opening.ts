/**
 * Level 1 teaches by its order, on any layout. A row of chambers is added under the finished level,
 * each with one lesson and a door to the next, and the last opens on the field.
 */

import type { Point } from "../../grid/point";
import { below, pick } from "../../grid/random";
import type { Chamber } from "../model/content";
import { removeProp } from "../rules/presence";
import { putDown } from "../rules/stacks";
import { propAt, setTerrain } from "../world/tiles";
import { occupancyOf } from "../world/world";
import { doorstepTowards } from "./field";
import { realise } from "./set-pieces";
import type { Site } from "./site";

/** Five rows of chambers, and the wall under them. */
export const OPENING_ROWS = 6;
const REACH = 2;
const HALL_TILES = 3;

function addRock({ world }: Site): void {
  const { level } = world.state;
  const added = level.width * OPENING_ROWS;
  level.height += OPENING_ROWS;
  level.tiles.push(...Array.from({ length: added }, () => "wall" as const));
  level.known.push(...Array.from({ length: added }, () => null));
  world.on = occupancyOf(level);
}

/** The passage is one tile wide and the only way on, so nothing may stand in it. */
function dig({ world }: Site, at: Point): void {
  const prop = propAt(world, at);
  if (prop) removeProp(world, prop);
  setTerrain(world, at, "floor");
}

/** Cuts it back from its way out, and gives the tile of its way in. */
function cutChamber(site: Site, chamber: Chamber, exit: Point, back: number): Point {
  const { world, rng } = site;
  const rows = below(rng, 2) === 0 ? chamber.rows : [...chamber.rows].reverse();
  const width = rows[0]?.length ?? 0;
  const group = world.state.nextId++;
  setTerrain(world, exit, "door");
  for (const [row, text] of rows.entries()) {
    for (const [column, glyph] of [...text].entries()) {
      const at = { x: exit.x + back * (width - column), y: exit.y - REACH + row };
      const marker = chamber.legend[glyph];
      setTerrain(world, at, "floor");
      if (marker) realise(site, marker, at, group);
    }
  }
  if (chamber.gift)
    putDown(world, { x: exit.x + back, y: exit.y }, { item: chamber.gift, count: 1 });
  return { x: exit.x + back * (width + 1), y: exit.y };
}

function cutStairsUp({ world }: Site, door: Point, back: number): void {
  const { level } = world.state;
  setTerrain(world, door, "door");
  for (let step = 1; step <= HALL_TILES; step++) {
    for (const south of [-1, 0, 1]) {
      setTerrain(world, { x: door.x + back * step, y: door.y + south }, "floor");
    }
  }
  level.up = { x: door.x + back * 2, y: door.y };
  setTerrain(world, level.up, "stairsUp");
}

/** The field must lie in a southern corner, which leaves room for the chambers beside it. */
export function addOpening(site: Site, field: Point): void {
  const { world, rng } = site;
  const { level } = world.state;
  const back = field.x * 2 < level.width ? 1 : -1;
  const doorstep = doorstepTowards(field, { x: field.x - back, y: level.height });
  const y = level.height + REACH;
  addRock(site);
  for (let row = doorstep.y; row <= y; row++) dig(site, { x: doorstep.x, y: row });

  let door = { x: doorstep.x + back, y };
  for (const lesson of [...world.content.opening].reverse()) {
    const chamber = pick(rng, lesson);
    if (chamber) door = cutChamber(site, chamber, door, back);
  }
  cutStairsUp(site, door, back);
}
