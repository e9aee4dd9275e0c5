/** A monster's turn when it has an enemy in sight. Each function returns the time taken. */

import { isAlive } from "../../combat";
import type { Point } from "../../grid/point";
import { stepsBetween, tilesBetween } from "../../grid/point";
import { attackOn, makeAttack } from "../effects/attacks";
import { whyNotAim } from "../effects/powers";
import { type Creature, TURN } from "../model/state";
import { endCondition } from "../rules/conditions";
import { report } from "../rules/perception";
import { hasCondition, isSwimming, kindOf } from "../world/creatures";
import { isCorridor } from "../world/tiles";
import type { World } from "../world/world";
import { tryAbilities } from "./abilities";
import { stepTo, wayFrom, wayOutOfHarm, wayTo, wayToHero } from "./steering";

/** Monsters close to this many tiles before they shoot, so the hero sees them first. */
const SHOOTING_TILES = 7;
const COMFORT_STEPS = 2;
const AMBUSH_STEPS = 3;
/** A step back that comes with a blow takes no time, so it uses up this many of a monster's retreats. */
const DART_EFFORT = 2;

export function strideOf(world: World, monster: Creature): number {
  return TURN / kindOf(world, monster).speed;
}

export function isFleeing(world: World, monster: Creature): boolean {
  if (hasCondition(monster, "frightened")) return true;
  const badlyHurt = monster.health * 3 < monster.maxHealth;
  return kindOf(world, monster).timid && badlyHurt && monster.retreats > 0;
}

function isHeldInPlace({ duty }: Creature): boolean {
  return duty.kind === "following" && duty.post !== null;
}

function backAway(world: World, monster: Creature, quarry: Point, effort = 1): boolean {
  const frightened = hasCondition(monster, "frightened");
  if (!frightened && (monster.retreats < effort || isHeldInPlace(monster))) return false;
  if (!stepTo(world, monster, wayFrom(world, monster, quarry))) return false;
  if (!frightened) monster.retreats -= effort;
  return true;
}

/** A pack waits in the open, where it can surround its prey, until only one of it is left. */
function liesInWait(world: World, monster: Creature, quarry: Creature): boolean {
  return (
    kindOf(world, monster).tactics === "pack" &&
    isCorridor(world, quarry) &&
    !isCorridor(world, monster) &&
    stepsBetween(monster, quarry) <= AMBUSH_STEPS &&
    world.state.level.monsters.some((other) => other !== monster && other.group === monster.group)
  );
}

export function strike(world: World, monster: Creature, quarry: Point): number | null {
  const attack = attackOn(world, monster, quarry);
  const inReach = tilesBetween(monster, quarry) <= Math.min(attack.power.range, SHOOTING_TILES);
  if (!inReach || whyNotAim(world, monster, attack.power, quarry)) return null;
  makeAttack(world, monster, attack, quarry);
  endCondition(world, monster, "braced");
  if (kindOf(world, monster).tactics === "hitAndRun" && isAlive(monster)) {
    backAway(world, monster, quarry, DART_EFFORT);
  }
  return attack.time;
}

function close(world: World, monster: Creature, quarry: Creature): number {
  if (isHeldInPlace(monster) || liesInWait(world, monster, quarry)) return TURN;
  const toHero = quarry === world.state.hero;
  const next = wayTo(world, monster, quarry) ?? (toHero ? wayToHero(world, monster) : undefined);
  return stepTo(world, monster, next) ? strideOf(world, monster) : TURN;
}

export function fight(world: World, monster: Creature, quarry: Creature): number {
  if (isFleeing(world, monster) && backAway(world, monster, quarry)) {
    if (!monster.hasFled) report(world, monster, (who) => ({ type: "fled", who }));
    monster.hasFled = true;
    return TURN;
  }
  if (tryAbilities(world, monster, quarry)) return TURN;
  const steps = stepsBetween(monster, quarry);
  // A swimmer presses on to its quarry, and only there looks for a footing to fight from.
  const seeksSafety = isSwimming(world, monster) ? steps === 1 : steps > 1;
  if (seeksSafety && stepTo(world, monster, wayOutOfHarm(world, monster))) return TURN;
  const crowded = kindOf(world, monster).tactics === "keepDistance" && steps <= COMFORT_STEPS;
  if (crowded && backAway(world, monster, quarry)) return TURN;
  return strike(world, monster, quarry) ?? close(world, monster, quarry);
}
