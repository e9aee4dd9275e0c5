/** Every hurt and every cure passes through here into the combat rules, and so does every forecast. */

import { type DamageOptions, dealDamage, forecastDamage, heal, isAlive } from "../../combat";
import { MOST_ARMOUR, weaponDamage } from "../hero/figures";
import { lookUp } from "../model/content";
import type { Edge, Effect, Element } from "../model/effects";
import type { Means } from "../model/events";
import type { Creature, Prop } from "../model/state";
import { CAPPED_HIT } from "../model/traits";
import { armyOf, countOnce, isCaptain } from "../war/battle/parties";
import { creatureById, isCreature, isHero, isSwimming, kindOf } from "../world/creatures";
import { type Cause, percentOf, queueDeed, type World } from "../world/world";
import { retaliate, unmask } from "./alarm";
import { sideOf } from "./allegiance";
import { actionBy, attackerOf, isFriendly } from "./cause";
import { holds, isWounded } from "./circumstances";
import { endCondition, spoilMove } from "./conditions";
import { destroy } from "./death";
import { isGuarded } from "./guards";
import { describeIfSeen, report } from "./perception";
import { hasRule, isImmune, modifier, statOf, trigger } from "./traits";

/** A hit on the hero this heavy must be announced, with a way out. */
export const HEAVY_HIT = 300;
const THROUGH_GUARD = 20;
const FIRE_ON_WOOD = 400;
const SHATTERING: readonly Means["kind"][] = ["remains", "trap", "ability", "collision"];
const LEAST_BONUS = -75;

export interface Blow {
  readonly amount: number;
  readonly element: Element;
  /** Struck with a weapon, even as part of a spell. */
  readonly armed: boolean;
  readonly edge?: Edge | undefined;
}

/** The blow that an effect deals, if it deals one. */
export function blowOf(world: World, { actor }: Cause, effect: Effect): Blow | null {
  if (effect.kind === "damage") {
    return { amount: effect.amount, element: effect.element, armed: false, edge: effect.edge };
  }
  if (effect.kind !== "strike" || !actor) return null;
  const damage = isHero(actor) ? weaponDamage(world) : kindOf(world, actor).damage;
  const amount = percentOf(damage, effect.percent);
  return { amount, element: "physical", armed: true, edge: effect.edge };
}

/** A blow as it leaves its dealer, before it meets any defence. */
export function rawForce(world: World, cause: Cause, other: Creature | null, blow: Blow): number {
  const { actor, closesIn } = cause;
  const means = blow.armed ? "weapon" : cause.means.kind;
  const situation = actor && { holder: actor, other, means, closesIn };
  let bonus = situation ? modifier(world, "bonus", situation) : 0;
  if (situation && blow.edge && holds(world, blow.edge.when, situation)) bonus += blow.edge.percent;
  if (actor && sideOf(world, actor) === "ally") {
    bonus += statOf(world, world.state.hero, "followerDamage");
  }
  if (actor && isSwimming(world, actor)) bonus = LEAST_BONUS;
  return percentOf(percentOf(blow.amount, cause.scale), 100 + Math.max(LEAST_BONUS, bonus));
}

/** No guard is ready for what is nobody's: a keg, a trap or a wildfire. */
function meetsGuard(world: World, cause: Cause, target: Creature): boolean {
  return cause.owner !== null && isGuarded(world, target);
}

function areInArmies(world: World, ...creatures: Creature[]): boolean {
  return creatures.every((each) => armyOf(world, each) !== null);
}

function force(world: World, cause: Cause, target: Creature | Prop, blow: Blow): number {
  const { actor, closesIn } = cause;
  const other = isCreature(target) ? target : null;
  const means = blow.armed ? "weapon" : cause.means.kind;
  const raw = rawForce(world, cause, other, blow);

  if (!other) {
    const { flammable, sturdy } = lookUp(world.content.props, target.kind);
    if (sturdy && !SHATTERING.includes(cause.means.kind)) return 0;
    return flammable && blow.element === "fire" ? percentOf(raw, FIRE_ON_WOOD) : raw;
  }
  if (isImmune(world, other, blow.element)) return 0;
  const armour = modifier(world, "armour", { holder: other, other: actor, means, closesIn });
  const through = percentOf(raw, 100 - Math.min(armour, MOST_ARMOUR));
  if (actor && !cause.isArmyMove && areInArmies(world, actor, other)) {
    return percentOf(through, world.content.tuning.war.armyBlows);
  }
  return meetsGuard(world, cause, other) ? percentOf(through, THROUGH_GUARD) : through;
}

function optionsFor(world: World, cause: Cause, target: Creature | Prop): DamageOptions {
  const { range } = cause.reach;
  // A captain gives up before any blow can kill them.
  if (isCreature(target) && isCaptain(world, target)) return { range, limit: target.health - 1 };
  if (!isHero(target)) return { range };
  if (hasRule(world, "cappedHits")) return { range, limit: CAPPED_HIT };
  return { range, limit: cause.avoidable ? Infinity : HEAVY_HIT - 1 };
}

