/** Being pushed over the edge of a chasm or of lava. */

import { dealDamage } from "../../combat";
import type { Point } from "../../grid/point";
import type { Creature } from "../model/state";
import type { Drop } from "../model/terrain";
import { isBoss, isFollower, isHero } from "../world/creatures";
import type { Cause, World } from "../world/world";
import { queueDeed } from "../world/world";
import { hazard } from "./cause";
import { type Blow, expectedDamage, hurt } from "./damage";
import { destroy } from "./death";
import { report } from "./perception";
import { occupy, vacate } from "./presence";

const CLINGING: Readonly<Record<Drop, Blow>> = {
  chasm: { amount: 50, element: "physical", armed: false },
  lava: { amount: 70, element: "fire", armed: false },
};

/** The hurt is left out if it would kill, so no edge ever ends a run. */
function cling(world: World, { culprit }: Cause, victim: Creature, drop: Drop): void {
  const cause = hazard(world, { kind: "collision" }, victim, culprit);
  const blow = CLINGING[drop];
  if (expectedDamage(world, cause, victim, blow) < victim.health) hurt(world, cause, victim, blow);
}

function plunge(world: World, cause: Cause, victim: Creature, into: Point): void {
  vacate(world, victim);
  victim.x = into.x;
  victim.y = into.y;
  occupy(world, victim);
  const amount = victim.health;
  dealDamage(null, victim, amount, 0);
  queueDeed(world, "harm", cause, victim, amount);
  destroy(world, victim, { ...cause, means: { kind: "collision" } });
}

export function fall(world: World, cause: Cause, victim: Creature, into: Point, drop: Drop): void {
  const clings = isHero(victim) || isFollower(victim) || isBoss(world, victim);
  report(world, victim, (who) => ({ type: "fell", who, into: drop, clings }));
  if (clings) cling(world, cause, victim, drop);
  else plunge(world, cause, victim, into);
}
