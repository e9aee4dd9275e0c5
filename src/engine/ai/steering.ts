import { areAllies } from "../../combat";
import { distanceMap, findPath, UNREACHED } from "../../grid/paths";
import {
  indexOf,
  neighbours,
  type Point,
  pointAt,
  stepsBetween,
  tilesBetween,
} from "../../grid/point";
import type { Creature } from "../model/state";
import { isStairs, isWalkable, isWater } from "../model/terrain";
import { areEnemies, sideOf } from "../rules/allegiance";
import { cloudDamage } from "../rules/clouds";
import { guardOf, wouldLeaveNest } from "../rules/guards";
import { canSwap, hasRoomFor, moveTo, struggles, swap } from "../rules/movement";
import { isImmune } from "../rules/traits";
import { wouldSpring } from "../rules/traps";
import { isPassive } from "../war/battle/orders";
import {
  crosses,
  isBoss,
  isFollower,
  isHero,
  isRoused,
  isSwimming,
  kindOf,
} from "../world/creatures";
import { creatureAt, isFree, trapAt } from "../world/tiles";
import type { World } from "../world/world";

const CROWD_COST = 7;
const HAZARD_COST = 9;
/** How much longer than the straight way a route may be. It keeps each search small. */
const LONGEST_DETOUR = 18;

/** Foes in a chase forget their own traps, which is what lets the hero lure them in. */
function trapsKnownTo(world: World, monster: Creature): number[] {
  const { level } = world.state;
  const isAlly = sideOf(world, monster) === "ally";
  if (!isAlly && isRoused(monster)) return [];
  return level.traps
    .filter((trap) => (isAlly ? trap.seen : !trap.laidByHero))
    .map((trap) => indexOf(level, trap));
}

/** Followers mind announced attacks as the hero does. Nobody else has the wit. */
function marksKnownTo(world: World, monster: Creature): number[] {
  const { level } = world.state;
  const marks: number[] = [];
  if (!isFollower(monster)) return marks;
  for (const other of level.monsters) {
    if (!other.windup || areAllies(other, monster)) continue;
    for (const tile of other.windup.tiles) marks.push(indexOf(level, tile));
  }
  return marks;
}

function hazardsTo(world: World, monster: Creature): (index: number) => boolean {
  const { level } = world.state;
  const traps = trapsKnownTo(world, monster);
  const marks = marksKnownTo(world, monster);
  const dreadsWater = guardOf(world, monster)?.kind === "heat";
  return (index) => {
    // Both lists are mostly empty, and this is asked of every tile in a search.
    if (marks.length > 0 && marks.includes(index)) return true;
    const cloud = world.on.clouds[index];
    if (cloud && cloudDamage(world, cloud, monster) > 0) return true;
    const terrain = level.tiles[index] ?? "wall";
    if (dreadsWater && isWater(terrain)) return true;
    if (terrain === "deepWater") return !crosses(world, monster, terrain);
    const isTrapped = traps.length > 0 && traps.includes(index);
    const trap = isTrapped ? trapAt(world, pointAt(level, index)) : undefined;
    if (trap && wouldSpring(world, trap, monster)) return true;
    return terrain === "web" && !isImmune(world, monster, "webbed");
  };
}

function isPassable(world: World, index: number): boolean {
  const terrain = world.state.level.tiles[index];
  return isWalkable(terrain) && !isStairs(terrain) && !world.on.props[index];
}

/** It shoulders past anyone idle, or one sleeper in a corridor would hold up a whole hunt. */
function canEnter(world: World, monster: Creature, to: Point): boolean {
  const other = creatureAt(world, to);
  if (!other) return hasRoomFor(world, monster, to);
  if (!canSwap(world, monster, other)) return false;
  // A mule or an ox would otherwise be penned in by those who fight over it.
  if (isPassive(world, monster)) return monster.duty.kind === "underOrders" && !isHero(other);
  const isIdle = !isHero(other) && !isRoused(other) && !isFollower(other);
  if (!isIdle || monster.duty.kind === "holding" || areEnemies(world, monster, other)) return false;
  const isFixed =
    other.mind.kind === "disguised" || isPassive(world, other) || isImmune(world, other, "push");
  return !isFixed || isBoss(world, monster);
}

