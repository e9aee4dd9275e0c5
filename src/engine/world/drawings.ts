import { type Area, type Point, tilesIn } from "../../grid/point";
import type { Drawing } from "../model/content";

/** When its north-west tile is at `corner`, with `margin` tiles more all round. */
export function areaUnder({ rows }: Drawing, corner: Point, margin = 0): Area {
  return {
    x: corner.x - margin,
    y: corner.y - margin,
    width: (rows[0]?.length ?? 0) + 2 * margin,
    height: rows.length + 2 * margin,
  };
}

export function tilesUnder(drawing: Drawing, corner: Point, margin = 0): Point[] {
  return tilesIn(areaUnder(drawing, corner, margin));
}
