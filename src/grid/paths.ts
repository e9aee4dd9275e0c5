import { indexOf, type Point, pointAt, type Size } from "./point";

export const UNREACHED = -1;

/** The whole-number price of entering a tile, at least 1, or `Infinity` where there is no way in. */
export type StepCost = (index: number) => number;

type Visit = (next: number) => void;

function visitColumn(size: Size, index: number, visit: Visit): void {
  if (index >= size.width) visit(index - size.width);
  if (index < size.width * (size.height - 1)) visit(index + size.width);
}

function visitRow(size: Size, index: number, visit: Visit): void {
  const x = index % size.width;
  if (x < size.width - 1) visit(index + 1);
  if (x > 0) visit(index - 1);
}

function forEachNeighbour(size: Size, index: number, visit: Visit, columnLast = false): void {
  if (!columnLast) visitColumn(size, index, visit);
  visitRow(size, index, visit);
  if (columnLast) visitColumn(size, index, visit);
}

/** Steps from `start` to every tile, by row-by-row index; `UNREACHED` beyond `limit` or a wall. */
export function distanceMap(
  size: Size,
  start: Point,
  isOpen: (index: number) => boolean,
  limit = Infinity,
): Int16Array {
  const distances = new Int16Array(size.width * size.height).fill(UNREACHED);
  const queue = [indexOf(size, start)];
  distances[indexOf(size, start)] = 0;
  for (const index of queue) {
    const distance = (distances[index] ?? 0) + 1;
    if (distance > limit) break;
    forEachNeighbour(size, index, (next) => {
      if (distances[next] !== UNREACHED || !isOpen(next)) return;
      distances[next] = distance;
      queue.push(next);
    });
  }
  return distances;
}

export interface Search {
  readonly from: Point;
  readonly isGoal: (index: number) => boolean;
  readonly cost: StepCost;
  /** The one goal, when there is only one: it steers the search (A*). */
  readonly towards?: Point;
  /** Routes that would cost more are given up. */
  readonly limit?: number;
}

/** The cheapest route to any goal, without the starting tile, or null if there is none. */
export function findPath(size: Size, search: Search): Point[] | null {
  const { from, isGoal, cost, towards, limit = Infinity } = search;
  const estimate = (index: number): number =>
    towards
      ? Math.abs((index % size.width) - towards.x) +
        Math.abs(Math.floor(index / size.width) - towards.y)
      : 0;
  // The last visited is the first tried. Closing the longer gap first means that a quarry cannot
  // hold its pursuer off by stepping from side to side.
  const columnLast = towards && Math.abs(towards.y - from.y) > Math.abs(towards.x - from.x);
  const start = indexOf(size, from);
  const reached = new Map([[start, { spent: 0, previous: start }]]);
  // Costs are small whole numbers, so one bucket for each total serves as the priority queue.
  const buckets: number[][] = [];
  buckets[estimate(start)] = [start];

  for (let total = 0; total < buckets.length && total <= limit; total++) {
    const bucket = buckets[total] ?? [];
    for (let index = bucket.pop(); index !== undefined; index = bucket.pop()) {
      const previous = index;
      const spentHere = reached.get(index)?.spent ?? 0;
      if (spentHere + estimate(index) !== total) continue;
      if (isGoal(index)) return traceBack(size, reached, start, index);
      const visit: Visit = (next) => {
        const spent = spentHere + cost(next);
        if (spent >= (reached.get(next)?.spent ?? Infinity)) return;
        reached.set(next, { spent, previous });
        const priority = spent + estimate(next);
        buckets[priority] ??= [];
        buckets[priority].push(next);
      };
      forEachNeighbour(size, index, visit, columnLast);
    }
  }
  return null;
}

function traceBack(
  size: Size,
  reached: ReadonlyMap<number, { previous: number }>,
  start: number,
  goal: number,
): Point[] {
  const path: Point[] = [];
  for (let index = goal; index !== start; index = reached.get(index)?.previous ?? start) {
    path.push(pointAt(size, index));
  }
  return path.reverse();
}
