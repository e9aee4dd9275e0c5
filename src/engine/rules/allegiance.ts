/** Who is on whose side. Membership follows from a few facts, and `realign` keeps it so. */

import { areAllies, joinFaction, leaveFaction } from "../../combat";
import { lookUp } from "../model/content";
import type { Side } from "../model/events";
import { type Creature, HERO_ID, NO_DUTY } from "../model/state";
import type { FactionView } from "../model/view";
import { hasCondition, isFollower, isHero, quarryOf } from "../world/creatures";
import type { World } from "../world/world";

/** The private faction of a master and those that it has summoned or charmed. */
const bandOf = (master: number): string => `band:${master}`;
const HERO_BAND = bandOf(HERO_ID);

export function standingWith(world: World, faction: string): FactionView["standing"] {
  const { hero, sheet } = world.state;
  if (hero.factions.includes(faction)) return "member";
  if (sheet.forsaken.includes(faction)) return "oathbreaker";
  const { terms } = lookUp(world.content.factions, faction);
  return terms === null || hero.factions.includes(terms.rival) ? "enemy" : "stranger";
}

function factionsDue(world: World, monster: Creature, masters: Set<number | null>): string[] {
  if (hasCondition(monster, "maddened")) return [];
  if (monster.birthFaction === null || hasCondition(monster, "charmed")) return [HERO_BAND];
  const factions = [monster.birthFaction];
  // All the hero's allies share the band, so that they cannot hurt each other either.
  if (world.state.hero.factions.includes(monster.birthFaction)) factions.push(HERO_BAND);
  if (monster.master !== null) factions.push(bandOf(monster.master));
  if (masters.has(monster.id)) factions.push(bandOf(monster.id));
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
    if (due.includes(HERO_BAND)) {
      joinFaction(hero, HERO_BAND);
      monster.worth = 0;
    } else if (isFollower(monster) && !hasCondition(monster, "maddened")) {
      monster.duty = NO_DUTY;
    }
    if (world.state.sheet.forsaken.includes(monster.birthFaction ?? "")) monster.worth = 0;
  }
}

export function sideOf(world: World, creature: Creature): Side {
  if (isHero(creature)) return "hero";
  if (areAllies(world.state.hero, creature)) return "ally";
  const keepsTruce =
    creature.truce &&
    creature.birthFaction !== null &&
    !hasCondition(creature, "maddened") &&
    standingWith(world, creature.birthFaction) === "stranger";
  return keepsTruce ? "neutral" : "foe";
}

function areRivals(world: World, a: Creature, b: Creature): boolean {
  if (a.birthFaction === null) return false;
  return lookUp(world.content.factions, a.birthFaction).terms?.rival === b.birthFaction;
}

/** Whether two creatures fight on sight. Strangers who are not rivals leave each other alone. */
export function areEnemies(world: World, a: Creature, b: Creature): boolean {
  if (a === b || areAllies(a, b)) return false;
  const sides = [sideOf(world, a), sideOf(world, b)];
  if (sides.includes("hero")) return sides.includes("foe");
  if (hasCondition(a, "maddened") || hasCondition(b, "maddened")) return true;
  if (quarryOf(a) === b.id || quarryOf(b) === a.id) return true;
  return sides.includes("ally") ? sides.includes("foe") : areRivals(world, a, b);
}
