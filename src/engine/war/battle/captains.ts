/** Captains withdraw when they are hurt, and are succeeded when they die. */

import type { Creature } from "../../model/state";
import { LAST_DEPTH } from "../../model/state";
import { interrupt } from "../../rules/conditions";
import { describe, report } from "../../rules/perception";
import { removeMonster } from "../../rules/presence";
import { isCompelled, nameOf } from "../../world/creatures";
import type { World } from "../../world/world";
import { record } from "../campaign/ledger";
import { factionNamed } from "../campaign/standing";
import { factionOf, isCaptain } from "./parties";

/** The hero's actions between a withdrawal being announced and its taking effect. */
const WITHDRAWAL_TURNS = 3;

export function isHunter(world: World, creature: Creature): boolean {
  return isCaptain(world, creature) && world.state.campaign?.hunter === creature.birthFaction;
}

/** Whether it is a captain who is hurt enough to go. In the forge there is nowhere left to go to. */
export function mustWithdraw({ state, content }: World, creature: Creature): boolean {
  const temper = content.captains.get(creature.kind)?.temper;
  if (!temper || state.level.depth === LAST_DEPTH) return false;
  return creature.health * 100 <= creature.maxHealth * temper.withdrawsAt;
}

export function buryCaptain(world: World, captain: Creature, isHerosWork: boolean): void {
  const faction = factionOf(world, captain);
  if (!faction) return;
  const name = nameOf(world, captain);
  world.events.push({ type: "captainFell", faction: factionNamed(world, faction), name });
  record(world, isHerosWork ? "captainSlain" : "captainFell", faction, { name });
}

function withdraw(world: World, captain: Creature): void {
  world.events.push({ type: "withdrew", who: describe(world, captain) });
  removeMonster(world, captain);
  if (isHunter(world, captain))
    record(world, "hunterEscaped", captain.birthFaction, { name: nameOf(world, captain) });
}

/** After each of the hero's turns. */
export function advanceCaptains(world: World): void {
  const { level, turn } = world.state;
  for (const captain of level.monsters.filter((each) => isCaptain(world, each))) {
    if (captain.mind.kind === "withdrawing") {
      if (captain.mind.until <= turn) withdraw(world, captain);
    } else if (mustWithdraw(world, captain) && !isCompelled(captain)) {
      interrupt(world, captain);
      captain.mind = { kind: "withdrawing", until: turn + WITHDRAWAL_TURNS };
      report(world, captain, (who) => ({ type: "withdrawalBegan", who, turns: WITHDRAWAL_TURNS }));
    }
  }
}
