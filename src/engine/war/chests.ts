/** A war chest takes a turn for each lock, and its theft costs its faction a point of strength. */

import type { Point } from "../../grid/point";
import { stepsBetween } from "../../grid/point";
import type { Plan } from "../hero/plan";
import type { Prop } from "../model/state";
import { TURN } from "../model/state";
import type { Fact } from "../model/war";
import { makeNoise } from "../rules/alarm";
import { endCondition } from "../rules/conditions";
import { heroSees } from "../rules/perception";
import { removeProp } from "../rules/presence";
import { propAt } from "../world/tiles";
import type { World } from "../world/world";
import { noteForContract } from "./contracts";
import { provoke } from "./deeds";
import { changeStrength, factOf, record } from "./ledger";
import { forDepth, pay } from "./rewards";
import { factionNamed } from "./standing";
import { isCompelled, offend } from "./witnesses";

const SPLINTERING_STEPS = 3;

function empty(world: World, chest: Prop, theft: Fact): void {
  const { tuning, picks } = world.content;
  removeProp(world, chest);
  noteForContract(world, "theft", chest);
  record(world, theft);
  changeStrength(world, -1, theft, true);
  pay(world, "chest", {
    gold: forDepth(world, tuning.war.gold.chest),
    experience: forDepth(world, tuning.war.experience.chest),
    picks: [picks.chest],
  });
}

export function planRob(world: World, target: Point): Plan {
  const { hero, level } = world.state;
  const chest = stepsBetween(hero, target) === 1 ? propAt(world, target) : undefined;
  const faction = chest?.kind === world.content.roles.warChest ? chest.patron : null;
  if (!chest || faction === null) return { reason: "noService" };
  return () => {
    const theft = factOf(world, "theft", faction);
    chest.charges -= 1;
    world.events.push({
      type: "lockBroken",
      faction: factionNamed(world, faction),
      locksLeft: chest.charges,
    });
    endCondition(world, hero, "hidden");
    offend(world, theft, chest);
    for (const guard of level.monsters) {
      const isWatching =
        guard.birthFaction === faction && !isCompelled(guard) && heroSees(world, guard);
      if (isWatching) provoke(world, guard);
    }
    makeNoise(world, chest, SPLINTERING_STEPS);
    if (chest.charges === 0) empty(world, chest, theft);
    return TURN;
  };
}
