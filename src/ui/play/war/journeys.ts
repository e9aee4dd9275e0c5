/** The walks that one input starts from the war's cards. */
import { routeTo } from "../../../assist";
import type { FrontView, View } from "../../../engine";
import type { Point } from "../../../grid/point";
import { line } from "../../../log";
import type { Play } from "../play";

/** In tiles from the centre of the field, towards a side's own camp. */
const OWN_LINES = 3;

/** Walks until a place is so many steps off, and then does `arrive`. */
export function walkUpTo({ driver }: Play, to: Point, within: number, arrive: () => void): void {
  driver.walk({ kind: "approach", to: { x: to.x, y: to.y }, within }, ({ reason }) => {
    if (reason === "arrived") arrive();
    return reason === "arrived";
  });
}

/** A hero who has taken a side stands in its lines, and not between the armies. */
export function walkToField(play: Play, { centre, side, armies }: FrontView): void {
  const towardsCamp = side ? Math.sign(armies[side].camp.x - centre.x) : 0;
  const lines = { x: centre.x + OWN_LINES * towardsCamp, y: centre.y };
  const isInLines = side !== null && routeTo(play.run.view, lines) !== null;
  walkUpTo(play, isInLines ? lines : centre, isInLines ? 1 : OWN_LINES, () =>
    play.narrator.note(line("You reach the field.")),
  );
}

export function walkToCamp(play: Play, camp: Point): void {
  walkUpTo(play, camp, 1, () => play.narrator.note(line("You reach the camp.")));
}

/** Null if no safe way is known. */
export function stepsToField(view: View, { centre, field }: FrontView): number | null {
  const isOnField = ({ x, y }: Point): boolean =>
    x >= field.x && x < field.x + field.width && y >= field.y && y < field.y + field.height;
  const route = routeTo(view, centre);
  return route && route.findIndex(isOnField) + 1;
}
