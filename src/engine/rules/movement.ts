import { isAlive } from "../../combat";
import { directionTowards, type Point, pointOf, samePoint, stepFrom } from "../../grid/point";
import type { Movement } from "../model/events";
import type { Creature } from "../model/state";
import { isDrop, isStairs, isWater } from "../model/terrain";
import type { Culprit } from "../model/war";
import { crosses, hasCondition, isCreature, isHero, isSwimming } from "../world/creatures";
import { isFree, setTerrain, terrainAt, thingAt } from "../world/tiles";
import type { Cause, World } from "../world/world";
import { makeNoise, unmask } from "./alarm";
import { endCondition, inflictPlain, interrupt, softenWindups } from "./conditions";
import { hurt } from "./damage";
import { fall } from "./falls";
import { quench } from "./guards";
import { describe, heroSees, report } from "./perception";
import { occupy, vacate } from "./presence";
import { isImmune, trigger } from "./traits";
import { springTrapAt } from "./traps";

const WEBBED_TURNS = 3;
const SWIMMING_TURNS = 2;
const CRUNCH_STEPS = 6;
const BRACED_TURNS = 8;
const COLLISION = { amount: 30, element: "physical", armed: false } as const;

function meetTile(world: World, creature: Creature, pusher: Culprit | null): void {
  const terrain = terrainAt(world, creature);
  if (isWater(terrain)) {
    endCondition(world, creature, "burning");
    quench(world, creature);
  }
  if (isSwimming(world, creature)) inflictPlain(world, creature, "slowed", SWIMMING_TURNS);
  if (terrain === "bones" && isHero(creature)) makeNoise(world, creature, CRUNCH_STEPS);
  if (terrain === "web" && !isImmune(world, creature, "webbed")) {
    setTerrain(world, creature, "floor");
    inflictPlain(world, creature, "webbed", WEBBED_TURNS);
  }
  springTrapAt(world, creature, creature, pusher);
}

/** Moves several at once, so that two can trade places. */
function relocate(
  world: World,
  moves: readonly [Creature, Point, Movement][],
  pusher: Culprit | null = null,
): void {
  const starts = moves.map(([creature]) => pointOf(creature));
  const vanishes = moves.map(
    ([creature, , how]) => how === "teleport" && heroSees(world, creature),
  );
  for (const start of starts) vacate(world, start);
  for (const [creature, to] of moves) {
    creature.x = to.x;
    creature.y = to.y;
    occupy(world, creature);
  }
  for (const [index, [creature, to, how]] of moves.entries()) {
    const from = starts[index] ?? to;
    unmask(world, creature);
    if (heroSees(world, to)) {
      const direction = directionTowards(from, to);
      world.events.push({ type: "moved", who: describe(world, creature), from, direction, how });
    } else if (vanishes[index]) {
      world.events.push({ type: "vanished", who: { ...describe(world, creature), ...from } });
    }
    interrupt(world, creature);
    if (how !== "step" && how !== "swap") endCondition(world, creature, "webbed");
    if (how !== "step" && isHero(creature)) softenWindups(world);
    meetTile(world, creature, pusher);
  }
}

export function moveTo(world: World, creature: Creature, to: Point, how: Movement): void {
  relocate(world, [[creature, pointOf(to), how]]);
}

/** Nobody trades places with a flyer over a drop. */
export function canSwap(world: World, one: Creature, other: Creature): boolean {
  return !isDrop(terrainAt(world, one)) && !isDrop(terrainAt(world, other));
}

export function swap(world: World, mover: Creature, other: Creature, how: Movement): void {
  if (!canSwap(world, mover, other)) return;
  relocate(world, [
    [mover, pointOf(other), how],
    [other, pointOf(mover), how === "step" ? "swap" : how],
  ]);
}

export function hasRoomFor(world: World, creature: Creature, point: Point): boolean {
  if (isFree(world, point)) return true;
  return crosses(world, creature, terrainAt(world, point)) && !thingAt(world, point);
}

/** Whether a web takes this step from the creature. */
export function struggles(world: World, creature: Creature): boolean {
  if (!hasCondition(creature, "webbed")) return false;
  report(world, creature, (who) => ({ type: "struggled", who }));
  return true;
}

function slam(world: World, cause: Cause, victim: Creature, into: Point): void {
  if (isStairs(terrainAt(world, into))) return;
  const collision: Cause = { ...cause, means: { kind: "collision" } };
  const obstacle = thingAt(world, into);
  hurt(world, collision, victim, COLLISION);
  // Whoever is crashed into blames the one who crashed, which is how a shove starts a feud.
  const blamed = obstacle && isCreature(obstacle) ? victim.id : cause.blamed;
  if (obstacle) hurt(world, { ...collision, blamed }, obstacle, COLLISION);
  if (cause.actor && isAlive(victim)) trigger(world, cause.actor, "slam", victim, "collision");
}

/** Away from the cause, or towards it if `distance` is negative. A trap or a web ends the slide. */
export function push(world: World, cause: Cause, victim: Creature, distance: number): void {
  const from = cause.actor ?? cause.origin;
  if (isImmune(world, victim, "push") || samePoint(from, victim)) return;
  // Without this, a shove with every blow would keep a monster from ever striking back.
  if (!isHero(victim)) inflictPlain(world, victim, "braced", BRACED_TURNS);
  for (let left = Math.abs(distance); left > 0; left--) {
    const heading = distance > 0 ? directionTowards(from, victim) : directionTowards(victim, from);
    const next = stepFrom(victim, heading);
    if (!hasRoomFor(world, victim, next)) {
      const terrain = terrainAt(world, next);
      if (isDrop(terrain) && !thingAt(world, next)) fall(world, cause, victim, next, terrain);
      else if (distance > 0) slam(world, cause, victim, next);
      return;
    }
    const queued = world.reactions.length;
    relocate(world, [[victim, next, distance > 0 ? "push" : "pull"]], cause.culprit);
    if (world.reactions.length > queued || hasCondition(victim, "webbed")) return;
  }
}
