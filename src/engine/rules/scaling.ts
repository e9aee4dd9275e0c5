/** How numbers grow. The content tables give those of depth 1 and hero level 1. */

import type { MonsterKind } from "../model/content";
import { type Creature, LAST_DEPTH } from "../model/state";
import { isBoss, isFollower, isHero } from "../world/creatures";
import type { World } from "../world/world";
import { percentOf } from "../world/world";

export const LEVEL_CAP = 15;
/** A typical hero stands one or two levels above the depth, so this leaves a gap of 5. */
export const ELITE_LEAD = 7;

export function healthAt({ content }: World, kind: MonsterKind, rank: number): number {
  return percentOf(kind.health, 100 + content.tuning.monsters.healthPerDepth * (rank - 1));
}

/** It curves upwards, because the hero's armour, talents and gear all multiply each other. */
export function damagePercent({ content }: World, rank: number): number {
  const { damagePerDepth } = content.tuning.monsters;
  return 100 + (damagePerDepth + rank + Math.floor(rank / 2)) * (rank - 1);
}

export function powerOf(world: World, creature: Creature): number {
  const { hero, monsters } = world.content.tuning;
  if (isHero(creature)) return 100 + hero.damagePerLevel * (creature.level - 1);
  // On the dungeon's own curve, a band of followers would soon outdo its leader.
  if (isFollower(creature)) return 100 + hero.followerDamagePerDepth * (creature.rank - 1);
  return percentOf(
    damagePercent(world, creature.rank),
    isBoss(world, creature) ? monsters.bossDamage : monsters.damage,
  );
}

/** Health stops at 1000, so past the last depth monsters gain armour instead. */
export function endlessArmour(rank: number): number {
  return Math.min(70, 3 * Math.max(0, rank - LAST_DEPTH));
}

/** The percentage of the usual time that a monster of the endless depths needs to act. */
export function endlessPace(rank: number): number {
  if (rank >= 3 * LAST_DEPTH) return 50;
  return rank >= 2 * LAST_DEPTH ? 75 : 100;
}

/** The war's fees and wages grow with the depth. */
export function forDepth({ state }: World, amount: number): number {
  return amount * (state.level.depth + 1);
}
