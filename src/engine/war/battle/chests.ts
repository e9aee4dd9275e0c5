/** A war chest takes a turn for each lock, and its theft costs its faction a point of strength. */

import type { Point } from "../../../grid/point";
import { stepsBetween } from "../../../grid/point";
import type { Plan } from "../../hero/plan";
import type { Prop } from "../../model/state";
import { TURN } from "../../model/state";
import { makeNoise } from "../../rules/alarm";
import { endCondition } from "../../rules/conditions";
import { heroSees } from "../../rules/perception";
import { removeProp } from "../../rules/presence";
import { forDepth } from "../../rules/scaling";
import { isCompelled } from "../../world/creatures";
import { propAt } from "../../world/tiles";
import type { World } from "../../world/world";
import { record } from "../campaign/ledger";
import { factionNamed } from "../campaign/standing";
import { drawLines } from "./clash";
import { noteHarm, offend, provoke } from "./deeds";
import { judgeFront } from "./outcome";
import { HERO_PARTY, openFront } from "./parties";
import { pay } from "./rewards";

const SPLINTERING_STEPS = 3;

function empty(world: World, chest: Prop, faction: string): void {
  const { tuning } = world.content;
  removeProp(world, chest);
  noteHarm(world, HERO_PARTY, chest.id, 0, true);
  record(world, "theft", faction);
  pay(world, "chest", {
    gold: forDepth(world, tuning.war.gold.chest),
    experience: forDepth(world, tuning.war.experience.chest),
  });
  judgeFront(world);
  // The secret of a hired thief is out.
  const front = openFront(world);
  if (front) drawLines(world, front);
}

export function planRob(world: World, target: Point): Plan {
  const { hero, level } = world.state;
  const chest = stepsBetween(hero, target) === 1 ? propAt(world, target) : undefined;
  const faction = chest?.kind === world.content.roles.warChest ? chest.patron : null;
  if (!chest || faction === null) return { reason: "noService" };
  return () => {
    chest.charges -= 1;
    world.events.push({
      type: "lockBroken",
      faction: factionNamed(world, faction),
      locksLeft: chest.charges,
    });
    endCondition(world, hero, "hidden");
    offend(world, "caughtStealing", faction);
    for (const guard of level.monsters) {
      const isWatching =
        guard.birthFaction === faction && !isCompelled(guard) && heroSees(world, guard);
      if (isWatching) provoke(world, guard);
    }
    makeNoise(world, chest, SPLINTERING_STEPS);
    if (chest.charges === 0) empty(world, chest, faction);
    return TURN;
  };
}
