/** Levels, talents, and the recovery that progress brings. Waiting brings none. */

import { heal, isAlive } from "../../combat";
import { createRng, shuffled } from "../../grid/random";
import type { ItemKind } from "../model/content";
import { lookUp, type TalentKind } from "../model/content";
import { named } from "../rules/perception";
import { LEVEL_CAP } from "../rules/scaling";
import { statOf } from "../rules/traits";
import { percentOf, type World } from "../world/world";
import { maxAmmo, maxMana } from "./figures";

const TALENTS_OFFERED = 3;
const MOST_ENCHANTMENTS = 6;

/** Null at the level cap. */
export function experienceNeeded({ state, content }: World): number | null {
  const { level } = state.hero;
  return level < LEVEL_CAP ? content.tuning.hero.experiencePerLevel * (level + 1) : null;
}

function levelUp(world: World): void {
  const { hero } = world.state;
  hero.level += 1;
  const { spells } = lookUp(world.content.classes, hero.kind);
  const learned = spells.find(({ level }) => level === hero.level);
  const spell = learned ? named(lookUp(world.content.spells, learned.spell)) : null;
  world.events.push({ type: "levelledUp", level: hero.level, spell });
}

export function gainExperience(world: World, amount: number): void {
  const { hero, sheet } = world.state;
  if (!isAlive(hero)) return;
  sheet.experience += amount;
  let needed = experienceNeeded(world);
  while (needed !== null && sheet.experience >= needed) {
    sheet.experience -= needed;
    levelUp(world);
    needed = experienceNeeded(world);
  }
  if (needed === null) sheet.experience = 0;
}

/** Fixed by the seed and the talents taken, so that nothing can draw them again. */
export function talentOffers({ state, content }: World): TalentKind[] {
  const { hero, sheet, setup } = state;
  if (sheet.talents.length >= hero.level - 1) return [];
  const rng = createRng(setup.seed, "talents", sheet.talents.length);
  const open = shuffled(rng, [...content.talents.values()]).filter(
    ({ id }) => !sheet.talents.includes(id),
  );
  const own = open.filter(({ heroClass }) => heroClass === hero.kind).slice(0, 1);
  const general = open.filter(({ heroClass }) => heroClass === null);
  return [...own, ...general].slice(0, TALENTS_OFFERED);
}

/** Returns the real change, which the empty and the full meter limit. */
export function changeMana(world: World, amount: number): number {
  const { sheet } = world.state;
  const before = sheet.mana;
  sheet.mana = Math.max(0, Math.min(maxMana(world), before + amount));
  return sheet.mana - before;
}

export function gainAmmo(world: World, amount: number): void {
  const { sheet } = world.state;
  sheet.ammo = Math.min(maxAmmo(world), sheet.ammo + amount);
}

export function recover(world: World, from: "ground" | "depth", times = 1): void {
  const { hero } = world.state;
  if (!isAlive(hero)) return;
  const gain = world.content.tuning.recovery[from];
  const rate = times * (100 + statOf(world, hero, "recovery"));
  const healed = heal(hero, hero, percentOf(gain.health, rate));
  const health = healed.ok ? healed.amount : 0;
  const mana = changeMana(world, percentOf(gain.mana, rate));
  gainAmmo(world, times * gain.ammo);
  if (health > 0 || mana > 0) world.events.push({ type: "recovered", from, health, mana });
}

export function uncoverGround(world: World, tiles: number): void {
  const { sheet } = world.state;
  const { recovery } = world.content.tuning;
  sheet.uncovered += tiles;
  const times = Math.floor(sheet.uncovered / recovery.tiles);
  sheet.uncovered %= recovery.tiles;
  if (times > 0) recover(world, "ground", times);
}

export function canEnchant({ state }: World, slot: "weapon" | "armour"): boolean {
  return state.sheet.enchantments[slot] < MOST_ENCHANTMENTS;
}

export function enchant(world: World, slot: "weapon" | "armour"): void {
  const { enchantments } = world.state.sheet;
  if (canEnchant(world, slot)) enchantments[slot] += 1;
  world.events.push({ type: "enchanted", slot, level: enchantments[slot] });
}

/** What the item improves for good, if that is all that it does. */
export function upgradeOf(kind: ItemKind): "weapon" | "armour" | null {
  const [effect, ...others] = (kind.type === "consumable" && kind.use?.effects) || [];
  return effect?.kind === "enchant" && others.length === 0 ? effect.slot : null;
}
