/** The hero's numbers that follow from class, level, talents and gear. */
import {
  type Gear,
  type ItemKind,
  lookUp,
  MASTERED_AT,
  type Slot,
  type Weapon,
} from "../model/content";
import type { Loadout } from "../model/view";
import { powerOf } from "../rules/scaling";
import { countOf } from "../rules/stacks";
import { DAMAGE_PER_ENCHANTMENT, hasRule, statOf, traitsOf, weaponLevel } from "../rules/traits";
import { percentOf, type World } from "../world/world";

export const MOST_ARMOUR = 75;
const MANA_PER_LEVEL = 4;
const QUIVER = 8;

export function wornGear({ state, content }: World, slot: Slot): Gear | null {
  const id = state.sheet.worn[slot];
  const item = id === null ? null : lookUp(content.items, id);
  return item?.type === "gear" ? item : null;
}

export function heroWeapon(world: World): Weapon {
  const gear = wornGear(world, "weapon");
  const mastery = weaponLevel(world) >= MASTERED_AT ? gear?.mastery : null;
  const weapon = mastery?.weapon ?? gear?.weapon ?? world.content.fists;
  const learnsLunge = weapon.fighter === "melee" && hasRule(world, "lunges");
  return learnsLunge ? { ...weapon, lunges: true } : weapon;
}

export function weaponDamage(world: World): number {
  const level = wornGear(world, "weapon") ? weaponLevel(world) : 0;
  return percentOf(heroWeapon(world).damage, 100 + DAMAGE_PER_ENCHANTMENT * level);
}

export function maxMana(world: World): number {
  const { hero } = world.state;
  const base = lookUp(world.content.classes, hero.kind).mana + MANA_PER_LEVEL * (hero.level - 1);
  return Math.max(0, base + statOf(world, hero, "maxMana"));
}

export function maxAmmo(world: World): number {
  return QUIVER + statOf(world, world.state.hero, "quiver");
}

export function loadoutOf(world: World): Loadout {
  const { hero } = world.state;
  let bonus = 0;
  let armour = 0;
  for (const trait of traitsOf(world, hero)) {
    if (trait.kind === "armour" && trait.when === "always") armour += trait.percent;
    if (trait.kind === "bonus" && (trait.when === "always" || trait.when === "weapon")) {
      bonus += trait.percent;
    }
  }
  return {
    fighter: hero.fighter,
    damage: percentOf(percentOf(weaponDamage(world), powerOf(world, hero)), 100 + bonus),
    armour: Math.min(armour, MOST_ARMOUR),
    maxMana: maxMana(world),
  };
}

/** Brings what depends on gear, talents and factions back in line after any of them changes. */
export function refit(world: World): void {
  const { hero, sheet } = world.state;
  hero.fighter = heroWeapon(world).fighter;
  sheet.mana = Math.min(sheet.mana, maxMana(world));
  sheet.ammo = Math.min(sheet.ammo, maxAmmo(world));
}

/** Whether it is gear or a trinket that the hero already has. */
export function owns({ state: { sheet } }: World, kind: ItemKind): boolean {
  if (kind.type !== "gear") return sheet.trinkets.includes(kind.id);
  return sheet.worn[kind.slot] === kind.id || countOf(sheet.pack, kind.id) > 0;
}
