export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle, placed by its north-west tile. */
export interface Area extends Point, Size {}

export const METRES_PER_TILE = 2;

export const DIRECTIONS = ["north", "south", "east", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Point> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
};

const SIDES = DIRECTIONS.map((direction) => OFFSETS[direction]);

/**
 * `-value`, but never negative zero. V8 stores that as a fraction, and after one such point it
 * stores the coordinates of all points as fractions, which slows the whole game.
 */
export function negated(value: number): number {
  return 0 - value;
}

/** `sign * value`, likewise. */
export function signed(sign: number, value: number): number {
  return sign < 0 ? negated(value) : value;
}

/** Copies only the coordinates, so that a stored point never drags a whole creature with it. */
export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function stepFrom(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

export function neighbours(point: Point): Point[] {
  return SIDES.map(({ x, y }) => ({ x: point.x + x, y: point.y + y }));
}

/** The straight line between tile centres. `Math.sqrt` is exact in every browser; `hypot` is not. */
export function tilesBetween(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export function metresBetween(a: Point, b: Point): number {
  return tilesBetween(a, b) * METRES_PER_TILE;
}

/** Steps across open floor, where nobody moves diagonally. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function directionTowards(from: Point, to: Point): Direction {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx < 0 ? "west" : "east";
  return dy < 0 ? "north" : "south";
}

export function inBounds(size: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function isInside(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** The place of a tile in a row-by-row array. */
export function indexOf(size: Size, { x, y }: Point): number {
  return y * size.width + x;
}

export function pointAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Row by row. */
export function tilesIn({ x, y, width, height }: Area): Point[] {
  const points: Point[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) points.push({ x: column, y: row });
  }
  return points;
}

/** Every tile whose centre lies within `radius` tiles, row by row. */
export function disc(centre: Point, radius: number): Point[] {
  const reach = Math.floor(radius);
  const points: Point[] = [];
  for (let dy = negated(reach); dy <= reach; dy++) {
    for (let dx = negated(reach); dx <= reach; dx++) {
      if (dx * dx + dy * dy <= radius * radius) points.push({ x: centre.x + dx, y: centre.y + dy });
    }
  }
  return points;
}

/** The earliest of the candidates that lie closest. */
export function nearest<T extends Point>(from: Point, candidates: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    if (!best || tilesBetween(from, candidate) < tilesBetween(from, best)) best = candidate;
  }
  return best;
}
