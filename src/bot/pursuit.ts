import type { Command, CreatureView, View } from "../engine";
import { type Point, pointOf, stepsBetween } from "../grid/point";
import { createTraveller } from "./walker";

/** Steps spent on one foe before it is taken to be out of reach. */
const PATIENCE = 40;

export interface Pursuit {
  isWorthChasing(foe: CreatureView): boolean;
  chase(view: View, foe: CreatureView): Command | null;
  /** Goes on to where the last foe was seen, so that losing sight of it starts no dithering. */
  resume(view: View): Command | null;
}

export function createPursuit(): Pursuit {
  const travel = createTraveller();
  const spent = new Map<number, number>();
  let trail: { id: number; at: Point; depth: number; kills: number } | null = null;
  const follow = (view: View, id: number, at: Point): Command | null => {
    spent.set(id, (spent.get(id) ?? 0) + 1);
    return travel(view, at);
  };
  const hasPatience = (id: number): boolean => (spent.get(id) ?? 0) < PATIENCE;
  return {
    isWorthChasing: (foe) => (foe.boss && foe.intent !== "guarding") || hasPatience(foe.id),
    chase(view, foe) {
      trail = { id: foe.id, at: pointOf(foe), depth: view.depth, kills: view.kills };
      return follow(view, foe.id, foe);
    },
    resume(view) {
      const isWarm = trail?.depth === view.depth && trail.kills === view.kills;
      if (trail && isWarm && hasPatience(trail.id) && stepsBetween(view.hero, trail.at) > 1) {
        return follow(view, trail.id, trail.at);
      }
      trail = null;
      return null;
    },
  };
}
