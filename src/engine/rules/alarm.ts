/** How monsters learn that something is afoot. */

import { distanceMap, UNREACHED } from "../../grid/paths";
import { indexOf, type Point, pointOf } from "../../grid/point";
import type { Creature } from "../model/state";
import { GUARDING, TRACKING } from "../model/state";
import { countOnce, partyOf } from "../war/battle/parties";
import { isBoss, isHero, kindOf } from "../world/creatures";
import type { World } from "../world/world";
import { sideOf } from "./allegiance";
import { report } from "./perception";

export const SEARCH_TURNS = 14;

export function unmask(world: World, monster: Creature): void {
  if (monster.mind.kind !== "disguised") return;
  monster.mind = GUARDING;
  report(world, monster, (who) => ({ type: "unmasked", who }));
}

function investigate(monster: Creature, place: Point): void {
  const { kind } = monster.mind;
  if (kind === "hunting" || kind === "disguised") return;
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
  const { guard } = kindOf(world, monster);
  if (!guard || monster.duty.kind === "tracking") return;
  if (monster.duty.kind !== "underOrders") monster.duty = TRACKING;
  else if (!countOnce(world, "roused", monster.kind)) return;
  report(world, monster, (who) => ({ type: "bossRoused", who, advice: guard.advice }));
}

export function retaliate(world: World, victim: Creature, attacker: Creature): void {
  if (!isHero(victim) && victim.mind.kind !== "hunting") hunt(world, victim, attacker);
}

/** An army has its orders, and a boss its lair. Peaceful guards will look into a noise, but ignore a fight. */
function isDrawn(world: World, monster: Creature, by: "fight" | "noise"): boolean {
  if (isBoss(world, monster) || partyOf(world, monster)) return false;
  const side = sideOf(world, monster);
  return side === "foe" || (side === "neutral" && by === "noise");
}

/** Sound goes round corners and through doors. Returns the steps that it took to each tile. */
export function makeNoise(
  world: World,
  source: Point,
  steps: number,
  by: "fight" | "noise" = "noise",
): Int16Array {
  const { level } = world.state;
  const distances = distanceMap(level, source, (index) => level.tiles[index] !== "wall", steps);
  for (const monster of level.monsters) {
    const hears = distances[indexOf(level, monster)] !== UNREACHED;
    if (hears && isDrawn(world, monster, by)) investigate(monster, source);
  }
  return distances;
}
