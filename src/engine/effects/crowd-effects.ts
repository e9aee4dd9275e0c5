/** Effects that move several creatures about one tile. */

import { type Point, stepsBetween, tilesBetween } from "../../grid/point";
import { followersOf } from "../hero/followers";
import type { Creature } from "../model/state";
import { hunt } from "../rules/alarm";
import { isFriendly } from "../rules/cause";
import { moveTo, push } from "../rules/movement";
import { heroSees } from "../rules/perception";
import { canMarch, kindOf } from "../world/creatures";
import { creatureAt, tilesNear } from "../world/tiles";
import type { Cause, World } from "../world/world";

const MOST_GATHERED = 3;

/** Those whom a call can move. The hero knows only of those in sight. */
export function followersAtHand(world: World): Creature[] {
  return followersOf(world).filter(
    (each) => heroSees(world, each) && canMarch(kindOf(world, each)),
  );
}

export function gatherFollowers(world: World, at: Point): void {
  const quarry = creatureAt(world, at);
  const nearest = followersAtHand(world).sort((a, b) => tilesBetween(at, a) - tilesBetween(at, b));
  for (const follower of nearest.slice(0, MOST_GATHERED)) {
    const [spot] = stepsBetween(follower, at) > 1 ? tilesNear(world, at, 1) : [];
    if (spot) moveTo(world, follower, spot, "teleport");
    if (quarry) hunt(world, follower, quarry);
  }
}

/** The nearest go first, which makes room for the rest. */
export function drawIn(
  world: World,
  cause: Cause,
  centre: Point,
  area: readonly Point[],
  distance: number,
): void {
  const caught = area
    .flatMap((point) => creatureAt(world, point) ?? [])
    .filter((creature) => !isFriendly(world, cause, creature))
    .sort((a, b) => tilesBetween(centre, a) - tilesBetween(centre, b));
  const pull = { ...cause, actor: null, origin: centre };
  for (const creature of caught) push(world, pull, creature, -distance);
}
