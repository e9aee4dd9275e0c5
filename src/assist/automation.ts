import { type Command, type GameEvent, isStairs, type View } from "../engine";
import {
  type Direction,
  directionTowards,
  indexOf,
  type Point,
  samePoint,
  stepFrom,
  stepsBetween,
} from "../grid/point";
import { hazardAt } from "./hazards";
import { exploreGoals, exploreRoute, isSafeStep, routeTo } from "./routes";
import { interruption, type Stop } from "./stops";

export type Errand =
  | { readonly kind: "explore" }
  /** Ends beside a prop or a foe, and on a staircase, which it takes. */
  | { readonly kind: "travel"; readonly to: Point }
  | { readonly kind: "stairs"; readonly which: "down" | "up" }
  /** The repeats of a held key; with no direction, of waiting. */
  | { readonly kind: "hold"; readonly direction: Direction | null };

export type Advice = { readonly command: Command } | { readonly stop: Stop };

export interface Automation {
  /** Takes the events of the command that it last gave: none on the first call. */
  next(view: View, events: readonly GameEvent[]): Advice;
}

/** A backstop, so that automation ends even if drifting gas keeps changing the best route. */
const MOST_STEPS = 600;

export function stepTowards(view: View, next: Point): Advice {
  return { command: { type: "move", direction: directionTowards(view.hero, next) } };
}

/** What stands or lies on a tile that automation will not enter. */
function obstacleAt(view: View, point: Point): Stop | null {
  const foe = view.creatures.find((other) => other.side === "foe" && samePoint(other, point));
  const name = foe?.name ?? view.props.find((prop) => samePoint(prop, point))?.kind.name;
  if (name !== undefined) return { reason: "blocked", name };
  const hazard = hazardAt(view, point);
  return hazard && { reason: "hazard", hazard };
}

function hold(view: View, direction: Direction | null): Advice {
  if (direction === null) return { command: { type: "wait" } };
  const ahead = stepFrom(view.hero, direction);
  const terrain = view.terrain[indexOf(view, ahead)];
  if (terrain === "wall") return { stop: { reason: "refused", refusal: { reason: "wall" } } };
  if (isStairs(terrain)) return { stop: { reason: "stairsAhead" } };
  const stop = obstacleAt(view, ahead);
  return stop ? { stop } : stepTowards(view, ahead);
}

function travel(view: View, goal: Point): Advice {
  if (samePoint(view.hero, goal)) return { stop: { reason: "arrived" } };
  const stairs = [view.stairsDown, view.stairsUp].find((each) => each && samePoint(each, goal));
  const next = routeTo(view, goal)?.[0];
  if (!next) return { stop: { reason: "noRoute" } };
  if (!samePoint(next, goal)) return stepTowards(view, next);
  if (stairs?.refusal) return { stop: { reason: "refused", refusal: stairs.refusal } };
  const stop = obstacleAt(view, next);
  if (stop) return { stop: stop.reason === "blocked" ? { reason: "arrived" } : stop };
  return stepTowards(view, next);
}

function takeStairs(view: View, which: "down" | "up"): Advice {
  const stairs = which === "down" ? view.stairsDown : view.stairsUp;
  if (!stairs) return { stop: { reason: "stairsUnknown" } };
  // Walking to sealed stairs is how the hero finds their guardian; other refusals save the walk.
  if (stairs.refusal && stairs.refusal.reason !== "sealed") {
    return { stop: { reason: "refused", refusal: stairs.refusal } };
  }
  return travel(view, stairs);
}

/** Keeps to one route while its end is worth reaching, so that it never dithers between two. */
export function createExplorer(): (view: View) => Advice {
  let route: Point[] = [];
  return (view) => {
    if (route[0] && samePoint(route[0], view.hero)) route.shift();
    const [next, end] = [route[0], route.at(-1)];
    const holds =
      next &&
      end &&
      stepsBetween(view.hero, next) === 1 &&
      isSafeStep(view, next) &&
      exploreGoals(view)(indexOf(view, end));
    if (!holds) route = exploreRoute(view) ?? [];
    if (route[0]) return stepTowards(view, route[0]);
    return { stop: { reason: exploreRoute(view, "bold") ? "wayBlocked" : "explored" } };
  };
}

export function startErrand(errand: Errand, start: View): Automation {
  const foes = start.creatures.filter(({ side }) => side === "foe");
  const known = new Set(foes.map(({ id }) => id));
  const explore = createExplorer();
  let steps = 0;
  return {
    next(view, events) {
      const stop = interruption(view, events, known);
      if (stop) return { stop };
      if (++steps > MOST_STEPS) return { stop: { reason: "tooLong" } };
      switch (errand.kind) {
        case "explore":
          return explore(view);
        case "travel":
          return travel(view, errand.to);
        case "stairs":
          return takeStairs(view, errand.which);
        case "hold":
          return hold(view, errand.direction);
      }
    },
  };
}
