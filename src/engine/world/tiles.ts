import { indexOf, neighbours, type Point, samePoint, tilesBetween } from "../../grid/point";
import { type Blocks, clearLine, hasClearLine, SIGHT_RADIUS } from "../../grid/sight";
import { lookUp } from "../model/content";
import type { Cloud, Creature, Prop, Trap } from "../model/state";
import { isDrop, isGround, isStairs, isWalkable, type Terrain } from "../model/terrain";
import type { World } from "./world";

const DARK_SIGHT_TILES = 2.5;

/** Not by `inBounds` and `indexOf`: this is the game's busiest code, and they read each field again. */
function lookAt<T>(
  world: World,
  tiles: readonly (T | undefined)[],
  { x, y }: Point,
): T | undefined {
  const { width, height } = world.state.level;
  return x >= 0 && y >= 0 && x < width && y < height ? tiles[y * width + x] : undefined;
}

export function terrainAt(world: World, point: Point): Terrain {
  return lookAt(world, world.state.level.tiles, point) ?? "wall";
}

export function setTerrain(world: World, point: Point, terrain: Terrain): void {
  const { level } = world.state;
  level.tiles[indexOf(level, point)] = terrain;
}

export function creatureAt(world: World, point: Point): Creature | undefined {
  return lookAt(world, world.on.creatures, point);
}

export function propAt(world: World, point: Point): Prop | undefined {
  return lookAt(world, world.on.props, point);
}

export function thingAt(world: World, point: Point): Creature | Prop | undefined {
  return creatureAt(world, point) ?? propAt(world, point);
}

export function cloudAt(world: World, point: Point): Cloud | undefined {
  return lookAt(world, world.on.clouds, point);
}

export function trapAt(world: World, point: Point): Trap | undefined {
  return world.state.level.traps.find((trap) => samePoint(trap, point));
}

/** Whether a creature could be put here. Only the hero's own step ever ends on stairs. */
export function isFree(world: World, point: Point): boolean {
  const terrain = terrainAt(world, point);
  return isWalkable(terrain) && !isStairs(terrain) && !thingAt(world, point);
}

export function isClearGround(world: World, point: Point): boolean {
  return isGround(terrainAt(world, point)) && !thingAt(world, point) && !trapAt(world, point);
}

/** Up to `count` tiles that pass the test, nearest first by walking, `centre` included. */
export function tilesNear(
  world: World,
  centre: Point,
  count: number,
  accepts: (point: Point) => boolean = (point) => isClearGround(world, point),
): Point[] {
  const { level } = world.state;
  const found: Point[] = [];
  const queue: Point[] = [{ x: centre.x, y: centre.y }];
  const queued = new Set([indexOf(level, centre)]);
  for (const point of queue) {
    if (found.length >= count) break;
    if (accepts(point)) found.push(point);
    for (const next of neighbours(point)) {
      if (terrainAt(world, next) === "wall" || queued.has(indexOf(level, next))) continue;
      if (isDrop(terrainAt(world, next)) && !isDrop(terrainAt(world, point))) continue;
      queued.add(indexOf(level, next));
      queue.push(next);
    }
  }
  return found;
}

export function isSolid(terrain: Terrain | undefined): boolean {
  return terrain === "wall" || terrain === "door";
}

export function blocksSight({ state, content, on }: World): Blocks {
  const { tiles } = state.level;
  return (index) => {
    if (isSolid(tiles[index]) || on.clouds[index]?.kind === "smoke") return true;
    const prop = on.props[index];
    return prop !== undefined && lookUp(content.props, prop.kind).blocks === "sight";
  };
}

/** Darkness blinds both ways, so sight stays symmetric. */
export function isLostInDark(world: World, from: Point, to: Point): boolean {
  const isDark = terrainAt(world, from) === "darkness" || terrainAt(world, to) === "darkness";
  return isDark && tilesBetween(from, to) > DARK_SIGHT_TILES;
}

export function canSee(world: World, from: Point, to: Point): boolean {
  if (tilesBetween(from, to) > SIGHT_RADIUS || isLostInDark(world, from, to)) return false;
  return hasClearLine(world.state.level, from, to, blocksSight(world));
}

export function stopsShots(world: World, index: number): boolean {
  if (isSolid(world.state.level.tiles[index])) return true;
  const prop = world.on.props[index];
  return prop !== undefined && lookUp(world.content.props, prop.kind).blocks !== "steps";
}

/** A missile's flight. It passes over creatures, so an ally never spoils a shot. */
export function lineOfFire(world: World, from: Point, to: Point): Point[] | null {
  const hidden = blocksSight(world);
  const blocks: Blocks = (index) => hidden(index) || stopsShots(world, index);
  return clearLine(world.state.level, from, to, blocks);
}

export function isCorridor(world: World, { x, y }: Point): boolean {
  const isWall = (dx: number, dy: number): boolean =>
    terrainAt(world, { x: x + dx, y: y + dy }) === "wall";
  return (isWall(-1, 0) && isWall(1, 0)) || (isWall(0, -1) && isWall(0, 1));
}
