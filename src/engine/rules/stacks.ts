import { type Point, samePoint } from "../../grid/point";
import type { Stack } from "../model/state";
import { isGround } from "../model/terrain";
import { propAt, terrainAt, tilesNear, trapAt } from "../world/tiles";
import { removeFrom, type World } from "../world/world";

export function countOf(stacks: readonly Stack[], item: string): number {
  return stacks.find((stack) => stack.item === item)?.count ?? 0;
}

export function addTo(stacks: Stack[], item: string, count = 1): void {
  const stack = stacks.find((each) => each.item === item);
  if (stack) stack.count += count;
  else stacks.push({ item, count });
}

export function takeFrom(stacks: Stack[], item: string, count = 1): void {
  const stack = stacks.find((each) => each.item === item);
  if (!stack) return;
  stack.count -= count;
  if (stack.count <= 0) removeFrom(stacks, stack);
}

/** Lays a stack on the nearest tile from which it can safely be picked up again. */
export function putDown(world: World, near: Point, stack: Stack, dropped = false): void {
  const { items } = world.state.level;
  const [spot] = tilesNear(
    world,
    near,
    1,
    (point) => isGround(terrainAt(world, point)) && !propAt(world, point) && !trapAt(world, point),
  );
  if (!spot) return;
  const pile = items.find(
    (item) =>
      samePoint(item, spot) &&
      item.item === stack.item &&
      item.dropped === dropped &&
      (dropped || !item.seen),
  );
  if (pile) pile.count += stack.count;
  else items.push({ item: stack.item, count: stack.count, ...spot, seen: false, dropped });
}
