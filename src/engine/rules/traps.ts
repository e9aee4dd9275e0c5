import { type Point, pointOf } from "../../grid/point";
import { lookUp } from "../model/content";
import type { Creature, Trap } from "../model/state";
import { trapAt } from "../world/tiles";
import { removeFrom, type World } from "../world/world";
import { sideOf } from "./allegiance";
import { hazard } from "./cause";
import { isImmune } from "./traits";
import { describeIfSeen, heroSees, named } from "./witness";

/** The hero's side knows where the hero's own traps are, and steps over them. */
export function wouldSpring(world: World, trap: Trap, creature: Creature): boolean {
  const side = sideOf(world, creature);
  if (trap.laidByHero && (side === "hero" || side === "ally")) return false;
  return !isImmune(world, creature, "traps");
}

/** A trap works once. `walker` is null when something thrown sets it off. */
export function springTrapAt(world: World, point: Point, walker: Creature | null): void {
  const trap = trapAt(world, point);
  if (!trap || (walker && !wouldSpring(world, trap, walker))) return;
  const kind = lookUp(world.content.traps, trap.kind);
  const at = pointOf(trap);
  removeFrom(world.state.level.traps, trap);
  if (heroSees(world, at)) {
    const who = describeIfSeen(world, walker);
    world.events.push({ type: "trapSprung", trap: named(kind), at, who });
  }
  const cause = hazard(world, { kind: "trap", name: kind.name }, at);
  world.reactions.push({ cause, effects: kind.effects, at, radius: kind.radius, tint: kind.tint });
}
