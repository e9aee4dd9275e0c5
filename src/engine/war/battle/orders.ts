/** Where a party's members go. Their duty only says that they are under orders, so it seldom changes. */

import type { Point } from "../../../grid/point";
import type { Order } from "../../model/goals";
import type { Creature, Duty } from "../../model/state";
import { HERO_ID, NO_DUTY } from "../../model/state";
import type { Party } from "../../model/war";
import { opposite } from "../../model/war";
import type { World } from "../../world/world";
import { isMet, placeNamed, thingsNamed } from "./goals";
import { briefOf, isActive, isCaptain, kindOfParty, partyOf, roleOfParty } from "./parties";

export const UNDER_ORDERS: Duty = { kind: "underOrders" };

export interface Errand {
  readonly to: Point;
  /** The creature or prop to strike before any but an enemy close at hand. */
  readonly target: number | null;
  /** It keeps to the place, and is not drawn off by an enemy who is not upon it. */
  readonly isPost: boolean;
}

export function currentOrder(world: World, party: Party): Order | undefined {
  return briefOf(world, party).orders.find(
    ({ target, when }) => placeNamed(world, party, target) && (!when || isMet(world, party, when)),
  );
}

/** A captain who has no post to keep singles out a hero who fights for the other side. */
function singlesOutHero(world: World, party: Party, fighter: Creature): boolean {
  const role = roleOfParty(party);
  return (
    role !== null && world.state.battle.front?.side === opposite(role) && isCaptain(world, fighter)
  );
}

/** Null for anyone who has no order to obey just now. */
export function errandOf(world: World, monster: Creature): Errand | null {
  const party = monster.duty.kind === "underOrders" ? partyOf(world, monster) : undefined;
  const order = party && currentOrder(world, party);
  const to = party && order && placeNamed(world, party, order.target);
  if (!party || !order || !to) return null;

  const [thing] = order.kind === "attack" ? thingsNamed(world, party, order.target) : [];
  if (order.kind === "guard") return { to, target: null, isPost: true };
  const target = thing?.id ?? (singlesOutHero(world, party, monster) ? HERO_ID : null);
  return { to, target, isPost: false };
}

export function isPassive(world: World, monster: Creature): boolean {
  const party = partyOf(world, monster);
  return party !== undefined && kindOfParty(world, party)?.isPassive === true;
}

/** What it goes back to when it stops following the hero. */
export function dutyOf(world: World, monster: Creature): Duty {
  const party = partyOf(world, monster);
  return party && isActive(world, party) ? UNDER_ORDERS : NO_DUTY;
}

export function isGreatFoe(world: World, monster: Creature): boolean {
  const party = partyOf(world, monster);
  return party !== undefined && kindOfParty(world, party)?.isGreatFoe === true;
}
