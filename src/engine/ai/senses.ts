/** What a monster notices. Nothing stirs until the hero is near, so the war waits to be seen. */

import { tilesBetween } from "../../grid/point";
import { chance } from "../../grid/random";
import { SIGHT_RADIUS } from "../../grid/sight";
import type { Creature } from "../model/state";
import { HERO_ID } from "../model/state";
import { areEnemies, sideOf } from "../rules/allegiance";
import { statOf } from "../rules/traits";
import type { Errand } from "../war/battle/orders";
import { isGreatFoe, isPassive } from "../war/battle/orders";
import { armyOf } from "../war/battle/parties";
import { hasCondition, isBoss, isFollower, isHero, isRoused, quarryOf } from "../world/creatures";
import { canSee, terrainAt } from "../world/tiles";
import type { World } from "../world/world";

const WATCH_TILES = 8;
const LIGHT_SLEEP_TILES = 5;
const WAKING_CHANCE = 35;
/** Followers break off a fight that would take them farther than this from the hero. */
const LEASH_TILES = 7;
/** Whoever holds a post minds only what comes this near. */
const POST_TILES = 4;
/** How much nearer than its target another enemy must be, to be fought first. */
const TARGET_TILES = 3;

function cover(world: World): number {
  const { hero } = world.state;
  return 2 * statOf(world, hero, "stealth") + (terrainAt(world, hero) === "grass" ? 3 : 0);
}

export function isWokenByHero(world: World, sleeper: Creature): boolean {
  const { hero, rng } = world.state;
  if (!canSee(world, sleeper, hero)) return false;
  if (sideOf(world, sleeper) !== "foe") return true;
  const near = tilesBetween(sleeper, hero) <= LIGHT_SLEEP_TILES - cover(world);
  return near && !hasCondition(hero, "hidden") && chance(rng, WAKING_CHANCE);
}

function isNoticeable(
  world: World,
  watcher: Creature,
  other: Creature,
  target: number | null,
): boolean {
  if (hasCondition(other, "hidden") || other.mind.kind === "disguised") return false;

  if (isFollower(watcher) && !hasCondition(watcher, "charmed")) {
    const { hero, sheet } = world.state;

    return (
      (isRoused(other) || other.id === sheet.target) && tilesBetween(hero, other) <= LEASH_TILES
    );
  }
  if (
    watcher.duty.kind === "holding" &&
    !isRoused(watcher) &&
    tilesBetween(watcher, other) > POST_TILES
  )
    return false;
  // Only those sent for a front's objective fight it, or its own side would be stopped by it.
  if (isPassive(world, other)) return other.id === target;
  if (isGreatFoe(world, other) && armyOf(world, watcher)) return false;
  if (
    !isHero(other) ||
    watcher.mind.kind === "hunting" ||
    watcher.duty.kind === "tracking" ||
    target === HERO_ID
  )
    return true;
  const watch = isBoss(world, watcher) ? WATCH_TILES : WATCH_TILES - cover(world);
  return tilesBetween(watcher, other) <= Math.max(1, watch);
}

/** The nearest enemy that it can see, with a leaning towards its target and the one that it is after already. */
export function findQuarry(
  world: World,
  monster: Creature,
  errand: Errand | null,
): Creature | undefined {
  const { hero, level } = world.state;
  const alert = isRoused(monster) || isFollower(monster) || monster.duty.kind === "tracking";
  if (!alert && !canSee(world, monster, hero)) return undefined;
  const target = isFollower(monster) ? world.state.sheet.target : (errand?.target ?? null);
  const quarry = quarryOf(monster);
  let best: Creature | undefined;
  let bestDistance = SIGHT_RADIUS + 1;
  const { x, y } = monster;
  for (const other of [hero, ...level.monsters]) {
    if (Math.abs(other.x - x) > SIGHT_RADIUS || Math.abs(other.y - y) > SIGHT_RADIUS) continue;
    const leaning = other.id === quarry ? 0.4 : 0;
    const distance = tilesBetween(monster, other) - (other.id === target ? TARGET_TILES : leaning);
    if (distance >= bestDistance || !areEnemies(world, monster, other)) continue;
    if (!isNoticeable(world, monster, other, target) || !canSee(world, monster, other)) continue;
    best = other;
    bestDistance = distance;
  }
  return best;
}