/** Returns whether that used the turn. */
export function stepTo(world: World, monster: Creature, to: Point | undefined): boolean {
  if (!to || !canEnter(world, monster, to)) return false;
  if (kindOf(world, monster).tactics === "rooted" || wouldLeaveNest(world, monster, to))
    return false;
  if (struggles(world, monster)) return true;
  const idler = creatureAt(world, to);
  if (idler) swap(world, monster, idler, "step");
  else moveTo(world, monster, to, "step");
  return true;
}

/**
 * The first step of a route that goes round other creatures and known hazards where it can. The
 * hero's allies would sooner wait than step from safety into a hazard.
 */
export function wayTo(
  world: World,
  monster: Creature,
  goal: Point,
  detour = LONGEST_DETOUR,
): Point | undefined {
  const { level } = world.state;
  const isHazard = hazardsTo(world, monster);
  const end = indexOf(level, goal);
  const isWary = sideOf(world, monster) === "ally" && !isHazard(indexOf(level, monster));
  const crossings = kindOf(world, monster).crosses;
  const cost = (index: number): number => {
    if (index === end) return 1;
    const terrain = level.tiles[index] ?? "wall";
    if (!isPassable(world, index) && !crossings.includes(terrain)) return Infinity;
    if (isHazard(index)) return isWary ? Infinity : HAZARD_COST;
    return world.on.creatures[index] ? CROWD_COST : 1;
  };
  const limit = stepsBetween(monster, goal) + detour;
  const isGoal = (index: number): boolean => index === end;
  const next = findPath(level, { from: monster, towards: goal, isGoal, cost, limit })?.[0];
  return next && isWary && isHazard(indexOf(level, next)) ? undefined : next;
}

/** The next step to the hero from anywhere on the level. One map serves all who track. */
export function wayToHero(world: World, monster: Creature): Point | undefined {
  const { hero, level } = world.state;
  world.trail ??= distanceMap(level, hero, (index) => isPassable(world, index));
  const { trail } = world;
  const stepsFrom = (point: Point): number => trail[indexOf(level, point)] ?? UNREACHED;
  return neighbours(monster).find(
    (point) =>
      stepsFrom(point) !== UNREACHED &&
      stepsFrom(point) < stepsFrom(monster) &&
      canEnter(world, monster, point),
  );
}

export function safeSteps(world: World, monster: Creature): Point[] {
  const isHazard = hazardsTo(world, monster);
  return neighbours(monster).filter(
    (point) => hasRoomFor(world, monster, point) && !isHazard(indexOf(world.state.level, point)),
  );
}

export function wayFrom(world: World, monster: Creature, danger: Point): Point | undefined {
  return safeSteps(world, monster)
    .filter((point) => stepsBetween(point, danger) > stepsBetween(monster, danger))
    .sort((a, b) => tilesBetween(b, danger) - tilesBetween(a, danger))[0];
}

/** The first step out of the fire, gas, deep water or marked tiles that it stands in, if it stands in any. */
export function wayOutOfHarm(world: World, monster: Creature): Point | undefined {
  const { level } = world.state;
  const here = indexOf(level, monster);
  const isInHarm =
    world.on.clouds[here] !== undefined ||
    isSwimming(world, monster) ||
    marksKnownTo(world, monster).includes(here);
  if (!isInHarm) return undefined;
  const isHazard = hazardsTo(world, monster);
  return findPath(level, {
    from: monster,
    isGoal: (index) => !isHazard(index),
    cost: (index) => (isFree(world, pointAt(level, index)) ? 1 : Infinity),
    limit: 6,
  })?.[0];
}
