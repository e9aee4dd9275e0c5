/** The geometry of looking at a level through a window. It touches no DOM. */
import type { View } from "../engine";
import type { Point, Size } from "../grid/point";
import { SIGHT_RADIUS } from "../grid/sight";

const SMALLEST_CELL = 16;
const LARGEST_CELL = 32;
/** Worth giving up the rim of the hero's sight for, but only while this many tiles still fit. */
const READABLE = { cell: 18, across: 17 };
/** Tiles kept between a target's middle and the window's edge, which is room for a blast. */
const MARGIN = 2.5;

export interface Camera {
  /** The side of a tile on screen, in pixels. */
  readonly tile: number;
  /** Where the level's top left corner falls in the window. */
  readonly left: number;
  readonly top: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A whole number of pixels, so that the text and the canvases share one grid. */
export function cellSize(viewport: Size, zoom: number): number {
  const fitting = (tiles: number): number =>
    Math.floor(Math.min(viewport.width, viewport.height) / tiles);
  const least = clamp(fitting(READABLE.across), SMALLEST_CELL, READABLE.cell);
  return Math.round(clamp(fitting(2 * SIGHT_RADIUS + 1), least, LARGEST_CELL) * zoom);
}

function centredOn({ x, y }: Point, viewport: Size, tile: number): Camera {
  return {
    tile,
    left: Math.round(viewport.width / 2 - (x + 0.5) * tile),
    top: Math.round(viewport.height / 2 - (y + 0.5) * tile),
  };
}

/** The first and last of the columns, or rows, that hold a known tile. */
type Span = readonly [first: number, last: number];

function knownSpans({ terrain, width, hero }: View): { columns: Span; rows: Span } {
  let [left, right, top, bottom] = [hero.x, hero.x, hero.y, hero.y];
  for (let index = 0; index < terrain.length; index++) {
    if (!terrain[index]) continue;
    const x = index % width;
    const y = (index - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { columns: [left, right], rows: [top, bottom] };
}

/**
 * Centres the hero. With room to spare beyond the hero's sight, it gives up empty darkness on one
 * side for known ground on the other. Then it moves as far as it must to show the target.
 */
export function follow(view: View, target: Point | null, viewport: Size, tile: number): Camera {
  const along = (hero: number, aimed: number, [first, last]: Span, pixels: number): number => {
    const reach = Math.max(0, pixels / tile / 2 - MARGIN);
    const spare = Math.max(0, reach - SIGHT_RADIUS);
    const [one, other] = [first + reach, last - reach];
    const fullest = clamp(hero, Math.min(one, other), Math.max(one, other));
    return clamp(clamp(fullest, hero - spare, hero + spare), aimed - reach, aimed + reach);
  };
  const { hero } = view;
  const { columns, rows } = knownSpans(view);
  const x = along(hero.x, (target ?? hero).x, columns, viewport.width);
  const y = along(hero.y, (target ?? hero).y, rows, viewport.height);
  return centredOn({ x, y }, viewport, tile);
}

/** Fits all that is known into the window, with tiles no larger than `tile`. */
export function overview(view: View, viewport: Size, tile: number): Camera {
  const { columns, rows } = knownSpans(view);
  const fitting = ([first, last]: Span, pixels: number): number => pixels / (last - first + 2);
  const middle = ([first, last]: Span): number => (first + last) / 2;
  const side = Math.min(tile, fitting(columns, viewport.width), fitting(rows, viewport.height));
  return centredOn({ x: middle(columns), y: middle(rows) }, viewport, side);
}

export function tileUnder({ tile, left, top }: Camera, pixel: Point): Point {
  return { x: Math.floor((pixel.x - left) / tile), y: Math.floor((pixel.y - top) / tile) };
}

export function centreOf({ tile, left, top }: Camera, { x, y }: Point): Point {
  return { x: left + (x + 0.5) * tile, y: top + (y + 0.5) * tile };
}
