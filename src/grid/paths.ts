import { indexOf, type Point, pointAt, type Size } from "./point";

export const UNREACHED = -1;

/** The whole-number price of entering a tile, at least 1, or `Infinity` where there is no way in. */
export type StepCost = (index: number) => number;

const ACROSS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];
const ALONG: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const COLUMN_FIRST = [...ALONG, ...ACROSS];
const COLUMN_LAST = [...ACROSS, ...ALONG];

/** Steps from `start` to every tile, by row-by-row index; `UNREACHED` beyond `limit` or a wall. */
export function distanceMap(
  size: Size,
  start: Point,
  isOpen: (index: number) => boolean,
  limit = Infinity,
): Int16Array {
  const { width, height } = size;
  const distances = new Int16Array(width * height).fill(UNREACHED);
  const queue = [indexOf(size, start)];
  distances[indexOf(size, start)] = 0;
  for (const index of queue) {
    const distance = (distances[index] ?? 0) + 1;
    if (distance > limit) break;
    const hereX = index % width;
    const hereY = Math.floor(index / width);
    for (const side of COLUMN_FIRST) {
      const x = hereX + side.x;
      const y = hereY + side.y;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      if (distances[next] !== UNREACHED || !isOpen(next)) continue;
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

const NONE = -1;
/** As if it had been reached for nothing, so that no route tries it again. */
const SHUT = 0;

/**
 * Shared by all searches, since making it would cost more than most of them do. A tile waits in a
 * bucket as an entry, which names the entry below it. Each of its four sides can enter it once.
 */
let scratch = makeScratch(0);

interface Scratch {
  readonly spent: Int32Array;
  readonly previous: Int32Array;
  readonly entryTile: Int32Array;
  readonly entryBelow: Int32Array;
}

function makeScratch(area: number): Scratch {
  return {
    spent: new Int32Array(area),
    previous: new Int32Array(area),
    entryTile: new Int32Array(4 * area + 1),
    entryBelow: new Int32Array(4 * area + 1),
  };
}

function blankScratch(area: number): Scratch {
  if (scratch.spent.length < area) scratch = makeScratch(area);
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
  const { x: goalX, y: goalY } = towards ?? from;
  const estimate = (x: number, y: number): number =>
    towards ? Math.abs(x - goalX) + Math.abs(y - goalY) : 0;
  // The last visited is the first tried. Closing the longer gap first means that a quarry cannot
  // hold its pursuer off by stepping from side to side.
  const sides = Math.abs(goalY - from.y) > Math.abs(goalX - from.x) ? COLUMN_LAST : COLUMN_FIRST;
  const start = indexOf(size, from);
  const { spent, previous, entryTile, entryBelow } = blankScratch(width * height);
  spent[start] = 0;
  // Costs are small whole numbers, so one bucket for each total serves as the priority queue.
  // No total is below the start's estimate, so the buckets begin there.
  const least = estimate(from.x, from.y);
  const tops = [0];
  entryTile[0] = start;
  entryBelow[0] = NONE;
  let entries = 1;

  for (let bucket = 0; bucket < tops.length && least + bucket <= limit; bucket++) {
    const total = least + bucket;
    for (let top = tops[bucket] ?? NONE; top !== NONE; top = tops[bucket] ?? NONE) {
      const index = entryTile[top] ?? start;
      tops[bucket] = entryBelow[top] ?? NONE;
      const spentHere = spent[index] ?? 0;
      const hereX = index % width;
      const hereY = Math.floor(index / width);
      if (spentHere + estimate(hereX, hereY) !== total) continue;
      if (isGoal(index)) return traceBack(size, previous, start, index);
      for (const side of sides) {
        const x = hereX + side.x;
        const y = hereY + side.y;
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const next = y * width + x;
        const best = spent[next] ?? UNREACHED;
        // No step costs less than 1, so there is no need to ask the price of this one.
        if (best !== UNREACHED && best <= spentHere + 1) continue;
        const price = cost(next);
        if (price === Infinity) spent[next] = SHUT;
        const spentThere = spentHere + price;
        if (spentThere >= (best === UNREACHED ? Infinity : best)) continue;
        spent[next] = spentThere;
        previous[next] = index;
        const place = spentThere + estimate(x, y) - least;
        while (tops.length <= place) tops.push(NONE);
        entryTile[entries] = next;
        entryBelow[entries] = tops[place] ?? NONE;
        tops[place] = entries++;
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
