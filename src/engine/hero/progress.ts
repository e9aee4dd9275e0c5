/** Levels, and the recovery that progress brings. Waiting brings none. */

import { heal, isAlive } from "../../combat";
import { lookUp } from "../model/content";
import { named } from "../rules/perception";
import { LEVEL_CAP } from "../rules/scaling";
import { statOf } from "../rules/traits";
import { isClimbing } from "../world/creatures";
import { percentOf, type World } from "../world/world";
import { maxAmmo, maxMana } from "./figures";

/** Null at the level cap. */
export function experienceNeeded({ state, content }: World): number | null {
  const { level } = state.hero;
  return level < LEVEL_CAP ? content.tuning.hero.experiencePerLevel * (level + 1) : null;
}

function levelUp(world: World): void {
  const { hero } = world.state;
  hero.level += 1;
  const { spells } = lookUp(world.content.classes, hero.kind);
  const learned = spells.find(({ level, isChoice }) => level === hero.level && !isChoice);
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

/** Returns the real change, which the empty and the full meter limit. */
export function changeMana(world: World, amount: number): number {
  const { sheet } = world.state;
  const before = sheet.mana;
  sheet.mana = Math.max(0, Math.min(maxMana(world), before + amount));
  return sheet.mana - before;
}

export function hastenSpells({ state }: World, turns: number): void {
  for (const cooldown of state.sheet.cooldowns) cooldown.turn = Math.max(0, cooldown.turn - turns);
}

export function gainAmmo(world: World, amount: number): void {
  const { sheet } = world.state;
  sheet.ammo = Math.min(maxAmmo(world), sheet.ammo + amount);
}

export function recover(world: World, from: "kill" | "depth"): void {
  const { hero } = world.state;
  if (!isAlive(hero)) return;
  const isClimb = from === "depth" && isClimbing(world.state);
  const gain = world.content.tuning.recovery[isClimb ? "climb" : from];
  const rate = Math.max(0, 100 + statOf(world, hero, "recovery"));
  const healed = heal(hero, hero, percentOf(gain.health, rate));
  const health = healed.ok ? healed.amount : 0;
  const mana = changeMana(world, percentOf(gain.mana, rate));
  gainAmmo(world, gain.ammo);
  if (health > 0 || mana > 0) world.events.push({ type: "recovered", from, health, mana });
}
