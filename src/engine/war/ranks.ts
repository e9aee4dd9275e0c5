/** How an army answers the horn or a raid, so that nobody wins a front by striking before it is ready. */

import { isAlive } from "../../combat";
import { type Point, samePoint } from "../../grid/point";
import { stepTo, wayTo } from "../ai/steering";
import { type Creature, TURN } from "../model/state";
import { type Army, type Front, ROLES } from "../model/war";
import { hasCondition, isRoused } from "../world/creatures";
import { tilesNear } from "../world/tiles";
import type { World } from "../world/world";
import { countOnce } from "./ledger";
import { factionNamed, standingIn } from "./standing";

/** Enough to reach the line from the back of a camp. */
const RUN_STEPS = 14;
/** Rows south of the rally point. They leave gaps, so that no one blast takes an army. */
const FILES = [0, -2, 2, -4, 4, 1];
const AT_ARMS_TURNS = 30;

/** Whoever is fighting already, or is held, comes on at the usual pace. */
function canRun(fighter: Creature): boolean {
  const isHeld = hasCondition(fighter, "stunned") || hasCondition(fighter, "webbed");
  return isAlive(fighter) && !isHeld && !isRoused(fighter) && fighter.mind.kind !== "signalling";
}

function placeInLine(world: World, { rally }: Army, file: number): Point {
  const [place = rally] = tilesNear(world, { x: rally.x, y: rally.y + (FILES[file] ?? 0) }, 1);
  return place;
}

/** They walk every tile, so a trap in a doorway still takes its toll. */
export function formRanks(world: World, front: Front): void {
  const runners = ROLES.map((role) => front.armies[role]).flatMap((army) =>
    standingIn(world, army)
      .filter(canRun)
      .map((fighter, file) => ({ fighter, place: placeInLine(world, army, file) })),
  );
  for (let steps = 0; steps < RUN_STEPS; steps++) {
    for (const { fighter, place } of runners) {
      if (canRun(fighter) && !samePoint(fighter, place))
        stepTo(world, fighter, wayTo(world, fighter, place));
    }
  }
  // The hero sees them arrive before any of them strikes.
  for (const { fighter } of runners)
    fighter.readyAt = Math.max(fighter.readyAt, world.state.clock + 2 * TURN);
}

/** The first blow of a raid is free. After it the whole camp is harder to hurt, and hits harder. */
export function standToArms(world: World, army: Army): void {
  const fighters = standingIn(world, army);
  if (fighters.length === 0 || !countOnce(world, "raid", army.faction)) return;
  const faction = factionNamed(world, army.faction);
  world.events.push({ type: "stoodToArms", faction, turns: AT_ARMS_TURNS });
  for (const { conditions } of fighters) {
    // One line tells of it, not two for each fighter.
    for (const kind of ["shielded", "empowered"] as const) {
      if (!conditions.some((held) => held.kind === kind))
        conditions.push({ kind, turns: AT_ARMS_TURNS, strength: 0, maker: null });
    }
  }
}
