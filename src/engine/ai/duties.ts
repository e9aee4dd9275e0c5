/** What a monster does about its duty. Each function returns the time taken. */

import type { Point } from "../../grid/point";
import { samePoint, stepsBetween } from "../../grid/point";
import type { Creature } from "../model/state";
import { GUARDING, TURN } from "../model/state";
import { heroSees } from "../rules/perception";
import type { Errand } from "../war/battle/orders";
import { hasCondition } from "../world/creatures";
import { thingAt } from "../world/tiles";
import type { World } from "../world/world";
import { stepTo, wayTo, wayToHero } from "./steering";
import { strideOf, strike } from "./tactics";

const HEEL_STEPS = 2;
const POST_STEPS = 2;
/** A marcher turns from a prop or a place to fight an enemy only when it is this near. */
const DISTRACTION_STEPS = 2;

function headFor(world: World, monster: Creature, place: Point): number {
  const next = samePoint(monster, place) ? undefined : wayTo(world, monster, place, Infinity);
  return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
}

export function follow(world: World, monster: Creature, post: Point | null): number {
  const { hero } = world.state;
  monster.mind = GUARDING;
  const isAtHeel = stepsBetween(monster, hero) <= HEEL_STEPS && heroSees(world, monster);
  return post === null && isAtHeel ? TURN : headFor(world, monster, post ?? hero);
}

export function track(world: World, monster: Creature): number {
  const { hero } = world.state;
  if (hasCondition(hero, "hidden")) return TURN;
  const next = heroSees(world, monster) ? wayTo(world, monster, hero) : wayToHero(world, monster);
  return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
}

/** Near is near enough when somebody else has the very tile. */
export function goTo(world: World, monster: Creature, place: Point): number {
  const isTaken = stepsBetween(monster, place) === 1 && thingAt(world, place) !== undefined;
  return isTaken ? TURN : headFor(world, monster, place);
}

/** Null if it is at its post, or has none, or an enemy is upon it. */
export function returnToPost(
  world: World,
  monster: Creature,
  errand: Errand | null,
  enemy: Creature | undefined,
): number | null {
  const isEngaged = enemy !== undefined && stepsBetween(monster, enemy) === 1;
  if (!errand?.isPost || isEngaged || stepsBetween(monster, errand.to) <= POST_STEPS) return null;
  monster.mind = GUARDING;
  return stepTo(world, monster, wayTo(world, monster, errand.to, Infinity))
    ? strideOf(world, monster)
    : null;
}

/** Null if it has no prop to break, or an enemy to see to first. */
export function assail(
  world: World,
  monster: Creature,
  errand: Errand | null,
  enemy: Creature | undefined,
): number | null {
  if (!errand || (enemy && stepsBetween(monster, enemy) <= DISTRACTION_STEPS)) return null;
  const prop = world.state.level.props.find(({ id }) => id === errand.target);
  if (!prop) return null;
  monster.mind = GUARDING;
  return strike(world, monster, prop) ?? headFor(world, monster, prop);
}
