/** Announced attacks: the tiles are marked first, and struck after the hero has had time to move. */

import { distanceMap } from "../../grid/paths";
import { indexOf, type Point, pointAt, samePoint } from "../../grid/point";
import { abilityDamage } from "../effects/expected-damage";
import { type Aimed, aim, causeOf, unleash } from "../effects/powers";
import type { Ability } from "../model/content";
import { isViolent } from "../model/effects";
import type { Creature } from "../model/state";
import { isStairs, isWalkable } from "../model/terrain";
import { sideOf } from "../rules/allegiance";
import { inflictPlain } from "../rules/conditions";
import { HEAVY_HIT } from "../rules/damage";
import { guardOf } from "../rules/guards";
import { describe, heroSees, named } from "../rules/perception";
import { trigger } from "../rules/traits";
import { swellReserve } from "../war/battle/changes";
import { announcedBy, hasCondition, quarryOf } from "../world/creatures";
import { trapAt } from "../world/tiles";
import type { World } from "../world/world";

const OPENING_TURNS = 4;

export const covers = (tiles: readonly Point[], point: Point): boolean =>
  tiles.some((tile) => samePoint(tile, point));

/** Whether the hero can walk clear, in time, of these tiles and of all others that are marked. */
function hasWayOut(world: World, tiles: readonly Point[], steps: number): boolean {
  const { hero, level } = world.state;
  if (hasCondition(hero, "webbed")) return false;
  const marked = [...tiles, ...level.monsters.flatMap((monster) => monster.windup?.tiles ?? [])];
  const isOpen = (index: number): boolean => {
    const terrain = level.tiles[index];
    const other = world.on.creatures[index];
    if (!isWalkable(terrain) || terrain === "web" || isStairs(terrain)) return false;
    if (world.on.props[index] || trapAt(world, pointAt(level, index))) return false;
    return !other || sideOf(world, other) !== "foe";
  };
  const distances = distanceMap(level, hero, isOpen, steps);
  for (const tile of marked) distances[indexOf(level, tile)] = 0;
  return distances.some((distance) => distance > 0);
}

export function useAbility(
  world: World,
  monster: Creature,
  ability: Ability,
  aimed: Aimed,
  avoidable = false,
): void {
  const means = { kind: "ability", name: ability.name } as const;
  const cause = causeOf(world, monster, ability.power, aimed.target, means);
  cause.avoidable = avoidable;
  cause.isArmyMove = ability.isArmyMove === true;
  unleash(world, cause, aimed, { kind: "ability", what: named(ability), verb: ability.verb });
}

/** Returns false, doing nothing, if the blow would be heavy and the hero could not get clear. */
export function announce(world: World, monster: Creature, ability: Ability, aimed: Aimed): boolean {
  const { hero, turn } = world.state;
  const tiles = [...aimed.area];
  const threatensHero = sideOf(world, monster) !== "ally" && covers(tiles, hero);
  const avoidable = threatensHero && hasWayOut(world, tiles, ability.windup);
  const isUnfair = threatensHero && !avoidable;
  if (isUnfair && abilityDamage(world, monster, ability, true) >= HEAVY_HIT) return false;
  const { target } = aimed;
  monster.windup = { ability: ability.id, target, tiles, turn: turn + ability.windup, avoidable };
  if (threatensHero || heroSees(world, monster)) {
    const who = describe(world, monster);
    const threat = { tiles, isArmyMove: ability.isArmyMove === true, threatensHero, avoidable };
    world.events.push({ type: "announced", who, ability: named(ability), ...threat });
  }
  return true;
}

export function landWindup(world: World, monster: Creature): void {
  const { hero, turn } = world.state;
  const { windup } = monster;
  if (!windup || turn < windup.turn) return;
  const ability = announcedBy(world, monster);
  monster.windup = null;
  if (!ability) return;
  const aimed = { ...aim(world, monster, ability.power, windup.target), area: windup.tiles };
  const missed = !covers(windup.tiles, hero);
  useAbility(world, monster, ability, aimed, windup.avoidable);
  if (ability.isArmyMove) swellReserve(world, monster);
  if (!missed || !isViolent(ability.power)) return;
  if (guardOf(world, monster)?.kind === "dodge")
    inflictPlain(world, monster, "exposed", OPENING_TURNS);
  if (quarryOf(monster) === hero.id) trigger(world, hero, "dodge", monster);
}
