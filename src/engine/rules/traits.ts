import { type Content, type Gear, lookUp, MASTERED_AT } from "../model/content";
import type { ConditionKind } from "../model/effects";
import type { Creature } from "../model/state";
import type { Occasion, Rule, Stat, Trait } from "../model/traits";
import { isHero, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { actionBy } from "./cause";
import { holds, type Situation } from "./circumstances";
import { endlessArmour } from "./scaling";
import { countOf } from "./stacks";

export const DAMAGE_PER_ENCHANTMENT = 10;
const ARMOUR_PER_ENCHANTMENT = 4;

const CONDITION_TRAITS: Partial<Record<ConditionKind, readonly Trait[]>> = {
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

/** Traits are gathered many times a turn, and a loop is several times as fast as a spread. */
function append(traits: Trait[], more: readonly Trait[]): void {
  for (const trait of more) traits.push(trait);
}

/** Everything that the hero's lasting traits follow from. */
interface Build {
  readonly content: Content;
  readonly heroClass: string;
  readonly talents: readonly string[];
  readonly trophies: readonly string[];
  readonly worn: readonly (string | null)[];
  readonly factions: readonly string[];
  readonly enchantment: number;
  readonly weaponLevel: number;
}

function traitsOfGear({ weapon, mastery, traits }: Gear, weaponLevel: number): readonly Trait[] {
  const own = mastery && weaponLevel >= MASTERED_AT ? mastery.traits : traits;
  if (weapon?.sort !== "focus") return own;
  return [...own, { kind: "bonus", when: "spell", percent: DAMAGE_PER_ENCHANTMENT * weaponLevel }];
}

function traitsOfBuild(build: Build): Trait[] {
  const { content } = build;
  const gear = build.worn.flatMap((id) => (id === null ? [] : lookUp(content.items, id)));
  return [
    ...lookUp(content.classes, build.heroClass).traits,
    ...build.talents.flatMap((id) => lookUp(content.talents, id).traits),
    ...build.trophies.flatMap((id) => lookUp(content.trophies, id).traits),
    ...gear.flatMap((item) => (item.type === "gear" ? traitsOfGear(item, build.weaponLevel) : [])),
    ...build.factions.flatMap((id) => content.factions.get(id)?.terms?.traits ?? []),
    { kind: "armour", when: "always", percent: ARMOUR_PER_ENCHANTMENT * build.enchantment },
  ];
}

function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

function isSameBuild(a: Build, b: Build): boolean {
  return (
    a.content === b.content &&
    a.heroClass === b.heroClass &&
    a.enchantment === b.enchantment &&
    a.weaponLevel === b.weaponLevel &&
    isSameList(a.talents, b.talents) &&
    isSameList(a.trophies, b.trophies) &&
    isSameList(a.worn, b.worn) &&
    isSameList(a.factions, b.factions)
  );
}

/** The hero's traits are asked for dozens of times a turn, and seldom change. */
let latest: { readonly build: Build; readonly traits: readonly Trait[] } | null = null;

function heroTraits({ state: { hero, sheet }, content }: World): readonly Trait[] {
  const { talents, trophies, worn } = sheet;
  const { factions } = hero;
  const build = {
    content,
    heroClass: hero.kind,
    talents,
    trophies,
    worn: [worn.weapon, worn.armour, worn.trinket],
    factions,
    enchantment: sheet.enchantments.armour,
    weaponLevel: countOf(sheet.enchantments.weapons, worn.weapon ?? ""),
  };
  if (!latest || !isSameBuild(latest.build, build)) {
    const copy = {
      ...build,
      talents: [...talents],
      trophies: [...trophies],
      factions: [...factions],
    };
    latest = { build: copy, traits: traitsOfBuild(build) };
  }
  return latest.traits;
}

function monsterTraits(world: World, monster: Creature): Trait[] {
  const traits: Trait[] = [];
  append(traits, kindOf(world, monster).traits);
  if (monster.crossbreed) append(traits, lookUp(world.content.monsters, monster.crossbreed).traits);
  traits.push({ kind: "armour", when: "always", percent: endlessArmour(monster.rank) });
  return traits;
}

export function traitsOf(world: World, creature: Creature): readonly Trait[] {
  let traits = isHero(creature) ? heroTraits(world) : monsterTraits(world, creature);
  for (const { kind } of creature.conditions) {
    const passing = CONDITION_TRAITS[kind];
    if (passing) traits = traits.concat(passing);
  }
  return traits;
}

export function statOf(world: World, creature: Creature | null, stat: Stat): number {
  let total = 0;
  for (const trait of creature ? traitsOf(world, creature) : []) {
    if (trait.kind === "stat" && trait.stat === stat) total += trait.amount;
  }
  return total;
}

export function hasRule(world: World, rule: Rule): boolean {
  return heroTraits(world).some((trait) => trait.kind === "rule" && trait.rule === rule);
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
    const cause = { ...actionBy(world, holder, { kind: "reaction" }), subject: at };
    world.reactions.push({ cause, effects: trait.effects, at, radius: 0, tint: "steel" });
  }
}
