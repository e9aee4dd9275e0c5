import { createExplorer, exploreRoute, hazardAt, routeTo } from "../assist";
import type { Command, View } from "../engine";
import { directionTowards, type Point } from "../grid/point";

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
  return (view) => {
    const relic = view.items.find(({ kind }) => kind.type === "relic");
    const stairs = view.climbing ? view.stairsUp : view.stairsDown;
    const exit = relic ?? (stairs?.refusal ? null : stairs);
    if (!exit || (!view.climbing && exploredDepth !== view.depth)) {
      const advice = explore(view);
      if ("command" in advice) return advice.command;
      const onward = advice.stop.reason === "wayBlocked" && press(view, exploreRoute(view, "bold"));
      if (onward) return onward;
      exploredDepth = view.depth;
    }
    return (exit && walkTo(view, exit)) || WAIT;
  };
}
