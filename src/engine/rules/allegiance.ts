/** Who is on whose side. Membership follows from a few facts, and `realign` keeps it so. */

import { areAllies, joinFaction, leaveFaction } from "../../combat";
import type { Side } from "../model/events";
import { type Creature, HERO_ID, NO_DUTY } from "../model/state";
import {
  areFeuding,
  armyOf,
  HERO_PARTY,
  isHostile,
  isUnderCover,
  standingOf,
} from "../war/standing";
import { hasCondition, isFollower, isHero, isRoused } from "../world/creatures";
import type { World } from "../world/world";

/** The private faction of a master and those that it has summoned or charmed. */
const bandOf = (master: number): string => `band:${master}`;
const HERO_BAND = bandOf(HERO_ID);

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
  }
}

/** How a faction's member takes the hero: by the front if it is party to it, else by favour. */
function isAgainstHero(world: World, member: Creature, faction: string): boolean {
  if (member.duty.kind === "tracking" || areFeuding(world, HERO_PARTY, member.group)) return true;
  const { front } = world.state.war.here;
  if (front?.side && front.armies[front.side].faction === faction) return false;
  if (!front || armyOf(world, member) === null) return isHostile(world, faction);
  if (front.talking) return false;
  const isOpposed = front.side !== null && front.stage === "clash" && !isUnderCover(world, front);
  return isOpposed || isHostile(world, faction);
}

export function sideOf(world: World, creature: Creature): Side {
  if (isHero(creature)) return "hero";
  if (areAllies(world.state.hero, creature)) return "ally";
  const faction = standingOf(world, creature.birthFaction)?.id;
  if (!faction || hasCondition(creature, "maddened")) return "foe";
  return isAgainstHero(world, creature, faction) ? "foe" : "neutral";
}

export function areRivals(world: World, a: Creature, b: Creature): boolean {
  return world.state.war.rivalries.some(
    ({ sides }) =>
      (sides[0] === a.birthFaction && sides[1] === b.birthFaction) ||
      (sides[1] === a.birthFaction && sides[0] === b.birthFaction),
  );
}

/** While talks hold, neither army draws a weapon on the other, or on those sent to wreck them. */
function areAtTalks(world: World, a: Creature, b: Creature): boolean {
  const { front } = world.state.war.here;
  if (!front?.talking && front?.winner !== "both") return false;
  return [a, b].every((each) => armyOf(world, each) !== null || each.group === front.wildGroup);
}

function isRousedAndWild(world: World, monster: Creature): boolean {
  return !standingOf(world, monster.birthFaction) && isRoused(monster);
}

/** The one answer to who fights whom on sight. Anyone else is left alone. */
export function areEnemies(world: World, a: Creature, b: Creature): boolean {
  if (a === b || areAllies(a, b)) return false;
  if (isHero(a) || isHero(b)) return sideOf(world, isHero(a) ? b : a) === "foe";
  if (hasCondition(a, "maddened") || hasCondition(b, "maddened")) return true;
  if (isFollower(a) || isFollower(b)) return sideOf(world, isFollower(a) ? b : a) === "foe";
  if (areAtTalks(world, a, b)) return false;
  if (areRivals(world, a, b) || areFeuding(world, a.group, b.group)) return true;
  const sides = [sideOf(world, a), sideOf(world, b)];
  if (sides.includes("ally")) {
    // The hero's oath is no reason for an army to leave its post and stir up the wild.
    const other = sides[0] === "ally" ? b : a;
    const isConcern = isRoused(other) || standingOf(world, other.birthFaction) !== undefined;
    return sides.includes("foe") && isConcern;
  }
  return isRousedAndWild(world, a) || isRousedAndWild(world, b);
}
