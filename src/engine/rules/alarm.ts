/** How monsters learn that something is afoot. */
import { distanceMap, UNREACHED } from "../../grid/paths";
import { indexOf, type Point, pointOf } from "../../grid/point";
import type { Creature } from "../model/state";
import { isBoss, isHero } from "../world/creatures";
import type { World } from "../world/world";
import { sideOf } from "./allegiance";
import { removeProp } from "./presence";
import { witness } from "./witness";

const SEARCH_TURNS = 14;

export function unmask(world: World, monster: Creature): void {
  if (monster.mood !== "disguised") return;
  monster.mood = "guarding";
  witness(world, monster, (who) => ({ type: "unmasked", who }));
}

function investigate(monster: Creature, place: Point): void {
  if (monster.mood === "hunting" || monster.mood === "disguised") return;
  monster.mood = "searching";
  monster.goal = pointOf(place);
  monster.patience = SEARCH_TURNS;
}

export function alertGroup(world: World, group: number, place: Point): void {
  for (const monster of world.state.level.monsters) {
    if (monster.group === group) investigate(monster, place);
  }
}

export function hunt(world: World, monster: Creature, quarry: Creature): void {
  if (monster.mood !== "hunting") alertGroup(world, monster.group, quarry);
  monster.mood = "hunting";
  monster.quarry = quarry.id;
  monster.goal = pointOf(quarry);
  monster.patience = SEARCH_TURNS;
  // A boss seals the stairs, so once roused it must never wander off and be lost.
  if (isBoss(world, monster)) monster.tracking = true;
}

/** Harm from the hero ends the truce of a whole camp, which strikes its banner and shuts its stall. */
export function provoke(world: World, monster: Creature): void {
  if (sideOf(world, monster) !== "neutral") return;
  for (const member of world.state.level.monsters) {
    if (member.group === monster.group) member.truce = false;
  }
  witness(world, monster, (who) => ({ type: "provoked", who }));
  for (const prop of world.state.level.props.filter(
    ({ patron }) => patron === monster.birthFaction,
  )) {
    witness(world, prop, (who) => ({ type: "vanished", who }));
    removeProp(world, prop);
  }
}

export function retaliate(world: World, victim: Creature, attacker: Creature): void {
  if (!isHero(victim) && victim.mood !== "hunting") hunt(world, victim, attacker);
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
