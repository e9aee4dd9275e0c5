/** The walks that one input starts from the war's cards. */

import { nearestReachable, routeTo } from "../../../assist";
import type { FrontView, View } from "../../../engine";
import { type Point, pointOf, samePoint } from "../../../grid/point";
import { line } from "../../../log";
import { meetObstacle } from "../movement";
import type { Play } from "../play";

/** In tiles from the centre of the field, towards a side's own camp. */
const OWN_LINES = 3;

/** Walks until a place is so many steps off, and then does `arrive`. */
export function walkUpTo(play: Play, to: Point, within: number, arrive: () => void): void {
  play.driver.walk({ kind: "approach", to: pointOf(to), within }, (stop) => {
    if (stop.reason !== "arrived") return meetObstacle(play, stop, to);
    arrive();
    return true;
  });
}

/** A hero who has taken a side stands in its lines, and not between the armies. */
export function walkToField(play: Play, { centre, side, armies }: FrontView): void {
  const towardsCamp = side ? Math.sign(armies[side].camp.x - centre.x) : 0;
  const lines = { x: centre.x + OWN_LINES * towardsCamp, y: centre.y };
  const isInLines = side !== null && routeTo(play.run.view, lines, "bold") !== null;
  walkUpTo(play, isInLines ? lines : centre, isInLines ? 1 : OWN_LINES, () => {
    const mayStart = side !== null && play.run.preview({ type: "signal" }).ok;
    const advice = mayStart ? " Wait for the armies, or press Start." : "";
    play.narrator.note(line(`You reach the field.${advice}`));
  });
}

export function walkToCamp(play: Play, camp: Point): void {
  walkUpTo(play, camp, 1, () => play.narrator.note(line("You reach the camp.")));
}

/** The last steps to a puzzle's prize are the puzzle, so the walk ends where they begin. */
export function walkToPuzzle(play: Play, prize: Point): void {
  const end = nearestReachable(play.run.view, prize);
  walkUpTo(play, end, 0, () => {
    if (!samePoint(end, prize))
      play.narrator.note(line("No safe way leads nearer. The rest is the puzzle."));
  });
}

/** Null if no way is known. */
export function stepsToField(view: View, { centre, field }: FrontView): number | null {
  const isOnField = ({ x, y }: Point): boolean =>
    x >= field.x && x < field.x + field.width && y >= field.y && y < field.y + field.height;
  const route = routeTo(view, centre, "bold");
  return route && route.findIndex(isOnField) + 1;
}