function resolve(
  rule: typeof dealDamage,
  world: World,
  cause: Cause,
  target: Creature | Prop,
  blow: Blow,
): number | null {
  // In a cloud or a poison a stand-in acts for the maker, and the rules would take them for two.
  if (cause.owner?.id === target.id) return null;
  if (blow.element === "poison" && !isCreature(target)) return null;
  const amount = force(world, cause, target, blow);
  const options = optionsFor(world, cause, target);
  const result = rule(attackerOf(world, cause), target, amount, cause.reach.metres, options);
  return result.ok ? result.amount : null;
}

export function expectedDamage(
  world: World,
  cause: Cause,
  target: Creature | Prop,
  blow: Blow,
): number {
  return resolve(forecastDamage, world, cause, target, blow) ?? 0;
}

function beginNextPhase(world: World, monster: Creature): void {
  const phase = kindOf(world, monster).phases[monster.phase];
  if (!phase || monster.health > phase.health) return;
  monster.phase += 1;
  report(world, monster, (who) => ({ type: "phaseBegan", who, cry: phase.cry }));
  endCondition(world, monster, "exposed");
  const cause = actionBy(world, monster, { kind: "reaction" });
  world.reactions.push({ cause, effects: phase.effects, at: monster, radius: 0, tint: "shadow" });
  beginNextPhase(world, monster);
}

/** What follows from a wound that its victim has lived through. */
function markWound(world: World, dealer: Creature | null, victim: Creature, hadLeft: number): void {
  if (victim.health === hadLeft) return;
  const isHalved = isWounded(victim) && hadLeft * 2 >= victim.maxHealth;
  // Only once, or a hero who steals life could cross the line with every blow.
  if (isHalved && isHero(victim) && countOnce(world, "halved", null))
    trigger(world, victim, "halved");
  if (dealer && isHalved) trigger(world, dealer, "halve", victim);
  if (dealer && hadLeft === victim.maxHealth) trigger(world, dealer, "firstWound", victim);
}

function answer(world: World, cause: Cause, victim: Creature, blow: Blow, hadLeft: number): void {
  const { actor, means } = cause;
  // Reactions set off no more of their kind, or two thorny creatures would trade blows for ever.
  const direct = actor !== null && means.kind !== "reaction" && means.kind !== "collision";
  if (direct && isHero(actor) && victim.health < hadLeft) spoilMove(world, victim, "wound");
  if (direct && blow.armed) trigger(world, actor, "hit", victim, "weapon");
  if (!isAlive(victim)) return;
  if (direct && !blow.armed && means.kind === "spell")
    trigger(world, actor, "spellHit", victim, "spell");
  markWound(world, direct ? actor : null, victim, hadLeft);
  if (direct) trigger(world, victim, "struck", actor, blow.armed ? "weapon" : means.kind);
  if (isHero(victim)) return;

  const blamed = actor && creatureById(world, cause.blamed);
  if (blamed && blamed !== victim) retaliate(world, victim, blamed);
  else if (victim.mind.kind === "asleep") victim.mind = { kind: "wandering", from: null };
  beginNextPhase(world, victim);
}

/** Returns the damage dealt. */
export function hurt(world: World, cause: Cause, target: Creature | Prop, blow: Blow): number {
  const guarded = isCreature(target) && meetsGuard(world, cause, target);
  const hadLeft = target.health;
  const amount = resolve(dealDamage, world, cause, target, blow);
  if (amount === null) return 0;
  if (isCreature(target)) unmask(world, target);
  report(world, target, (who) => ({
    type: "damaged",
    who,
    by: describeIfSeen(world, cause.actor),
    means: cause.means,
    element: blow.element,
    amount,
    healthLeft: target.health,
    guarded,
  }));
  queueDeed(world, "harm", cause, target, hadLeft - target.health);
  if (isCreature(target)) answer(world, cause, target, blow, hadLeft);
  if (!isAlive(target)) destroy(world, target, cause);
  return amount;
}

/** Returns the health restored. What is nobody's heals whoever it touches, as if they did it. */
export function mend(world: World, cause: Cause, target: Creature, amount: number): number {
  if (cause.owner && !isFriendly(world, cause, target)) return 0;
  const healer = cause.actor ?? target;
  const boosted = percentOf(amount, 100 + statOf(world, healer, "healing"));
  const result = heal(healer, target, boosted);
  if (!result.ok || result.amount === 0) return 0;
  queueDeed(world, "cure", cause, target, result.amount);
  const by = describeIfSeen(world, cause.actor);
  report(world, target, (who) => ({ type: "healed", who, by, amount: result.amount }));
  if (cause.means.kind !== "reaction") trigger(world, healer, "mend", target, cause.means.kind);
  return result.amount;
}
