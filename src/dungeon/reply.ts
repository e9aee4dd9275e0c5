import * as v from "valibot";
import { type Layout, MAX_LAYOUT_SIDE, MIN_LAYOUT_SIDE } from "../engine";
import { createRng } from "../grid/random";
import { dig, floorTiles, solidPlan, toLayout } from "./plan";
import { addLoops, connect } from "./tunnels";

/** Room for two staircases, a hero and something to meet. */
const LEAST_FLOOR = 50;

const FLOOR = 0;
const WALL = 1;

/** Only `map[row][column]` is trusted: the API's sizes, rooms and doors are all transposed. */
const replySchema = v.object({ map: v.array(v.array(v.unknown())) });

function isLegalSide(tiles: number): boolean {
  return tiles >= MIN_LAYOUT_SIDE && tiles <= MAX_LAYOUT_SIDE;
}

/**
 * The layout in a parsed reply of the Roguelike Web API, or null if there is nothing to play on.
 * Status 200 promises little, so gaps and strange cells become rock, an open border is walled and
 * split floor is joined. Like a local layout, it gains a few shortcuts.
 */
export function decodeReply(reply: unknown): Layout | null {
  if (!v.is(replySchema, reply) || !isLegalSide(reply.map.length)) return null;
  const { map } = reply;
  const width = Math.max(...map.map((row) => row.length));
  if (!isLegalSide(width) || !map.some((row) => row.includes(WALL))) return null;

  const plan = solidPlan({ width, height: map.length });
  for (const [y, row] of map.entries()) {
    for (const [x, cell] of row.entries()) {
      if (cell === FLOOR) dig(plan, { x, y });
    }
  }
  connect(plan);
  if (floorTiles(plan).length < LEAST_FLOOR) return null;
  addLoops(plan, createRng("shortcuts"));
  return toLayout(plan, "api");
}
