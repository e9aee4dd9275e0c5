/** How monsters learn that something is afoot. */

import { distanceMap, UNREACHED } from "../../grid/paths";
import { indexOf, type Point, pointOf } from "../../grid/point";
import type { Creature } from "../model/state";
import { GUARDING, TRACKING } from "../model/state";
import { isBoss, isHero } from "../world/creatures";
import type { World } from "../world/world";
import { sideOf } from "./allegiance";
import { report } from "./perception";
import { removeProp } from "./presence";

export const SEARCH_TURNS = 14;

export function unmask(world: World, monster: Creature): void {
  if (monster.mind.kind !== "disguised") return;
  monster.mind = GUARDING;
  report(world, monster, (who) => ({ type: "unmasked", who }));
}

function investigate(monster: Creature, place: Point): void {
  if (monster.mind.kind === "hunting" || monster.mind.kind === "disguised") return;
  monster.mind = { kind: "searching", at: pointOf(place), turnsLeft: SEARCH_TURNS };
}

export function alertGroup(world: World, group: number, place: Point): void {
  for (const monster of world.state.level.monsters) {
    if (monster.group === group) investigate(monster, place);
  }
}

export function hunt(world: World, monster: Creature, quarry: Creature): void {
  if (monster.mind.kind !== "hunting") alertGroup(world, monster.group, quarry);
  monster.mind = { kind: "hunting", quarry: quarry.id, lastSeen: pointOf(quarry) };
  // A boss seals the stairs, so once roused it must never wander off and be lost.
  if (isBoss(world, monster)) monster.duty = TRACKING;
}

/** Harm from the hero ends the truce of a whole camp, which strikes its banner and shuts its stall. */
export function provoke(world: World, monster: Creature): void {
  if (sideOf(world, monster) !== "neutral") return;
  for (const member of world.state.level.monsters) {
    if (member.group === monster.group) member.truce = false;
  }
  report(world, monster, (who) => ({ type: "provoked", who }));
  for (const prop of world.state.level.props.filter(
    ({ patron }) => patron === monster.birthFaction,
  )) {
    report(world, prop, (who) => ({ type: "vanished", who }));
    removeProp(world, prop);
  }
}

export function retaliate(world: World, victim: Creature, attacker: Creature): void {
  if (!isHero(victim) && victim.mind.kind !== "hunting") hunt(world, victim, attacker);
}

/** Sound goes round corners and through doors, and draws the foes that it reaches. */
export function makeNoise(world: World, source: Point, steps: number): void {
  const { level } = world.state;
  if (steps <= 0) return;
  const distances = distanceMap(level, source, (index) => level.tiles[index] !== "wall", steps);
  for (const monster of level.monsters) {
    if (distances[indexOf(level, monster)] === UNREACHED) continue;
    if (sideOf(world, monster) === "foe" && !isBoss(world, monster)) investigate(monster, source);
  }
}
