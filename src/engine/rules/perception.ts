/** Events reach the page only through here, and only if the hero perceives them. */
import type { Point } from "../../grid/point";
import { lookUp } from "../model/content";
import type { GameEvent, Named, Who } from "../model/events";
import type { Creature, Prop } from "../model/state";
import { isCreature, kindOf, nameOf } from "../world/creatures";
import { canSee } from "../world/tiles";
import type { World } from "../world/world";
import { sideOf } from "./allegiance";

export function heroSees(world: World, point: Point): boolean {
  return canSee(world, world.state.hero, point);
}

export function named({ id, name }: Named): Named {
  return { id, name };
}

/** The prop that a thing is, or passes for. */
export function apparentProp(world: World, thing: Creature | Prop): string | null {
  if (!isCreature(thing)) return thing.kind;
  return thing.mind.kind === "disguised" ? kindOf(world, thing).disguise : null;
}

export function describe(world: World, thing: Creature | Prop): Who {
  const { id, x, y } = thing;
  const prop = apparentProp(world, thing);
  if (prop === null && isCreature(thing)) {
    return { id, x, y, kind: thing.kind, name: nameOf(world, thing), side: sideOf(world, thing) };
  }
  const kind = lookUp(world.content.props, prop ?? thing.kind);
  return { id, x, y, kind: kind.id, name: kind.name, side: "prop" };
}

/** The hero knows a friend's hand, seen or not. */
export function describeIfSeen(world: World, creature: Creature | null | undefined): Who | null {
  if (!creature) return null;
  const isKnown = heroSees(world, creature) || sideOf(world, creature) === "ally";
  return isKnown ? describe(world, creature) : null;
}

/** Reports something that happened to a creature or prop, if the hero sees it. */
export function report(world: World, thing: Creature | Prop, event: (who: Who) => GameEvent): void {
  if (heroSees(world, thing)) world.events.push(event(describe(world, thing)));
}
