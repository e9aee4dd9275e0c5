import { createExplorer, exploreRoute, hazardAt, routeTo } from "../assist";
import type { Command, View } from "../engine";
import { directionTowards, type Point, samePoint, stepsBetween } from "../grid/point";

export const WAIT: Command = { type: "wait" };

export function moveTo(view: View, next: Point): Command {
  return { type: "move", direction: directionTowards(view.hero, next) };
}

/** Fire, gas and announced attacks pass, so it waits for those; anything else it pushes through. */
function press(view: View, route: readonly Point[] | null): Command | null {
  const next = route?.[0];
  if (!next) return null;
  const hazard = hazardAt(view, next)?.kind;
  const passes = hazard === "fire" || hazard === "gas" || hazard === "threat";
  return passes && !hazardAt(view, view.hero) ? WAIT : moveTo(view, next);
}

export function walkTo(view: View, goal: Point): Command | null {
  return press(view, routeTo(view, goal) ?? routeTo(view, goal, "bold"));
}

/** Explores the whole level, then makes for the way on. On the climb it makes straight for it. */
export function createWalker(): (view: View) => Command {
  const explore = createExplorer();
  let exploredDepth = 0;
  /** A way through obstacles. It is kept to, as they drop in and out of sight. */
  let forced: Point[] = [];
  return (view) => {
    if (forced[0] && samePoint(forced[0], view.hero)) forced.shift();
    if (forced[0] && stepsBetween(forced[0], view.hero) === 1) return press(view, forced) ?? WAIT;
    forced = [];
    const relic = view.items.find(({ kind }) => kind.type === "relic");
    const stairs = view.climbing ? view.stairsUp : view.stairsDown;
    const exit = relic ?? stairs;
    if (!exit || (!view.climbing && exploredDepth !== view.depth)) {
      const advice = explore(view);
      if ("command" in advice) return advice.command;
      if (advice.stop.reason === "wayBlocked") forced = exploreRoute(view, "bold") ?? [];
      const onward = press(view, forced);
      if (onward) return onward;
      exploredDepth = view.depth;
    }
    // At sealed stairs it waits for their guardian.
    const isBarred = !relic && stairs?.refusal && stepsBetween(view.hero, stairs) === 1;
    return (exit && !isBarred && walkTo(view, exit)) || WAIT;
  };
}
