import { lookUp } from "../model/content";
import type { ConditionKind } from "../model/effects";
import type { Creature } from "../model/state";
import type { Occasion, Stat, Trait } from "../model/traits";
import { isHero, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { actionBy } from "./cause";
import { holds, type Situation } from "./circumstances";
import { endlessArmour } from "./scaling";

const ARMOUR_PER_ENCHANTMENT = 4;

const CONDITION_TRAITS: Partial<Record<ConditionKind, readonly Trait[]>> = {
  shielded: [{ kind: "armour", when: "always", percent: 40 }],
  braced: [{ kind: "immune", to: "push" }],
  exposed: [{ kind: "armour", when: "always", percent: -25 }],
  empowered: [{ kind: "bonus", when: "always", percent: 50 }],
  weakened: [{ kind: "bonus", when: "always", percent: -35 }],
  parrying: [
    { kind: "armour", when: "adjacent", percent: 50 },
    {
      kind: "trigger",
      on: "struck",
      when: "adjacent",
      at: "other",
      effects: [{ kind: "strike", percent: 70 }],
    },
  ],
};

/** Traits are gathered many times a turn, and a loop is several times as fast as a spread. */
function append(traits: Trait[], more: readonly Trait[] = []): void {
  for (const trait of more) traits.push(trait);
}

function heroTraits({ state, content }: World): Trait[] {
  const { hero, sheet } = state;
  const traits: Trait[] = [];
  append(traits, lookUp(content.classes, hero.kind).traits);
  for (const talent of sheet.talents) append(traits, lookUp(content.talents, talent).traits);
  for (const id of [sheet.worn.weapon, sheet.worn.armour, sheet.worn.trinket]) {
    const item = id === null ? null : lookUp(content.items, id);
    if (item?.type === "gear") append(traits, item.traits);
  }
  for (const id of hero.factions) append(traits, content.factions.get(id)?.terms?.traits);
  const percent = ARMOUR_PER_ENCHANTMENT * sheet.enchantments.armour;
  traits.push({ kind: "armour", when: "always", percent });
  return traits;
}

function monsterTraits(world: World, monster: Creature): Trait[] {
  const traits: Trait[] = [];
  append(traits, kindOf(world, monster).traits);
  if (monster.crossbreed) append(traits, lookUp(world.content.monsters, monster.crossbreed).traits);
  traits.push({ kind: "armour", when: "always", percent: endlessArmour(monster.rank) });
  return traits;
}

export function traitsOf(world: World, creature: Creature): Trait[] {
  const traits = isHero(creature) ? heroTraits(world) : monsterTraits(world, creature);
  for (const { kind } of creature.conditions) append(traits, CONDITION_TRAITS[kind]);
  return traits;
}

export function statOf(world: World, creature: Creature | null, stat: Stat): number {
  let total = 0;
  for (const trait of creature ? traitsOf(world, creature) : []) {
    if (trait.kind === "stat" && trait.stat === stat) total += trait.amount;
  }
  return total;
}

export function isImmune(
  world: World,
  creature: Creature,
  to: Extract<Trait, { kind: "immune" }>["to"],
): boolean {
  return traitsOf(world, creature).some((trait) => trait.kind === "immune" && trait.to === to);
}

/** The sum of the holder's bonuses, or armours, that count in this situation. */
export function modifier(world: World, kind: "bonus" | "armour", situation: Situation): number {
  let total = 0;
  for (const trait of traitsOf(world, situation.holder)) {
    if (trait.kind === kind && holds(world, trait.when, situation)) total += trait.percent;
  }
  return total;
}

/** Queues whatever the holder's traits do on this occasion. */
export function trigger(
  world: World,
  holder: Creature,
  occasion: Occasion,
  other: Creature | null = null,
  means: Situation["means"] = null,
): void {
  for (const trait of traitsOf(world, holder)) {
    if (trait.kind !== "trigger" || trait.on !== occasion) continue;
    const at = trait.at === "self" ? holder : other;
    if (!at || !holds(world, trait.when, { holder, other, means })) continue;
    const cause = actionBy(world, holder, { kind: "reaction" });
    world.reactions.push({ cause, effects: trait.effects, at, radius: 0, tint: "steel" });
  }
}
