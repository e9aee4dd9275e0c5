/** The content tables give base figures. These are the ones that would be dealt at this moment. */

import { MOST_ARMOUR, weaponDamage } from "../hero/figures";
import { cooldownOf, manaCost } from "../hero/spells";
import type { Effect, Element, Power } from "../model/effects";
import type { CurrentFigures } from "../model/foresight";
import { actionBy, hazard } from "../rules/cause";
import { expectedDamage, rawForce } from "../rules/damage";
import { modifier, statOf } from "../rules/traits";
import { type Cause, percentOf, type World } from "../world/world";

export function combatFiguresNow(world: World): { damageNow: number; armourNow: number } {
  const { hero } = world.state;
  const blow = { amount: weaponDamage(world), element: "physical", armed: true } as const;
  const armour = modifier(world, "armour", { holder: hero, other: null, means: null });
  return {
    damageNow: rawForce(world, actionBy(world, hero, { kind: "weapon", verb: "" }), null, blow),
    armourNow: Math.min(armour, MOST_ARMOUR),
  };
}

/** What is nobody's is measured on the hero, and what is the hero's on an unarmoured equal. */
function damageNow(world: World, cause: Cause, amount: number, element: Element): number {
  const blow = { amount, element, armed: false };
  if (cause.owner) return rawForce(world, cause, null, blow);
  return expectedDamage(world, cause, world.state.hero, blow);
}

function effectsNow(world: World, cause: Cause, effects: readonly Effect[]): Effect[] {
  const eachTurn = (amount: number, isFire: boolean): number =>
    damageNow(world, { ...cause, actor: null }, amount, isFire ? "fire" : "poison");
  return effects.map((effect): Effect => {
    switch (effect.kind) {
      case "damage":
        return { ...effect, amount: damageNow(world, cause, effect.amount, effect.element) };
      case "heal":
        return {
          ...effect,
          amount: percentOf(effect.amount, 100 + statOf(world, cause.actor, "healing")),
        };
      case "condition":
        return {
          ...effect,
          strength: eachTurn(effect.strength ?? 0, effect.condition === "burning"),
        };
      case "cloud":
        return { ...effect, strength: eachTurn(effect.strength, effect.cloud === "flame") };
      case "area":
        return { ...effect, effects: effectsNow(world, cause, effect.effects) };
      default:
        return effect;
    }
  });
}

function powerNow(world: World, power: Power, kind: "spell" | "thrown", name: string): Power {
  const { hero } = world.state;
  const effects = effectsNow(world, actionBy(world, hero, { kind, name }), power.effects);
  return { ...power, effects };
}

export function currentFigures(world: World): CurrentFigures {
  const { hero } = world.state;
  return {
    spell: (kind) => ({
      ...kind,
      mana: manaCost(world, kind),
      cooldown: cooldownOf(world, kind),
      power: powerNow(world, kind.power, "spell", kind.name),
    }),
    item(kind) {
      if (kind.type !== "consumable") return kind;
      return {
        ...kind,
        use: kind.use && powerNow(world, kind.use, "spell", kind.name),
        thrown: kind.thrown && powerNow(world, kind.thrown, "thrown", kind.name),
      };
    },
    trap({ kind, laidByHero }) {
      const means = { kind: "trap", name: kind.name } as const;
      const cause = laidByHero
        ? { ...actionBy(world, hero, means), actor: null }
        : hazard(world, means, hero, null);
      return { ...kind, effects: effectsNow(world, cause, kind.effects) };
    },
    prop(kind) {
      const cause = hazard(world, { kind: "remains", name: kind.name }, hero, null);
      return { ...kind, remains: effectsNow(world, cause, kind.remains) };
    },
  };
}
