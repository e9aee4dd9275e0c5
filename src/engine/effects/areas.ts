import { directionTowards, disc, indexOf, type Point, pointOf, stepFrom } from "../../grid/point";
import { clearLine, ray } from "../../grid/sight";
import type { Shape } from "../model/effects";
import { isSolid, stopsShots, terrainAt } from "../world/tiles";
import type { World } from "../world/world";

/** A blast goes round props, but not through walls or closed doors. */
export function burstArea(world: World, centre: Point, radius: number): Point[] {
  const { level } = world.state;
  return disc(centre, radius).filter(
    (point) =>
      terrainAt(world, point) !== "wall" &&
      clearLine(level, centre, point, (index) => isSolid(level.tiles[index])) !== null,
  );
}

/** Up to a wall, or up to and including the first thing that stops a shot. */
function unobstructed(world: World, line: readonly Point[]): Point[] {
  const open: Point[] = [];
  for (const point of line) {
    if (terrainAt(world, point) === "wall") break;
    open.push(point);
    if (stopsShots(world, indexOf(world.state.level, point))) break;
  }
  return open;
}

function arms(world: World, centre: Point, reach: number, axis: "across" | "down"): Point[] {
  const ends = axis === "across" ? (["east", "west"] as const) : (["north", "south"] as const);
  return ends.flatMap((end) => unobstructed(world, ray(centre, stepFrom(centre, end), reach)));
}

/** `flight` is the line of fire to the target, which a line follows before it runs on. */
export function areaOf(
  world: World,
  shape: Shape,
  from: Point,
  target: Point,
  flight: readonly Point[],
): Point[] {
  const centre = pointOf(target);
  switch (shape.kind) {
    case "single":
      return [centre];
    case "burst":
      return burstArea(world, centre, shape.radius);
    case "line":
      return unobstructed(world, [
        ...flight,
        ...ray(from, centre, shape.length).slice(flight.length),
      ]);
    case "wall": {
      const heading = directionTowards(from, centre);
      const axis = heading === "east" || heading === "west" ? "down" : "across";
      return [centre, ...arms(world, centre, shape.reach, axis)];
    }
    case "cross":
      return [
        centre,
        ...arms(world, centre, shape.reach, "across"),
        ...arms(world, centre, shape.reach, "down"),
      ];
  }
}
