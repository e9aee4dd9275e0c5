import { areAllies } from "../../combat";
import type { Ability } from "../model/content";
import { type Effect, hasEffect } from "../model/effects";
import type { Creature } from "../model/state";
import { actionBy } from "../rules/cause";
import { blowOf, expectedDamage } from "../rules/damage";
import type { Cause, World } from "../world/world";
import { attackOn } from "./attacks";

function damageOf(world: World, cause: Cause, effects: readonly Effect[], to: Creature): number {
  let total = 0;
  for (const effect of effects) {
    const blow = blowOf(world, cause, effect);
    if (blow) total += expectedDamage(world, cause, to, blow);
    if (effect.kind === "area") total += damageOf(world, cause, effect.effects, to);
  }
  return total;
}

/** What a plain attack would deal as things stand, once in reach. */
export function attackDamage(world: World, attacker: Creature, target: Creature): number {
  if (areAllies(attacker, target)) return 0;
  const { power, verb } = attackOn(world, attacker, target);
  const cause = actionBy(world, attacker, { kind: "weapon", verb });
  cause.closesIn = power.range === 1;
  return damageOf(world, cause, power.effects, target);
}

export function abilityDamage(
  world: World,
  monster: Creature,
  ability: Ability,
  avoidable: boolean,
): number {
  if (areAllies(monster, world.state.hero)) return 0;
  const means = { kind: "ability", name: ability.name } as const;
  const cause = actionBy(world, monster, means);
  cause.avoidable = avoidable;
  cause.closesIn = ability.power.range === 1 || hasEffect(ability.power, "dash");
  return damageOf(world, cause, ability.power.effects, world.state.hero);
}
