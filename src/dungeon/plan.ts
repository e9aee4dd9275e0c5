import type { Layout } from "../engine";
import { indexOf, type Point, type Size } from "../grid/point";

/** A layout while it is being dug. */
export interface Plan extends Size {
  /** Row by row: 1 for floor, 0 for rock. The outermost tiles always stay rock. */
  readonly floor: Uint8Array;
}

export function solidPlan({ width, height }: Size): Plan {
  return { width, height, floor: new Uint8Array(width * height) };
}

export function isInterior(plan: Plan, { x, y }: Point): boolean {
  return x > 0 && y > 0 && x < plan.width - 1 && y < plan.height - 1;
}

/** Leaves the outer wall standing, whatever it is asked. */
export function dig(plan: Plan, point: Point): void {
  if (isInterior(plan, point)) plan.floor[indexOf(plan, point)] = 1;
}

export function floorTiles(plan: Plan): number[] {
  const tiles: number[] = [];
  for (let index = 0; index < plan.floor.length; index++) {
    if (plan.floor[index]) tiles.push(index);
  }
  return tiles;
}

export function floorBeside(plan: Plan, index: number): number[] {
  const beside = [index - plan.width, index + plan.width, index - 1, index + 1];
  return beside.filter((next) => plan.floor[next]);
}

export function toLayout(plan: Plan, source: Layout["source"]): Layout {
  const tiles = Array.from(plan.floor, (isFloor) => (isFloor ? "." : "#")).join("");
  const rows = Array.from({ length: plan.height }, (_, y) =>
    tiles.slice(y * plan.width, (y + 1) * plan.width),
  );
  return { source, rows };
}
