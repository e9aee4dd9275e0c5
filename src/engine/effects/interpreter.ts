/** The one interpreter of effects, for potions, spells, traps, traits and monsters alike. */

import { isAlive } from "../../combat";
import { type Point, pointOf, samePoint, tilesBetween } from "../../grid/point";
import { revealMap } from "../hero/knowledge";
import { gainAmmo, hastenSpells } from "../hero/progress";
import type { ActionEffect, Effect, Tint } from "../model/effects";
import type { Creature, Prop } from "../model/state";
import { makeNoise } from "../rules/alarm";
import { sideOf } from "../rules/allegiance";
import { endCondition } from "../rules/conditions";
import { blowOf, hurt, mend } from "../rules/damage";
import { moveTo, swap } from "../rules/movement";
import { heroSees } from "../rules/perception";
import { weighDeeds } from "../war/battle/deeds";
import { hasCondition, isCreature } from "../world/creatures";
import { creatureAt, isFree, lineOfFire, thingAt } from "../world/tiles";
import { type Cause, percentOf, type World } from "../world/world";
import { burstArea } from "./areas";
import { affect, banish } from "./creature-effects";
import { drawIn, gatherFollowers } from "./crowd-effects";
import { alterGround } from "./ground-effects";
import { recruit, split, summon } from "./summons";

/** Where some effects land. */
export interface Impact {
  readonly target: Point;
  readonly area: readonly Point[];
  readonly tint: Tint;
}

function blink(world: World, actor: Creature, target: Point): void {
  const other = creatureAt(world, target);
  if (other && other !== actor) swap(world, actor, other, "teleport");
  else if (isFree(world, target)) moveTo(world, actor, target, "teleport");
}

function dash(world: World, actor: Creature, target: Point): void {
  if (hasCondition(actor, "webbed")) return;
  const run = lineOfFire(world, actor, target) ?? [];
  const obstacle = run.findIndex((point) => !isFree(world, point));
  const end = obstacle < 0 ? run.at(-1) : run[obstacle - 1];
  if (end && !samePoint(end, actor)) moveTo(world, actor, end, "dash");
}

function applyAround(
  world: World,
  cause: Cause,
  effects: readonly Effect[],
  place: { at: Point; radius: number; tint: Tint },
): void {
  const { radius, tint } = place;
  const target = pointOf(place.at);
  const area = radius > 0 ? burstArea(world, target, radius) : [target];
  const shown = radius > 0 ? area.filter((point) => heroSees(world, point)) : [];
  if (shown.length > 0) world.events.push({ type: "burst", area: shown, tint });
  applyEffects(world, cause, effects, { target, area, tint });
}

function act(world: World, cause: Cause, effect: ActionEffect, impact: Impact): void {
  const { target } = impact;
  const actor = cause.actor && isAlive(cause.actor) ? cause.actor : null;
  switch (effect.kind) {
    case "summon":
      summon(world, cause, effect.monster, effect.count, target);
      break;
    case "recruit":
      recruit(world, effect.monster, target);
      break;
    case "split":
      if (actor) split(world, actor);
      break;
    case "gather":
      gatherFollowers(world, target);
      break;
    case "vortex":
      drawIn(world, cause, target, impact.area, effect.distance);
      break;
    case "hasten":
      hastenSpells(world, effect.turns);
      break;
    case "blink":
      if (actor) blink(world, actor, target);
      break;
    case "dash":
      if (actor) dash(world, actor, target);
      break;
    case "escape":
      if (actor) banish(world, actor);
      break;
    case "noise":
      makeNoise(world, target, effect.radius);
      break;
    case "reveal":
      revealMap(world);
      break;
    case "ammo":
      gainAmmo(world, effect.amount);
      break;
    case "area": {
      const at = effect.around === "self" ? (cause.actor ?? cause.origin) : target;
      const tint = effect.tint ?? impact.tint;
      applyAround(world, cause, effect.effects, { at, radius: effect.radius, tint });
      break;
    }
  }
}

function wound(world: World, cause: Cause, effect: Effect, victim: Creature | Prop): void {
  const blow = blowOf(world, cause, effect);
  const hadLeft = victim.health;
  const dealt = blow ? Math.min(hadLeft, hurt(world, cause, victim, blow)) : 0;
  // Any blow gives a hidden attacker away, or those that traits set off would all be backstabs.
  if (blow?.armed && cause.actor && cause.means.kind === "reaction" && dealt > 0) {
    endCondition(world, cause.actor, "hidden");
  }
  if (effect.kind === "damage" && effect.leech && cause.actor && isCreature(victim)) {
    mend(world, cause, cause.actor, percentOf(dealt, effect.leech));
  }
}

/** The farthest go first, which makes room for the nearer when all are pushed. */
function caughtIn(world: World, cause: Cause, area: readonly Point[]): (Creature | Prop)[] {
  const caught = area
    .map((point) => thingAt(world, point))
    .filter((thing) => thing !== undefined)
    .sort((a, b) => tilesBetween(cause.origin, b) - tilesBetween(cause.origin, a));
  if (cause.actor !== world.state.hero) return caught;
  // The hero does not aim what a trait sets off, so it breaks no peace and no keg.
  if (cause.means.kind === "reaction") {
    return caught.filter((thing) => isCreature(thing) && sideOf(world, thing) !== "neutral");
  }
  // Hit first, an unseen monster would rouse its group and spoil a previewed backstab.
  const unseen = caught.filter((thing) => isCreature(thing) && !heroSees(world, thing));
  return [...caught.filter((thing) => !unseen.includes(thing)), ...unseen];
}

export function applyEffects(
  world: World,
  cause: Cause,
  effects: readonly Effect[],
  impact: Impact,
): void {
  // Fixed at the start, so that nobody is pushed out of one effect or into another twice.
  const caught = caughtIn(world, cause, impact.area);
  for (const effect of effects) {
    switch (effect.kind) {
      case "damage":
      case "strike":
        for (const thing of caught) if (isAlive(thing)) wound(world, cause, effect, thing);
        break;
      case "heal":
      case "mana":
      case "condition":
      case "cleanse":
      case "push":
      case "banish":
      case "steal":
      case "detonate":
        for (const thing of caught) {
          if (isCreature(thing) && isAlive(thing)) affect(world, cause, effect, thing);
        }
        break;
      case "cloud":
      case "ignite":
      case "terrain":
      case "trap":
      case "prop":
      case "raise":
        for (const tile of impact.area) alterGround(world, cause, effect, tile);
        break;
      default:
        act(world, cause, effect, impact);
    }
  }
}

/** Resolves queued reactions, and those that they set off in turn. Then the war weighs what was done. */
export function settle(world: World): void {
  // A deed can start a clash, whose first steps can spring a trap.
  while (world.reactions.length + world.deeds.length > 0) {
    for (let next = world.reactions.shift(); next; next = world.reactions.shift()) {
      if (world.state.phase !== "dead") applyAround(world, next.cause, next.effects, next);
    }
    weighDeeds(world);
  }
}
