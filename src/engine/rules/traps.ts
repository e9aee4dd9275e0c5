import { type Point, pointOf } from "../../grid/point";
import { lookUp } from "../model/content";
import type { Creature, Trap } from "../model/state";
import type { Culprit } from "../model/war";
import { isHero } from "../world/creatures";
import { trapAt } from "../world/tiles";
import { removeFrom, type World } from "../world/world";
import { sideOf } from "./allegiance";
import { actionBy, culpritOf, hazard } from "./cause";
import { describeIfSeen, heroSees, named } from "./perception";
import { isImmune, trigger } from "./traits";

/** The hero's side knows where the hero's own traps are, and steps over them. */
export function wouldSpring(world: World, trap: Trap, creature: Creature): boolean {
  const side = sideOf(world, creature);
  if (trap.laidByHero && (side === "hero" || side === "ally")) return false;
  return !isImmune(world, creature, "traps");
}

/** A trap works once. `culprit` is whoever threw something at it, or pushed `walker` onto it. */
export function springTrapAt(
  world: World,
  point: Point,
  walker: Creature | null,
  culprit: Culprit | null,
): void {
  const trap = trapAt(world, point);
  if (!trap || (walker && !wouldSpring(world, trap, walker))) return;
  const kind = lookUp(world.content.traps, trap.kind);
  const at = pointOf(trap);
  removeFrom(world.state.level.traps, trap);
  if (heroSees(world, at)) {
    const who = describeIfSeen(world, walker);
    world.events.push({ type: "trapSprung", trap: named(kind), at, who });
  } else if (trap.seen) {
    world.state.level.goneUnseen.traps.push(trap);
  }
  // Only the hero steps on a trap on purpose, and only on one that is known.
  const stepper = walker && isHero(walker) && trap.seen ? culpritOf(world, walker) : null;
  const means = { kind: "trap", name: kind.name } as const;
  // A trap that the hero laid is a spell's work, and so belongs to its maker.
  const cause = trap.laidByHero
    ? { ...actionBy(world, world.state.hero, means), actor: null, origin: at }
    : hazard(world, means, at, culprit ?? stepper);
  world.reactions.push({ cause, effects: kind.effects, at, radius: kind.radius, tint: kind.tint });
  if (trap.laidByHero && walker) trigger(world, world.state.hero, "snare", walker);
}
