import type { Point } from "../../grid/point";
import type { Drawing } from "../model/content";

/** Row by row, when its north-west tile is at `corner`, with `margin` tiles more all round. */
export function tilesUnder({ rows }: Drawing, corner: Point, margin = 0): Point[] {
  const width = (rows[0]?.length ?? 0) + 2 * margin;
  return Array.from({ length: width * (rows.length + 2 * margin) }, (_, index) => ({
    x: corner.x - margin + (index % width),
    y: corner.y - margin + Math.floor(index / width),
  }));
}
