/**
 * Everyone whom the war puts on a level is in a party: a cast, with orders and perhaps a goal. A
 * front's armies are parties, and so are its mule, its gate, a hunting captain and those who storm
 * the forge. `muster` puts them on the map, `orders` tells their members where to go, `goals`
 * measures how far they have got, and `outcome` ends a front when one side's goal is met. The rules
 * queue a deed for every wound, cure and death, and `deeds` weighs each by who chose it.
 *
 * None of this needs a campaign. What a battle does to the wider war, it reports as facts
 * (`campaign/ledger`). This file only answers questions, and keeps the table of who fights whom.
 */

import type { Point } from "../../../grid/point";
import { isWithinField } from "../../levels/field";
import { lookUp } from "../../model/content";
import type { Brief, PartyKind } from "../../model/goals";
import type { Creature, Prop } from "../../model/state";
import { HERO_ID } from "../../model/state";
import type { Battle, Front, Party, Role, Stance } from "../../model/war";
import { ROLES } from "../../model/war";
import type { Sides } from "../../model/war-content";
import { hasCondition, isCreature, isFollower, isHero } from "../../world/creatures";
import type { World } from "../../world/world";

/** The group of the hero and of all who follow. */
export const HERO_PARTY = HERO_ID;

export function emptyBattle(): Battle {
  return { front: null, parties: [], stances: [], harm: [], counted: [] };
}

export function groupOf(creature: Creature): number {
  return isHero(creature) || isFollower(creature) ? HERO_PARTY : creature.group;
}

/** The faction of the war that it was born to. Wild things have none. */
export function factionOf({ content }: World, { birthFaction }: Creature): string | null {
  return birthFaction !== null && content.factions.get(birthFaction)?.terms ? birthFaction : null;
}

export function isCaptain({ content }: World, creature: Creature): boolean {
  return content.captains.has(creature.kind);
}

/** This level's front, unless it is over. */
export function openFront({ state }: World): Front | null {
  const { front } = state.battle;
  return front?.stage === "after" ? null : front;
}

/** What the two armies are about, which a twist can change. */
export function sidesOf({ content }: World, front: Front): Sides {
  const { sides, twist } = lookUp(content.fronts, front.kind);
  return (front.hasTurned && twist.sides) || sides;
}

export function partyNamed({ state }: World, name: string): Party | undefined {
  return state.battle.parties.find((party) => party.name === name);
}

export function partyOf({ state }: World, { id }: Creature | Prop): Party | undefined {
  return state.battle.parties.find(({ members }) => members.includes(id));
}

/** Only for a level that has a front. */
export function army(world: World, role: Role): Party & { faction: string } {
  const party = partyNamed(world, role);
  if (!party || !hasFaction(party)) throw new Error(`The front has no ${role}`);
  return party;
}

function hasFaction(party: Party): party is Party & { faction: string } {
  return party.faction !== null;
}

/** Null unless the party is an army. */
export function roleOfParty(party: Party | undefined): Role | null {
  return ROLES.find((role) => role === party?.name) ?? null;
}

export function armyOf(world: World, creature: Creature): Role | null {
  return isFollower(creature) ? null : roleOfParty(partyOf(world, creature));
}

/** The side that a faction has at this level's front. */
export function roleOf(world: World, faction: string | null): Role | undefined {
  return ROLES.find((role) => faction !== null && partyNamed(world, role)?.faction === faction);
}

/** Undefined for an army. */
export function kindOfParty({ state, content }: World, { name }: Party): PartyKind | undefined {
  const { front } = state.battle;
  return (front && lookUp(content.fronts, front.kind).parties[name]) ?? content.visitors[name];
}

export function briefOf(world: World, party: Party): Brief {
  const { front } = world.state.battle;
  const role = roleOfParty(party);
  return (
    (front && role ? sidesOf(world, front)[role] : kindOfParty(world, party)) ?? { orders: [] }
  );
}

export function sideOfParty(world: World, party: Party): Role | null {
  return roleOfParty(party) ?? kindOfParty(world, party)?.side ?? null;
}

export function isVisitor({ content }: World, { name }: Party): boolean {
  return name in content.visitors;
}

/** A front's parties have their orders in the clash, and visitors from the moment that they come. */
export function isActive(world: World, party: Party): boolean {
  return isVisitor(world, party) || world.state.battle.front?.stage === "clash";
}

/** Those of them that are still on the level, in the order given. */
export function thingsWith(world: World, ids: readonly number[]): (Creature | Prop)[] {
  const { monsters, props } = world.state.level;
  return ids.flatMap((id) => {
    const isIt = (thing: Creature | Prop): boolean => thing.id === id;
    return monsters.find(isIt) ?? world.unseen.find(isIt) ?? props.find(isIt) ?? [];
  });
}

/** Its creatures that are still in the fight on its side. */
export function fightersOf(world: World, { members }: Party): Creature[] {
  return thingsWith(world, members)
    .filter(isCreature)
    .filter((member) => !hasCondition(member, "charmed"));
}

export function isOnField({ state }: World, point: Point): boolean {
  const { field } = state.level;
  return field !== null && isWithinField(field, point);
}

export function stanceBetween({ state }: World, one: number, other: number): Stance | undefined {
  return state.battle.stances.find(
    ([a, b]) => (a === one && b === other) || (a === other && b === one),
  )?.[2];
}

export function setStance({ state }: World, one: number, other: number, stance: Stance): void {
  const others = state.battle.stances.filter(
    ([a, b]) => !(a === one && b === other) && !(a === other && b === one),
  );
  state.battle.stances = [...others, [one, other, stance]];
}

export function isCounted({ state }: World, what: string, faction: string | null): boolean {
  return state.battle.counted.includes(`${what} ${faction}`);
}

/** True the first time on a level, and never again. */
export function countOnce(world: World, what: string, faction: string | null): boolean {
  if (isCounted(world, what, faction)) return false;
  world.state.battle.counted.push(`${what} ${faction}`);
  return true;
}
