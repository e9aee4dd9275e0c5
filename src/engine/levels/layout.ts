import { distanceMap, UNREACHED } from "../../grid/paths";
import type { Size } from "../../grid/point";
import { pointAt } from "../../grid/point";
import { type Layout, MAX_LAYOUT_SIDE, MIN_LAYOUT_SIDE } from "../model/commands";
import type { Terrain } from "../model/terrain";

const LEAST_FLOOR = 40;

export function tilesOf({ rows }: Layout): Terrain[] {
  return [...rows.join("")].map((glyph) => (glyph === "." ? "floor" : "wall"));
}

/** Layouts are inputs, and a replay file may hold anything. */
export function isSoundLayout(layout: Layout): boolean {
  const { rows } = layout;
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  const fits = (side: number): boolean => side >= MIN_LAYOUT_SIDE && side <= MAX_LAYOUT_SIDE;
  if (!fits(size.width) || !fits(size.height)) return false;
  const isWalled = rows.every((row, y) => {
    const pattern = y === 0 || y === size.height - 1 ? /^#+$/ : /^#[#.]+#$/;
    return row.length === size.width && pattern.test(row);
  });
  if (!isWalled) return false;
  const tiles = tilesOf(layout);
  const floor = tiles.filter((terrain) => terrain === "floor").length;
  if (floor < LEAST_FLOOR) return false;
  const start = pointAt(size, tiles.indexOf("floor"));
  const distances = distanceMap(size, start, (index) => tiles[index] === "floor");
  return distances.filter((distance) => distance !== UNREACHED).length === floor;
}

/** Its middle, cut down or made up with rock to a size, and walled. Cutting may part its floor. */
export function fitted({ source, rows }: Layout, { width, height }: Size): Layout {
  const left = Math.floor(((rows[0]?.length ?? 0) - width) / 2);
  const top = Math.floor((rows.length - height) / 2);
  const glyphAt = (x: number, y: number): string => {
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return isEdge ? "#" : (rows[top + y]?.[left + x] ?? "#");
  };
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => glyphAt(x, y)).join("");
  return { source, rows: Array.from({ length: height }, (_, y) => rowAt(y)) };
}
