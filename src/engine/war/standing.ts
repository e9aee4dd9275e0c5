/**
 * The war is two numbers for each faction, one battle on each level and one choice at each
 * staircase. Only this folder writes `state.war`. The rules only ask it questions, and queue a deed
 * for every wound, cure and death, and `deeds` weighs each as work at the front, as the start of a
 * feud, or as an offence that costs favour once the faction knows of it. Every change of strength
 * or favour goes through `ledger` with a fact as its reason, and those facts are the captains'
 * memories and the chronicle. `occupation` lays a front over a level's base on arrival, and
 * `advance` moves it on after each of the hero's turns. This file only answers questions.
 */

import type { Point } from "../../grid/point";
import { isWithinField } from "../levels/field";
import { lookUp } from "../model/content";
import type { Named, ToldFact } from "../model/events";
import type { Creature, Prop } from "../model/state";
import { HERO_ID } from "../model/state";
import type { Army, Fact, Front, Role, Standing } from "../model/war";
import { BANDS, ROLES } from "../model/war";
import type { CaptainKind } from "../model/war-content";
import type { FactionView } from "../model/war-view";
import { isFollower, isHero } from "../world/creatures";
import type { World } from "../world/world";

export const ASCENDANT = 7;
const DESPERATE = 2;
/** The group of the hero and of all who follow. */
export const HERO_PARTY = HERO_ID;

export function standingOf({ state }: World, faction: string | null): Standing | undefined {
  return state.war.factions.find(({ id }) => id === faction);
}

export function favourOf(world: World, faction: string): number {
  return standingOf(world, faction)?.favour ?? 0;
}

export function strengthOf(world: World, faction: string): number {
  return standingOf(world, faction)?.strength ?? 0;
}

export function fortuneOf(world: World, faction: string): FactionView["fortune"] {
  const strength = strengthOf(world, faction);
  if (strength === 0) return "broken";
  if (strength <= DESPERATE) return "desperate";
  return strength >= ASCENDANT ? "ascendant" : "steady";
}

/** Those that are not broken, strongest first. */
export function byStrength({ state }: World): Standing[] {
  const unbroken = state.war.factions.filter(({ strength }) => strength > 0);
  return unbroken.sort((a, b) => b.strength - a.strength);
}

export function isSworn({ state }: World, faction: string): boolean {
  return state.hero.factions.includes(faction);
}

export function isFriend(world: World, faction: string): boolean {
  return isSworn(world, faction) || favourOf(world, faction) >= BANDS.trusted;
}

export function isHostile(world: World, faction: string): boolean {
  return favourOf(world, faction) <= BANDS.hostile;
}

export function rivalsOf({ state }: World, faction: string): string[] {
  return state.war.rivalries
    .filter(({ sides }) => sides.includes(faction))
    .map(({ sides }) => (sides[0] === faction ? sides[1] : sides[0]));
}

export function swornRivalOf(world: World, faction: string): string | undefined {
  return rivalsOf(world, faction).find((rival) => isSworn(world, rival));
}

/** Only the breaking of a faction, and the new war that follows, can bring this about. */
export function isSwornToRivals(world: World): boolean {
  return world.state.war.rivalries.some(({ sides }) => sides.every((id) => isSworn(world, id)));
}

export function factionNamed({ content }: World, faction: string): Named {
  const { id, name } = lookUp(content.factions, faction);
  return { id, name };
}

/** When the whole line has fallen, it begins again with their heirs. */
export function captainOf(world: World, standing: Standing): { kind: CaptainKind; name: string } {
  const { captains, captainsFallen } = standing;
  const kind = lookUp(world.content.captains, captains[captainsFallen % captains.length] ?? "");
  return { kind, name: captainsFallen < captains.length ? kind.name : `${kind.name}'s heir` };
}

export function isCaptain({ content }: World, creature: Creature): boolean {
  return content.captains.has(creature.kind);
}

export function isNemesis(world: World, creature: Creature): boolean {
  return isCaptain(world, creature) && world.state.war.nemesis?.faction === creature.birthFaction;
}

/** Whether it is a captain who is hurt enough to go. In the forge there is nowhere left to go to. */
export function mustWithdraw({ state, content }: World, creature: Creature): boolean {
  const temper = content.captains.get(creature.kind)?.temper;
  if (!temper || state.war.here.stormed) return false;
  return creature.health * 100 <= creature.maxHealth * temper.withdrawsAt;
}

export function partyOf(creature: Creature): number {
  return isHero(creature) || isFollower(creature) ? HERO_PARTY : creature.group;
}

export function areFeuding({ state }: World, one: number, other: number): boolean {
  return state.war.here.feuds.some(
    ([a, b]) => (a === one && b === other) || (a === other && b === one),
  );
}

/** This level's front, unless it is over. */
export function openFront({ state }: World): Front | null {
  const { front } = state.war.here;
  return front?.stage === "after" ? null : front;
}

export function roleOf({ armies }: Front, faction: string): Role | undefined {
  return ROLES.find((role) => armies[role].faction === faction);
}

export function armyOf({ state }: World, creature: Creature): Role | null {
  const armies = state.war.here.front?.armies;
  if (armies?.holder.group === creature.group) return "holder";
  return armies?.attacker.group === creature.group ? "attacker" : null;
}

/** A hired thief's side is a secret until the chest is robbed, or blood is drawn for that side. */
export function isUnderCover({ content }: World, { side, armies }: Front): boolean {
  if (side === null) return false;
  const { contract, work } = armies[side];
  if (contract?.state !== "accepted" || work > 0) return false;
  return lookUp(content.contracts, contract.kind).aim.kind === "robChest";
}

/** Those of an army who are still in the fight. */
export function standingIn({ state }: World, army: Army): Creature[] {
  return state.level.monsters.filter(
    (monster) => army.fighters.includes(monster.id) && !isFollower(monster),
  );
}

/** Every faction's members on this level, but for those who follow the hero. */
export function membersLeft(world: World): Creature[] {
  return world.state.level.monsters.filter(
    (monster) => standingOf(world, monster.birthFaction) && !isFollower(monster),
  );
}

/** In its own camp an army has nowhere to run. */
export function routsAt({ stage }: Front, army: Army): number {
  return stage === "before" ? 0 : Math.floor(army.fighters.length / 3);
}

export function isOnField({ state }: World, point: Point): boolean {
  const { field } = state.level;
  return field !== null && isWithinField(field, point);
}

export function objectiveOf({ state }: World, { objective }: Front): Creature | Prop | undefined {
  const { monsters, props } = state.level;
  const isIt = ({ id }: Creature | Prop): boolean => id === objective;
  return monsters.find(isIt) ?? props.find(isIt);
}

export function tell(world: World, fact: Fact): ToldFact {
  const faction = fact.faction === null ? null : factionNamed(world, fact.faction);
  const other = fact.other === null ? null : factionNamed(world, fact.other);
  return { kind: fact.kind, depth: fact.depth, name: fact.name, faction, other };
}
