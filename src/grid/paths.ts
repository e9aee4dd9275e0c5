import { indexOf, type Point, pointAt, pointOf, type Size } from "./point";

export const UNREACHED = -1;

/** The whole-number price of entering a tile, at least 1, or `Infinity` where there is no way in. */
export type StepCost = (index: number) => number;

const NO_TILE = -1;

/** The neighbour on one side: 0 north, 1 south, 2 east, 3 west. */
function beside(index: number, side: number, width: number, area: number): number {
  if (side === 0) return index >= width ? index - width : NO_TILE;
  if (side === 1) return index + width < area ? index + width : NO_TILE;
  if (side === 2) return (index + 1) % width > 0 ? index + 1 : NO_TILE;
  return index % width > 0 ? index - 1 : NO_TILE;
}

const COLUMN_FIRST = [0, 1, 2, 3];
const COLUMN_LAST = [2, 3, 0, 1];

/** Steps from `start` to every tile, by row-by-row index; `UNREACHED` beyond `limit` or a wall. */
export function distanceMap(
  size: Size,
  start: Point,
  isOpen: (index: number) => boolean,
  limit = Infinity,
): Int16Array {
  const { width, height } = size;
  const area = width * height;
  const distances = new Int16Array(area).fill(UNREACHED);
  const queue = [indexOf(size, start)];
  distances[indexOf(size, start)] = 0;
  for (const index of queue) {
    const distance = (distances[index] ?? 0) + 1;
    if (distance > limit) break;
    for (let side = 0; side < 4; side++) {
      const next = beside(index, side, width, area);
      if (next === NO_TILE || distances[next] !== UNREACHED || !isOpen(next)) continue;
      distances[next] = distance;
      queue.push(next);
    }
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

/** Shared by all searches, since making it would cost more than most of them do. */
let scratch = { spent: new Int32Array(0), previous: new Int32Array(0) };

function blankScratch(area: number): typeof scratch {
  if (scratch.spent.length < area) {
    scratch = { spent: new Int32Array(area), previous: new Int32Array(area) };
  }
  scratch.spent.fill(UNREACHED, 0, area);
  return scratch;
}

/**
 * The cheapest route to any goal, without the starting tile, or null if there is none.
 * `cost` and `isGoal` must not start a search of their own.
 */
export function findPath(size: Size, search: Search): Point[] | null {
  const { from, isGoal, cost, towards, limit = Infinity } = search;
  const { width, height } = size;
  const area = width * height;
  const goal = towards && pointOf(towards);
  const estimate = (index: number): number =>
    goal ? Math.abs((index % width) - goal.x) + Math.abs(Math.floor(index / width) - goal.y) : 0;
  // The last visited is the first tried. Closing the longer gap first means that a quarry cannot
  // hold its pursuer off by stepping from side to side.
  const columnLast = goal && Math.abs(goal.y - from.y) > Math.abs(goal.x - from.x);
  const sides = columnLast ? COLUMN_LAST : COLUMN_FIRST;
  const start = indexOf(size, from);
  const { spent, previous } = blankScratch(area);
  spent[start] = 0;
  // Costs are small whole numbers, so one bucket for each total serves as the priority queue.
  // No total is below the start's estimate, so the buckets begin there.
  const least = estimate(start);
  const buckets: number[][] = [[start]];

  for (let total = least; total - least < buckets.length && total <= limit; total++) {
    const bucket = buckets[total - least] ?? [];
    for (let index = bucket.pop(); index !== undefined; index = bucket.pop()) {
      const spentHere = spent[index] ?? 0;
      if (spentHere + estimate(index) !== total) continue;
      if (isGoal(index)) return traceBack(size, previous, start, index);
      for (const side of sides) {
        const next = beside(index, side, width, area);
        if (next === NO_TILE) continue;
        const best = spent[next] ?? UNREACHED;
        // No step costs less than 1, so there is no need to ask the price of this one.
        if (best !== UNREACHED && best <= spentHere + 1) continue;
        const spentThere = spentHere + cost(next);
        if (spentThere >= (best === UNREACHED ? Infinity : best)) continue;
        spent[next] = spentThere;
        previous[next] = index;
        const place = spentThere + estimate(next) - least;
        buckets[place] ??= [];
        buckets[place].push(next);
      }
    }
  }
  return null;
}

function traceBack(size: Size, previous: Int32Array, start: number, goal: number): Point[] {
  const path: Point[] = [];
  for (let index = goal; index !== start; index = previous[index] ?? start) {
    path.push(pointAt(size, index));
  }
  return path.reverse();
}
