import { type Gear, lookUp, MASTERED_AT, type Trinket } from "../model/content";
import type { ConditionKind } from "../model/effects";
import type { Creature } from "../model/state";
import type { Occasion, Rule, Stat, Trait } from "../model/traits";
import { isHero, kindOf } from "../world/creatures";
import type { Build, World } from "../world/world";
import { actionBy } from "./cause";
import { holds, type Situation } from "./circumstances";
import { endlessArmour } from "./scaling";

export const DAMAGE_PER_ENCHANTMENT = 10;
export const ARMOUR_PER_ENCHANTMENT = 4;

/** Stats and rules follow from the build alone. */
type PassingTrait = Exclude<Trait, { kind: "stat" | "rule" }>;

const CONDITION_TRAITS: Partial<Record<ConditionKind, readonly PassingTrait[]>> = {
  shielded: [{ kind: "armour", when: "always", percent: 40 }],
  braced: [{ kind: "immune", to: "push" }],
  exposed: [{ kind: "armour", when: "always", percent: -25 }],
  vulnerable: [{ kind: "armour", when: "always", percent: -35 }],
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

export function weaponLevel({ state: { sheet } }: World): number {
  return sheet.enchantments.weapon;
}

export function trinketsOf({ state, content }: World): Trinket[] {
  return state.sheet.trinkets
    .map((id) => lookUp(content.items, id))
    .filter((kind) => kind.type === "trinket");
}

function traitsOfGear({ weapon, mastery, traits }: Gear, level: number): readonly Trait[] {
  const own = mastery && level >= MASTERED_AT ? mastery.traits : traits;
  if (weapon?.sort !== "focus") return own;
  return [...own, { kind: "bonus", when: "spell", percent: DAMAGE_PER_ENCHANTMENT * level }];
}

function buildOf(world: World): Build {
  const { state, content } = world;
  const { hero, sheet } = state;
  const { talents, trophies, trinkets, worn, enchantments } = sheet;
  const gear = [worn.weapon, worn.armour].flatMap((id) =>
    id === null ? [] : lookUp(content.items, id),
  );
  const traits: Trait[] = [
    ...lookUp(content.classes, hero.kind).traits,
    ...talents.flatMap((id) => lookUp(content.talents, id).traits),
    ...trophies.flatMap((id) => lookUp(content.trophies, id).traits),
    ...trinketsOf(world).flatMap((trinket) => trinket.traits),
    ...gear.flatMap((item) => (item.type === "gear" ? traitsOfGear(item, weaponLevel(world)) : [])),
    ...hero.factions.flatMap((id) => content.factions.get(id)?.terms?.traits ?? []),
    { kind: "armour", when: "always", percent: ARMOUR_PER_ENCHANTMENT * enchantments.armour },
  ];
  return {
    gains: talents.length + trophies.length + trinkets.length,
    factions: [...hero.factions],
    worn: { ...worn },
    enchantment: enchantments.armour,
    weaponLevel: weaponLevel(world),
    traits,
    stats: traits.filter((trait) => trait.kind === "stat"),
    rules: traits.flatMap((trait) => (trait.kind === "rule" ? trait.rule : [])),
  };
}

function isCurrent(build: Build, world: World): boolean {
  const { hero, sheet } = world.state;
  const { worn, enchantments } = sheet;
  return (
    build.gains === sheet.talents.length + sheet.trophies.length + sheet.trinkets.length &&
    build.worn.weapon === worn.weapon &&
    build.worn.armour === worn.armour &&
    build.enchantment === enchantments.armour &&
    build.weaponLevel === weaponLevel(world) &&
    build.factions.length === hero.factions.length &&
    build.factions.every((id, index) => id === hero.factions[index])
  );
}

function heroBuild(world: World): Build {
  if (!world.build || !isCurrent(world.build, world)) world.build = buildOf(world);
  return world.build;
}

function monsterTraits(world: World, monster: Creature): readonly Trait[] {
  const { traits } = kindOf(world, monster);
  const percent = endlessArmour(monster.rank);
  if (monster.crossbreed === null && percent === 0) return traits;
  const grafted = monster.crossbreed
    ? lookUp(world.content.monsters, monster.crossbreed).traits
    : [];
  return [...traits, ...grafted, { kind: "armour", when: "always", percent }];
}

export function traitsOf(world: World, creature: Creature): readonly Trait[] {
  let traits = isHero(creature) ? heroBuild(world).traits : monsterTraits(world, creature);
  for (const { kind } of creature.conditions) {
    const passing = CONDITION_TRAITS[kind];
    if (passing) traits = traits.concat(passing);
  }
  return traits;
}

export function statOf(world: World, creature: Creature | null, stat: Stat): number {
  if (!creature) return 0;
  let total = 0;
  for (const trait of isHero(creature) ? heroBuild(world).stats : monsterTraits(world, creature)) {
    if (trait.kind === "stat" && trait.stat === stat) total += trait.amount;
  }
  return total;
}

export function hasRule(world: World, rule: Rule): boolean {
  return heroBuild(world).rules.includes(rule);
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
