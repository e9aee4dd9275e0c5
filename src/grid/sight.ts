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

/** Sight is worked out in a square window round the viewer, where every line has fixed places. */
const SIDE = 2 * SIGHT_RADIUS + 1;
const placeOf = ({ x, y }: Point): number => (y + SIGHT_RADIUS) * SIDE + x + SIGHT_RADIUS;

const RAYS = disc(ORIGIN, SIGHT_RADIUS).map((offset) => {
  const lines = linesTo(offset);
  const places = lines.map((line) => Uint16Array.from(line, placeOf));
  return { dx: offset.x, dy: offset.y, place: placeOf(offset), lines, places };
});
const LINES = new Map(RAYS.map(({ place, lines }) => [place, lines]));

/** The tiles after `from` up to and including `to`, or null if it is hidden or too far. */
export function clearLine(size: Size, from: Point, to: Point, blocks: Blocks): Point[] | null {
  const offset = { x: to.x - from.x, y: to.y - from.y };
  if (Math.abs(offset.x) > SIGHT_RADIUS || !inBounds(size, to)) return null;
  const start = indexOf(size, from);
  const isBlocked = ({ x, y }: Point): boolean => blocks(start + y * size.width + x);
  const line = LINES.get(placeOf(offset))?.find((candidate) => !candidate.some(isBlocked));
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

/** Scratch space, filled afresh by each call. */
const opaque = new Uint8Array(SIDE * SIDE);

function anyClear(lines: readonly Uint16Array[]): boolean {
  for (const line of lines) {
    let step = 0;
    while (step < line.length && opaque[line[step] ?? 0] === 0) step++;
    if (step === line.length) return true;
  }
  return false;
}

/** The indexes of all tiles in sight of `from`. This runs on every step, hence the plain loops. */
export function fieldOfView({ width, height }: Size, { x, y }: Point, blocks: Blocks): number[] {
  const isInside = (dx: number, dy: number): boolean =>
    x + dx >= 0 && y + dy >= 0 && x + dx < width && y + dy < height;
  for (const { dx, dy, place } of RAYS) {
    opaque[place] = isInside(dx, dy) && !blocks((y + dy) * width + x + dx) ? 0 : 1;
  }
  const seen: number[] = [];
  for (const { dx, dy, places } of RAYS) {
    if (isInside(dx, dy) && anyClear(places)) seen.push((y + dy) * width + x + dx);
  }
  return seen;
}
