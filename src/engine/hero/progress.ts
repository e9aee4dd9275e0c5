/** Levels, talents, and the recovery that progress brings. Waiting brings none. */
import { heal } from "../../combat";
import { createRng, shuffled } from "../../grid/random";
import { lookUp, type TalentKind } from "../model/content";
import { LEVEL_CAP } from "../rules/scaling";
import { statOf } from "../rules/traits";
import { named } from "../rules/witness";
import { percentOf, type World } from "../world/world";
import { maxAmmo, maxMana } from "./figures";

const TILES_PER_RECOVERY = 36;
const RECOVERY = {
  ground: { health: 12, mana: 4, ammo: 1 },
  depth: { health: 150, mana: 30, ammo: Infinity },
} as const;
const TALENTS_OFFERED = 3;

/** Null at the level cap. */
export function experienceNeeded(level: number): number | null {
  return level < LEVEL_CAP ? 85 * (level + 1) : null;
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
  sheet.experience += amount;
  let needed = experienceNeeded(hero.level);
  while (needed !== null && sheet.experience >= needed) {
    sheet.experience -= needed;
    levelUp(world);
    needed = experienceNeeded(hero.level);
  }
  if (needed === null) sheet.experience = 0;
}

/** Reaching a depth teaches enough to match it, so a hero who slips past fights keeps up. */
export function keepUpWithDepth(world: World): void {
  const { hero, level, sheet } = world.state;
  while (hero.level < Math.min(level.depth, LEVEL_CAP)) {
    sheet.experience = 0;
    levelUp(world);
  }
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

export function recover(world: World, from: keyof typeof RECOVERY, times = 1): void {
  const { hero } = world.state;
  const rate = times * (100 + statOf(world, hero, "recovery"));
  const healed = heal(hero, hero, percentOf(RECOVERY[from].health, rate));
  const health = healed.ok ? healed.amount : 0;
  const mana = changeMana(world, percentOf(RECOVERY[from].mana, rate));
  gainAmmo(world, times * RECOVERY[from].ammo);
  if (health > 0 || mana > 0) world.events.push({ type: "recovered", from, health, mana });
}

export function uncoverGround(world: World, tiles: number): void {
  const { sheet } = world.state;
  sheet.uncovered += tiles;
  const times = Math.floor(sheet.uncovered / TILES_PER_RECOVERY);
  sheet.uncovered %= TILES_PER_RECOVERY;
  if (times > 0) recover(world, "ground", times);
}
