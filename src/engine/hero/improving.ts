/** Sharpening and wards. They count whatever is held or worn, so that neither is a reason to pass up a find. */

import { MASTERED_AT, type Slot } from "../model/content";
import { named } from "../rules/perception";
import type { World } from "../world/world";
import { refit, wornGear } from "./figures";

const MOST_ENCHANTMENTS = 6;

/** Each costs more than the last, so that no run can pay for all. Null if there can be no more. */
export function improvementPrice(world: World, slot: Slot): number | null {
  const level = world.state.sheet.enchantments[slot];
  const isUnarmed = slot === "weapon" && !wornGear(world, slot);
  if (isUnarmed || level >= MOST_ENCHANTMENTS) return null;
  const { firstImprovement, furtherImprovement } = world.content.tuning.hero;
  return firstImprovement + furtherImprovement * level;
}

export function improve(world: World, slot: Slot, price: number): void {
  const { enchantments } = world.state.sheet;
  const weapon = slot === "weapon" ? wornGear(world, slot) : null;
  const level = ++enchantments[slot];
  world.events.push({ type: "enchanted", slot, level, price });
  if (weapon?.mastery && level === MASTERED_AT) {
    world.events.push({ type: "mastered", item: named(weapon), text: weapon.mastery.text });
    refit(world);
  }
}
