import { disc, inBounds, indexOf, type Point, type Size } from "./point";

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
  const along = (delta: number, step: number): number =>
    Math.sign(delta) * Math.floor((8 * Math.abs(delta) * step + crossing * length) / (8 * length));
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
  const back = { x: -offset.x, y: -offset.y };
  const lines = CROSSINGS.flatMap((crossing) => [
    lineTo(offset, crossing),
    lineTo(back, crossing)
      .map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }))
      .reverse(),
  ]);
  return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()];
}

const keyOf = (dx: number, dy: number): number => dy * 1024 + dx;
const RAYS = disc(ORIGIN, SIGHT_RADIUS).map((offset) => ({ offset, lines: linesTo(offset) }));
const LINES = new Map(RAYS.map(({ offset, lines }) => [keyOf(offset.x, offset.y), lines]));

function firstClear(
  lines: readonly Point[][],
  size: Size,
  start: number,
  blocks: Blocks,
): Point[] | undefined {
  return lines.find((line) => !line.some(({ x, y }) => blocks(start + y * size.width + x)));
}

/** The tiles after `from` up to and including `to`, or null if it is hidden or too far. */
export function clearLine(size: Size, from: Point, to: Point, blocks: Blocks): Point[] | null {
  if (!inBounds(size, to)) return null;
  const lines = LINES.get(keyOf(to.x - from.x, to.y - from.y)) ?? [];
  const line = firstClear(lines, size, indexOf(size, from), blocks);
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

/** The indexes of all tiles in sight of `from`. */
export function fieldOfView(size: Size, from: Point, blocks: Blocks): number[] {
  const start = indexOf(size, from);
  const seen: number[] = [];
  for (const { offset, lines } of RAYS) {
    const x = from.x + offset.x;
    const y = from.y + offset.y;
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) continue;
    if (firstClear(lines, size, start, blocks)) seen.push(y * size.width + x);
  }
  return seen;
}
