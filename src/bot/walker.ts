import {
  createGuide,
  exploreGoals,
  exploreRoute,
  hazardAt,
  isAt,
  routeTo,
  withoutHostileCamps,
} from "../assist";
import type { Command, View } from "../engine";
import { directionTowards, type Point, stepsBetween } from "../grid/point";
import { isPursued } from "./ordeals";
import { keepOneOath } from "./stairs";

export const WAIT: Command = { type: "wait" };

export function stepTo(view: View, next: Point): Command {
  return { type: "move", direction: directionTowards(view.hero, next) };
}

/** Fire, gas and announced attacks pass, so it waits for those; anything else it pushes through. */
function press(view: View, [next]: readonly Point[]): Command | null {
  if (!next) return null;
  const hazard = hazardAt(view, next)?.kind;
  const isHunted = view.creatures.some(({ intent }) => intent === "hunting");
  const waits = hazard === "fire" || hazard === "threat" || (hazard === "gas" && !isHunted);
  return waits && !hazardAt(view, view.hero) ? WAIT : stepTo(view, next);
}

function planTravel(view: View, goal: Point): Point[] | null {
  const safe = withoutHostileCamps(view);
  const wayRound = safe === view ? null : routeTo(safe, goal);
  return wayRound ?? routeTo(view, goal) ?? routeTo(view, goal, "bold");
}

export type Traveller = (view: View, goal: Point) => Command | null;

export function createTraveller(): Traveller {
  const guide = createGuide();
  return (view, goal) => {
    const plan = (): Point[] | null => planTravel(view, goal);
    return press(view, guide(view, isAt(view, goal), plan));
  };
}

/** It enters a hostile camp only if the way on must lie through it. */
function planExploring(view: View, knowsExit: boolean): Point[] | null {
  const safe = withoutHostileCamps(view);
  const route = exploreRoute(safe) ?? exploreRoute(safe, "bold");
  if (route || knowsExit || safe === view) return route;
  return exploreRoute(view) ?? exploreRoute(view, "bold");
}

/** Explores the whole level and then makes for the way on, or makes straight for it in a hurry. */
export function createWalker(
  chooseStairs?: (view: View) => Point | undefined,
): (view: View, hurries: boolean) => Command {
  const guide = createGuide();
  const travel = createTraveller();

  let exploredDepth = 0;
  return (view, hurries) => {
    const relic = view.items.find(({ kind }) => kind.type === "relic");
    const stairs = view.climbing ? view.stairsUp : view.stairsDown;
    const exit = relic ?? chooseStairs?.(view) ?? stairs;
    // At sealed stairs it waits for their guardian.
    const isBarred = !relic && exit && stairs?.refusal && stepsBetween(view.hero, exit) === 1;
    const isSealed = stairs?.refusal?.reason === "sealed";
    const isDone =
      view.climbing || exploredDepth === view.depth || ((hurries || isPursued(view)) && !isSealed);
    const leave = (): Command | null =>
      keepOneOath(view) ?? (exit && !isBarred ? travel(view, exit) : null);
    const onward = isDone && leave();
    if (onward) return onward;
    const plan = (): Point[] | null => planExploring(view, Boolean(exit));
    const step = press(view, guide(view, exploreGoals(view), plan));
    if (step) return step;
    exploredDepth = view.depth;
    return leave() ?? WAIT;
  };
}
