/** Captains come back from front to front, withdraw when hurt, and are succeeded when they die. */

import type { Point } from "../../grid/point";
import { settleMonster } from "../levels/residents";
import type { Site } from "../levels/site";
import { lookUp } from "../model/content";
import type { Creature } from "../model/state";
import type { Standing } from "../model/war";
import { describe } from "../rules/perception";
import { removeMonster } from "../rules/presence";
import { isClimbing, nameOf } from "../world/creatures";
import type { World } from "../world/world";
import { changeStrength, factOf, record } from "./ledger";
import {
  captainOf,
  factionNamed,
  isCaptain,
  isNemesis,
  mustWithdraw,
  standingOf,
} from "./standing";
import { beginSignal, isCompelled, isSignalDone, offend } from "./witnesses";

const CAPTAIN_LEAD = 1;
/** The depths by which a nemesis grows stronger with each escape. */
const NEMESIS_GROWTH = 1;

export function settleCaptain(
  site: Site,
  standing: Standing,
  at: Point,
  details: Partial<Creature>,
): Creature {
  const { world } = site;
  const { nemesis } = world.state.war;
  const { kind, name } = captainOf(world, standing);
  const growth = nemesis?.faction === standing.id ? NEMESIS_GROWTH * (nemesis.escapes + 1) : 0;
  const rank = site.rank + CAPTAIN_LEAD + growth;
  return settleMonster({ ...site, rank }, lookUp(world.content.monsters, kind.id), at, {
    name,
    ...details,
  });
}

/** A successor takes up the hunt only if the nemesis dies before it has begun. */
export function buryCaptain(world: World, captain: Creature, byHero: boolean): void {
  const { war, level } = world.state;
  const standing = standingOf(world, captain.birthFaction);
  if (!standing) return;
  const name = nameOf(world, captain);
  const fact = factOf(world, byHero ? "captainSlain" : "captainFell", standing.id, { name });
  standing.captainsFallen += 1;
  const successor = captainOf(world, standing).name;
  world.events.push({
    type: "captainFell",
    faction: factionNamed(world, standing.id),
    name,
    successor,
  });
  const hasHuntBegun = war.nemesis?.since !== level.depth || isClimbing(world.state);
  if (isNemesis(world, captain) && hasHuntBegun) {
    war.nemesis = null;
    record(world, { ...fact, kind: "nemesisSlain" });
  } else {
    record(world, fact);
    if (byHero) offend(world, fact, captain);
  }
  changeStrength(world, -1, fact, byHero);
}

function withdraw(world: World, captain: Creature): void {
  const { nemesis } = world.state.war;
  world.events.push({ type: "withdrew", who: describe(world, captain) });
  removeMonster(world, captain);
  if (nemesis?.faction !== captain.birthFaction) return;
  nemesis.escapes += 1;
  record(world, factOf(world, "nemesisEscaped", nemesis.faction, { name: nameOf(world, captain) }));
}

export function advanceCaptains(world: World): void {
  for (const captain of world.state.level.monsters.filter((each) => isCaptain(world, each))) {
    const { mind } = captain;
    if (mind.kind === "signalling") {
      if (mind.signal === "withdrawal" && isSignalDone(world, captain)) withdraw(world, captain);
    } else if (mustWithdraw(world, captain) && !isCompelled(captain)) {
      beginSignal(world, captain, "withdrawal");
    }
  }
}
