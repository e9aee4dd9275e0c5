/** Who is on whose side. Membership follows from a few facts, and `realign` keeps it so. */

import { areAllies, joinFaction, leaveFaction } from "../../combat";
import type { Side } from "../model/events";
import { type Creature, HERO_ID } from "../model/state";
import { dutyOf } from "../war/battle/orders";
import { factionOf, groupOf, HERO_PARTY, stanceBetween } from "../war/battle/parties";
import { isHostile, rivalsOf } from "../war/campaign/standing";
import { hasCondition, isFollower, isHero, isRoused } from "../world/creatures";
import type { World } from "../world/world";

/** The private faction of a master and those that it has summoned or charmed. */
const retinueOf = (master: number): string => `band:${master}`;
const HERO_RETINUE = retinueOf(HERO_ID);

function factionsDue(world: World, monster: Creature, masters: Set<number | null>): string[] {
  if (hasCondition(monster, "maddened")) return [];
  if (monster.birthFaction === null || hasCondition(monster, "charmed")) return [HERO_RETINUE];
  const factions = [monster.birthFaction];
  // All the hero's allies share the retinue, so that they cannot hurt each other either.
  if (world.state.hero.factions.includes(monster.birthFaction)) factions.push(HERO_RETINUE);
  if (monster.master !== null) factions.push(retinueOf(monster.master));
  if (masters.has(monster.id)) factions.push(retinueOf(monster.id));
  return factions;
}

export function realign(world: World): void {
  const { hero, level } = world.state;
  const masters = new Set(level.monsters.map((monster) => monster.master));
  for (const monster of level.monsters) {
    const due = factionsDue(world, monster, masters);
    for (const faction of monster.factions.filter((held) => !due.includes(held))) {
      leaveFaction(monster, faction);
    }
    for (const faction of due) joinFaction(monster, faction);
    if (due.includes(HERO_RETINUE)) {
      joinFaction(hero, HERO_RETINUE);
      monster.worth = 0;
    } else if (isFollower(monster) && !hasCondition(monster, "maddened")) {
      monster.duty = dutyOf(world, monster);
    }
  }
}

export function sideOf(world: World, creature: Creature): Side {
  const { hero } = world.state;
  if (isHero(creature)) return "hero";
  if (areAllies(hero, creature)) return "ally";
  return areEnemies(world, hero, creature) ? "foe" : "neutral";
}

export function areRivals(world: World, a: Creature, b: Creature): boolean {
  return (
    a.birthFaction !== null && rivalsOf(world, a.birthFaction).some((id) => id === b.birthFaction)
  );
}

/** Whether `one` has a standing reason to attack `other`, where the level has set no stance between them. */
function hasQuarrel(world: World, one: Creature, other: Creature): boolean {
  const faction = factionOf(world, other);
  if (groupOf(one) === HERO_PARTY || one.birthFaction === null)
    return !faction || isHostile(world, faction);
  // A wild thing attacks anyone, but only once it is roused. So an army never stirs one up.
  if (!factionOf(world, one)) return isRoused(one);
  const sidesWithHero = faction !== null && areAllies(world.state.hero, one);
  return areRivals(world, one, other) || (sidesWithHero && sideOf(world, other) === "foe");
}

/** The one answer to who fights whom on sight. Anyone else is left alone. */
export function areEnemies(world: World, a: Creature, b: Creature): boolean {
  if (a === b || areAllies(a, b)) return false;
  if (hasCondition(a, "maddened") || hasCondition(b, "maddened")) return true;
  const stance = stanceBetween(world, groupOf(a), groupOf(b));
  return stance ? stance === "war" : hasQuarrel(world, a, b) || hasQuarrel(world, b, a);
}
