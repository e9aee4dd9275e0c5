/** A boss's guard lets little of a blow through. Each kind of guard is lowered in its own way. */

import { isAlive } from "../../combat";
import { neighbours, type Point, pointOf, tilesBetween } from "../../grid/point";
import type { Guard } from "../model/content";
import type { Effect } from "../model/effects";
import type { Progress } from "../model/goals";
import type { Creature, Prop } from "../model/state";
import { progress } from "../war/battle/goals";
import { partyOf } from "../war/battle/parties";
import { hasCondition, isHero, kindOf } from "../world/creatures";
import { creatureAt, isClearGround, terrainAt, tilesNear } from "../world/tiles";
import type { World } from "../world/world";
import { areEnemies } from "./allegiance";
import { hazard } from "./cause";
import { inflictPlain } from "./conditions";
import { report } from "./perception";

export const NEST_TILES = 3;
const SUPPLY_TILES = 9;
const BOILING_TILES = 4;
const BOILING: Effect = { kind: "terrain", terrain: "ash", replacing: "water" };

export function guardOf(world: World, creature: Creature): Guard | null {
  return isHero(creature) ? null : kindOf(world, creature).guard;
}

function enemiesBeside(world: World, boss: Creature): number {
  return neighbours(boss)
    .map((point) => creatureAt(world, point))
    .filter((other) => other && areEnemies(world, boss, other)).length;
}

/** How far the goal that lowers its guard has got. Null for any other guard. */
export function openingOf(world: World, creature: Creature): Progress | null {
  const guard = guardOf(world, creature);
  const party = guard?.kind === "goal" && partyOf(world, creature);
  return party ? progress(world, party, guard.until) : null;
}

export function isGuarded(world: World, creature: Creature): boolean {
  const guard = guardOf(world, creature);
  if (!guard || hasCondition(creature, "exposed")) return false;
  if (guard.kind === "goal") return openingOf(world, creature)?.state !== "met";
  if (guard.kind === "footing") return terrainAt(world, creature) === guard.terrain;
  return guard.kind === "dodge" || enemiesBeside(world, creature) < guard.crowd;
}

/** A guard follows from where everyone stands. This notes each, and returns what reports the changes since. */
export function watchGuards(world: World): () => void {
  const noted = world.state.level.monsters
    .filter((monster) => guardOf(world, monster))
    .map((boss) => ({
      boss,
      was: isGuarded(world, boss),
      wasExposed: hasCondition(boss, "exposed"),
    }));
  return () => {
    for (const { boss, was, wasExposed } of noted) {
      const guarded = isGuarded(world, boss);
      if (!isAlive(boss) || guarded === was || wasExposed || hasCondition(boss, "exposed"))
        continue;
      report(world, boss, (who) => ({ type: "guardChanged", who, guarded }));
    }
  };
}

/** The water boils away, so each pool opens the guard once. */
export function quench(world: World, creature: Creature): void {
  const guard = guardOf(world, creature);
  if (guard?.kind !== "heat") return;
  if (!hasCondition(creature, "exposed")) inflictPlain(world, creature, "exposed", guard.turns);
  const at = pointOf(creature);
  const cause = hazard(world, { kind: "reaction" }, at, null);
  world.reactions.push({ cause, effects: [BOILING], at, radius: BOILING_TILES, tint: "frost" });
}

function propsOf(world: World, guard: Guard | null): Prop[] {
  if (!guard || !("prop" in guard)) return [];
  return world.state.level.props.filter(({ kind }) => kind === guard.prop);
}

export function isNesting(world: World, monster: Creature): boolean {
  const guard = guardOf(world, monster);
  if (guard?.kind !== "footing" || terrainAt(world, monster) !== guard.terrain) return false;
  return propsOf(world, guard).some((prop) => tilesBetween(monster, prop) <= NEST_TILES);
}

export function wouldLeaveNest(world: World, monster: Creature, to: Point): boolean {
  return isNesting(world, monster) && terrainAt(world, to) !== terrainAt(world, monster);
}

/** Tiles in nests other than the one that it is at. */
export function otherNests(world: World, monster: Creature): Point[] {
  const guard = guardOf(world, monster);
  if (guard?.kind !== "footing") return [];
  return propsOf(world, guard)
    .filter((prop) => tilesBetween(monster, prop) > NEST_TILES)
    .flatMap(neighbours)
    .filter((point) => terrainAt(world, point) === guard.terrain)
    .sort((a, b) => tilesBetween(monster, a) - tilesBetween(monster, b));
}

/** Where a new prop could go, if the fight has run out of them or moved away from them. */
export function vacancies(world: World, monster: Creature): Point[] {
  const props = propsOf(world, guardOf(world, monster));
  if (props.some((prop) => tilesBetween(monster, prop) <= SUPPLY_TILES)) return [];
  const isApart = (point: Point): boolean =>
    tilesBetween(monster, point) >= 2 && isClearGround(world, point);
  return tilesNear(world, monster, 4, isApart);
}
