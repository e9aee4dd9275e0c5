import { disc, negated, type Point, type Size, samePoint } from "./point";

/** Equal to the longest range, so that whatever can hit the hero can be seen. */
export const SIGHT_RADIUS = 10;

/** Whether the tile at a row-by-row index stops a line. */
export type Blocks = (index: number) => boolean;

/** Where within a tile a line may cross, in eighths. Straightest first. */
const CROSSINGS = [4, 2, 6];
const ORIGIN: Point = { x: 0, y: 0 };

/** The tiles strictly between the origin and `offset`, along one rounding of the line. */
function lineTo(offset: Point, crossing: number): Point[] {
  const length = Math.max(Math.abs(offset.x), Math.abs(offset.y));
  const along = (delta: number, step: number): number => {
    const distance = Math.floor((8 * Math.abs(delta) * step + crossing * length) / (8 * length));
    return delta < 0 ? negated(distance) : distance;
  };
  const points: Point[] = [];
  for (let step = 1; step < length; step++) {
    points.push({ x: along(offset.x, step), y: along(offset.y, step) });
  }
  return points;
}

/**
 * Every line counts together with its own reverse, which makes sight symmetric by construction.
 * rot.js's shadowcasters disagree with themselves on about a tenth of visible pairs.
 */
function linesTo(offset: Point): Point[][] {
  const back = { x: negated(offset.x), y: negated(offset.y) };
  const lines = CROSSINGS.flatMap((crossing) => [
    lineTo(offset, crossing),
    lineTo(back, crossing)
      .map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }))
      .reverse(),
  ]);
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

/** Sight is worked out in a square window round the viewer, where every line has fixed places. */
const SIDE = 2 * SIGHT_RADIUS + 1;
const placeOf = ({ x, y }: Point): number => (y + SIGHT_RADIUS) * SIDE + x + SIGHT_RADIUS;

const OFFSETS = disc(ORIGIN, SIGHT_RADIUS);
const LINES: Point[][][] = new Array(SIDE * SIDE).fill([]);
for (const offset of OFFSETS) LINES[placeOf(offset)] = linesTo(offset);

function isClear(line: readonly Point[], start: number, width: number, blocks: Blocks): boolean {
  for (const { x, y } of line) {
    if (blocks(start + y * width + x)) return false;
  }
  return true;
}

/** The straightest line that nothing blocks, as offsets from `from`. */
function findLine(size: Size, from: Point, to: Point, blocks: Blocks): Point[] | null {
  const { width, height } = size;
  const { x, y } = to;
  const dx = x - from.x;
  const dy = y - from.y;
  const isFar = Math.abs(dx) > SIGHT_RADIUS || Math.abs(dy) > SIGHT_RADIUS;
  if (isFar || x < 0 || y < 0 || x >= width || y >= height) return null;
  const start = (y - dy) * width + x - dx;
  for (const line of LINES[placeOf({ x: dx, y: dy })] ?? []) {
    if (isClear(line, start, width, blocks)) return line;
  }
  return null;
}

export function hasClearLine(size: Size, from: Point, to: Point, blocks: Blocks): boolean {
  return findLine(size, from, to, blocks) !== null;
}

/** The tiles after `from` up to and including `to`, or null if it is hidden or too far. */
export function clearLine(size: Size, from: Point, to: Point, blocks: Blocks): Point[] | null {
  const line = findLine(size, from, to, blocks);
  if (!line) return null;
  return [...line.map(({ x, y }) => ({ x: from.x + x, y: from.y + y })), { x: to.x, y: to.y }];
}

/** The tiles after `from` on the straight line through `through`, for `length` tiles. */
export function ray(from: Point, through: Point, length: number): Point[] {
  const offset = { x: (through.x - from.x) * (length + 1), y: (through.y - from.y) * (length + 1) };
  return lineTo(offset, 4)
    .filter(({ x, y }) => x * x + y * y <= length * length)
    .map(({ x, y }) => ({ x: from.x + x, y: from.y + y }));
}

/** A tile on the way out from the viewer. Lines that begin alike share their branches. */
interface Branch extends Point {
  readonly place: number;
  /** Whether a line ends here. Others only pass through, and do not show this tile. */
  isEnd: boolean;
  readonly onward: Branch[];
}

function growTree(): Branch {
  const sprout = ({ x, y }: Point): Branch => {
    return { x, y, place: placeOf({ x, y }), isEnd: false, onward: [] };
  };
  const root = sprout(ORIGIN);
  for (const offset of OFFSETS) {
    for (const line of LINES[placeOf(offset)] ?? []) {
      let branch = root;
      for (const point of [...line, offset]) {
        const next = branch.onward.find((each) => samePoint(each, point)) ?? sprout(point);
        if (!branch.onward.includes(next)) branch.onward.push(next);
        branch = next;
      }
      branch.isEnd = true;
    }
  }
  return root;
}

/** A branch in a list of them all, each followed by those that lie behind it. */
interface Stop {
  readonly place: number;
  readonly isEnd: boolean;
  /** Where in the list to go on if this tile blocks the view. */
  past: number;
}

function flatten(branch: Branch, stops: Stop[] = []): Stop[] {
  for (const next of branch.onward) {
    const stop = { place: next.place, isEnd: next.isEnd, past: 0 };
    stops.push(stop);
    stop.past = flatten(next, stops).length;
  }
  return stops;
}

/** The list is walked on every turn, so each field has a column of its own that fits in a cache. */
const STOPS = flatten(growTree());
const PLACES = Uint16Array.from(STOPS, ({ place }) => place);
const ENDS = Uint8Array.from(STOPS, ({ isEnd }) => Number(isEnd));
const PASTS = Uint16Array.from(STOPS, ({ past }) => past);

/** The flags of a place in the window. */
const [ASKED, CLEAR, SEEN] = [1, 2, 4];
/** Scratch space, filled afresh by each call. */
const flags = new Uint8Array(SIDE * SIDE);

/** The indexes of all tiles in sight of `from`, in order. One wall ends all the lines behind it. */
export function fieldOfView({ width, height }: Size, from: Point, blocks: Blocks): number[] {
  const left = from.x - SIGHT_RADIUS;
  const top = from.y - SIGHT_RADIUS;
  flags.fill(0);
  for (let at = 0; at < PLACES.length; ) {
    const place = PLACES[at] ?? 0;
    let known = flags[place] ?? 0;
    if (known === 0) {
      const x = left + (place % SIDE);
      const y = top + Math.floor(place / SIDE);
      const isOnLevel = x >= 0 && y >= 0 && x < width && y < height;
      known = isOnLevel && !blocks(y * width + x) ? ASKED | CLEAR : ASKED;
    }
    flags[place] = ENDS[at] ? known | SEEN : known;
    at = known & CLEAR ? at + 1 : (PASTS[at] ?? PLACES.length);
  }
  const seen: number[] = [];
  const [right, bottom] = [Math.min(width, left + SIDE), Math.min(height, top + SIDE)];
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      if ((flags[(y - top) * SIDE + x - left] ?? 0) & SEEN) seen.push(y * width + x);
    }
  }
  return seen;
}
