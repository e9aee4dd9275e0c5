/**
 * A beaten captain yields to a hero who is fighting them, and otherwise gets away. No blow kills one
 * outright, so a captain's death is always somebody's choice: a verdict, or a shove over an edge.
 */

import { lookUp } from "../../model/content";
import type { Creature } from "../../model/state";
import { describe, heroSees } from "../../rules/perception";
import { removeMonster } from "../../rules/presence";
import type { World } from "../../world/world";
import { record } from "../campaign/ledger";
import { factionNamed, openCampaign } from "../campaign/standing";
import { factionOf, isCaptain } from "./parties";

export function isHunter(world: World, creature: Creature): boolean {
  const hunter = world.state.campaign?.hunter;
  return Boolean(hunter) && hunter === creature.birthFaction && isCaptain(world, creature);
}

export function buryCaptain(
  world: World,
  faction: string,
  name: string,
  isHerosWork: boolean,
): void {
  world.events.push({ type: "captainFell", faction: factionNamed(world, faction), name });
  record(world, isHerosWork ? "captainSlain" : "captainFell", faction, { name });
}

function giveUp(world: World, captain: Creature): void {
  const campaign = openCampaign(world);
  const who = describe(world, captain);
  const faction = factionOf(world, captain);
  const yields = campaign && faction && who.side === "foe" && heroSees(world, captain);
  world.events.push({ type: yields ? "yielded" : "gotAway", who });
  removeMonster(world, captain);
  if (yields) campaign.captives = [...campaign.captives, faction];
  else if (isHunter(world, captain)) record(world, "hunterEscaped", faction, { name: who.name });
}

export function removeBeatenCaptains(world: World): void {
  for (const captain of world.state.level.monsters.filter((each) => isCaptain(world, each))) {
    const { yieldsAt } = lookUp(world.content.captains, captain.kind).temper;
    if (captain.health * 100 <= captain.maxHealth * yieldsAt) giveUp(world, captain);
  }
}
