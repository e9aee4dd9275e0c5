/** The geometry of looking at a level through a window. It touches no DOM. */
import type { View } from "../engine";
import type { Point, Size } from "../grid/point";

const SMALLEST_CELL = 16;
const LARGEST_CELL = 32;
/** The hero's whole circle of sight, and a little more where hints and captions lie over the map. */
const WANTED: Size = { width: 21, height: 23 };
/** Tiles kept between a target and the window's edge. */
const MARGIN = 1.5;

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
  const fitting = Math.floor(
    Math.min(viewport.width / WANTED.width, viewport.height / WANTED.height),
  );
  return Math.round(clamp(fitting, SMALLEST_CELL, LARGEST_CELL) * zoom);
}

function centredOn({ x, y }: Point, viewport: Size, tile: number): Camera {
  return {
    tile,
    left: Math.round(viewport.width / 2 - (x + 0.5) * tile),
    top: Math.round(viewport.height / 2 - (y + 0.5) * tile),
  };
}

/** Centres the hero, then moves only as far as it must to show the target. */
export function follow(hero: Point, target: Point | null, viewport: Size, tile: number): Camera {
  const along = (from: number, to: number, pixels: number): number => {
    const reach = Math.max(0, pixels / tile / 2 - MARGIN);
    return clamp(from, to - reach, to + reach);
  };
  const { x, y } = target ?? hero;
  const centre = { x: along(hero.x, x, viewport.width), y: along(hero.y, y, viewport.height) };
  return centredOn(centre, viewport, tile);
}

/** Fits all that is known into the window, with tiles no larger than `tile`. */
export function overview(view: View, viewport: Size, tile: number): Camera {
  let [left, right, top, bottom] = [view.hero.x, view.hero.x, view.hero.y, view.hero.y];
  view.terrain.forEach((terrain, index) => {
    if (!terrain) return;
    const [x, y] = [index % view.width, Math.floor(index / view.width)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  });
  const fitting = Math.min(
    viewport.width / (right - left + 2),
    viewport.height / (bottom - top + 2),
  );
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return centredOn(centre, viewport, Math.min(tile, fitting));
}

export function tileUnder({ tile, left, top }: Camera, pixel: Point): Point {
  return { x: Math.floor((pixel.x - left) / tile), y: Math.floor((pixel.y - top) / tile) };
}

export function centreOf({ tile, left, top }: Camera, { x, y }: Point): Point {
  return { x: left + (x + 0.5) * tile, y: top + (y + 0.5) * tile };
}
