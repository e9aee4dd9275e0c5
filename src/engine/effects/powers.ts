/** Aiming and using a power. Hero and monsters go through the same code. */

import { areAllies } from "../../combat";
import { findPath } from "../../grid/paths";
import {
  indexOf,
  METRES_PER_TILE,
  metresBetween,
  type Point,
  pointOf,
  samePoint,
  tilesBetween,
} from "../../grid/point";
import type { Refusal } from "../model/commands";
import { lookUp } from "../model/content";
import { hasEffect, type Power } from "../model/effects";
import type { GameEvent, Means } from "../model/events";
import type { Creature } from "../model/state";
import { isDrop, isWalkable } from "../model/terrain";
import { actionBy } from "../rules/cause";
import { canSwap } from "../rules/movement";
import { describe, heroSees, report } from "../rules/perception";
import { hasCondition, isBoss, isCreature } from "../world/creatures";
import { canSee, creatureAt, isFree, lineOfFire, terrainAt, thingAt } from "../world/tiles";
import type { Cause, World } from "../world/world";
import { areaOf } from "./areas";
import { applyEffects, type Impact } from "./interpreter";

export type Action = Extract<GameEvent, { type: "acted" }>["action"];

/** A power with its tiles worked out. */
export interface Aimed extends Impact {
  readonly power: Power;
  readonly path: readonly Point[];
}

function whyNotThere(world: World, actor: Creature, power: Power, target: Point): Refusal | null {
  const thing = thingAt(world, target);
  const isFriend = thing !== undefined && (thing === actor || areAllies(actor, thing));
  switch (power.aim) {
    case "foe":
      if (!thing) return { reason: "noTarget" };
      if (thing === actor) return { reason: "self" };
      return isFriend ? { reason: "ally", name: describe(world, thing).name } : null;
    case "ally":
      return isFriend && isCreature(thing) ? null : { reason: "needsAlly" };
    case "freeTile":
      return isFree(world, target) ? null : { reason: "needsFreeTile" };
    default:
      if (terrainAt(world, target) === "wall") return { reason: "wall" };
      return power.shape.kind === "line" && samePoint(actor, target) ? { reason: "self" } : null;
  }
}

/** Whether a leap would end where no way leads back: over a drop, or behind what no blade can break. */
function isMarooned(world: World, actor: Creature, landing: Point): boolean {
  const { level } = world.state;
  const home = indexOf(level, actor);
  const cost = (index: number): number => {
    const prop = world.on.props[index];
    const isSturdy = prop !== undefined && lookUp(world.content.props, prop.kind).sturdy;
    return isWalkable(level.tiles[index]) && !isSturdy ? 1 : Infinity;
  };
  const isGoal = (index: number): boolean => index === home;
  return findPath(level, { from: landing, towards: actor, isGoal, cost }) === null;
}

/** Refuses a dash that cannot arrive, a blink that cannot land, and the banishing of a boss. */
function whyIneffective(
  world: World,
  actor: Creature,
  power: Power,
  flight: readonly Point[],
): Refusal | null {
  const target = flight.at(-1) ?? actor;
  const creature = creatureAt(world, target);
  if (hasEffect(power, "dash") && hasCondition(actor, "webbed")) return { reason: "noEffect" };
  if (hasEffect(power, "dash") && power.shape.kind === "single") {
    const obstacle = flight.slice(0, -1).find((point) => !isFree(world, point));
    const thing = obstacle && thingAt(world, obstacle);
    const terrain = obstacle && terrainAt(world, obstacle);
    if (isDrop(terrain)) return { reason: terrain };
    if (obstacle)
      return { reason: "blocked", name: thing ? describe(world, thing).name : "staircase" };
  }
  if (hasEffect(power, "blink")) {
    const trades = creature && creature !== actor && creature.mind.kind !== "disguised";
    if (trades ? !canSwap(world, actor, creature) : !isFree(world, target))
      return { reason: "needsFreeTile" };
    if (isMarooned(world, actor, target)) return { reason: "noWayBack" };
  }
  const onlyBanishes = power.effects.every(({ kind }) => kind === "banish");
  return onlyBanishes && creature && isBoss(world, creature) ? { reason: "noEffect" } : null;
}

export function whyNotAim(
  world: World,
  actor: Creature,
  power: Power,
  target: Point,
): Refusal | null {
  if (power.aim === "self") return null;
  if (!canSee(world, actor, target)) return { reason: "notInSight" };
  const wrongTarget = whyNotThere(world, actor, power, target);
  if (wrongTarget) return wrongTarget;
  if (tilesBetween(actor, target) > power.range) {
    const thing = thingAt(world, target);
    return {
      reason: "outOfRange",
      name: thing ? describe(world, thing).name : null,
      metres: Math.ceil(metresBetween(actor, target)),
      range: power.range * METRES_PER_TILE,
    };
  }
  const flight = lineOfFire(world, actor, target);
  return flight ? whyIneffective(world, actor, power, flight) : { reason: "noLineOfFire" };
}

export function aim(world: World, actor: Creature, power: Power, at: Point): Aimed {
  const target = pointOf(power.aim === "self" ? actor : at);
  const path = samePoint(actor, target) ? [] : (lineOfFire(world, actor, target) ?? []);
  const area = areaOf(world, power.shape, actor, target, path);
  return { power, target, path, area, tint: power.tint };
}

export function causeOf(
  world: World,
  actor: Creature,
  power: Power,
  target: Point,
  means: Means,
): Cause {
  const metres = power.aim === "self" ? 0 : metresBetween(actor, target);
  // A plain attack leaves the range to the combat rules, which know melee from ranged.
  const range = means.kind === "weapon" ? undefined : power.range * METRES_PER_TILE;
  return actionBy(world, actor, means, { metres, range });
}

export function unleash(world: World, cause: Cause, aimed: Aimed, action: Action): void {
  const { target, path, area, tint } = aimed;
  if (cause.actor && heroSees(world, cause.actor)) {
    report(world, cause.actor, (who) => ({
      type: "acted",
      who,
      action,
      target,
      path,
      area,
      tint,
    }));
  } else {
    const shown = area.filter((point) => heroSees(world, point));
    if (shown.length > 1) world.events.push({ type: "burst", area: shown, tint });
  }
  applyEffects(world, cause, aimed.power.effects, aimed);
}

export function usePower(
  world: World,
  actor: Creature,
  power: Power,
  target: Point,
  told: { readonly action: Action; readonly means: Means },
): void {
  const cause = causeOf(world, actor, power, target, told.means);
  unleash(world, cause, aim(world, actor, power, target), told.action);
}
