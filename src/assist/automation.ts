import { type Command, type GameEvent, isDrop, isStairs, type View } from "../engine";
import {
  type Direction,
  directionTowards,
  indexOf,
  type Point,
  samePoint,
  stepFrom,
  stepsBetween,
} from "../grid/point";
import { withoutHostileCamps } from "./camps";
import { boldLeg, createExplorer, type Explorer, nextLeg } from "./explore";
import { hazardAt } from "./hazards";
import { createGuide, type Guide, isAt, routeTo } from "./routes";
import { interruption, type Stop } from "./stops";
import { foesInView } from "./targets";

export type Errand =
  | { readonly kind: "explore" }
  /** Ends beside a prop or a foe, and on a staircase, which it takes. */
  | { readonly kind: "travel"; readonly to: Point }
  /** Travel to where a foe was, or may be reached from. It ends as soon as any is at arm's length. */
  | { readonly kind: "chase"; readonly to: Point }
  /** Ends so many steps short. */
  | { readonly kind: "approach"; readonly to: Point; readonly within: number }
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
/** A walk that comes to one tile more often, and has learnt nothing since the first, is stuck. */
const MOST_VISITS = 3;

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
  if (terrain === "wall" || isDrop(terrain))
    return { stop: { reason: "refused", refusal: { reason: terrain } } };
  if (isStairs(terrain)) return { stop: { reason: "stairsAhead" } };
  const stop = obstacleAt(view, ahead);
  return stop ? { stop } : stepTowards(view, ahead);
}

/** Stops a walk whose way round a trap would take it back to a foe that it is leaving behind. */
function cutOff(view: View, goal: Point, route: readonly Point[]): Stop | null {
  // The first steps may pass a pursuer who is already at the hero's heels.
  const meets = (steps: readonly Point[], foe: Point): boolean =>
    steps.slice(2).some((step) => stepsBetween(step, foe) <= 1);
  const pursuer = view.creatures.find((foe) => foe.intent === "hunting" && meets(route, foe));
  const direct = pursuer && routeTo({ ...view, traps: [] }, goal);
  if (!pursuer || !direct || meets(direct, pursuer)) return null;
  const [hazard] = direct.flatMap((step) => hazardAt(view, step) ?? []);
  return hazard ? { reason: "cutOff", hazard, name: pursuer.name } : null;
}

function travel(view: View, goal: Point, guide: Guide): Advice {
  if (samePoint(view.hero, goal)) return { stop: { reason: "arrived" } };
  const stairs = [view.stairsDown, view.stairsFork, view.stairsUp].find(
    (each) => each && samePoint(each, goal),
  );
  const route = guide(view, isAt(view, goal), () => routeTo(view, goal));
  const [next] = route;
  if (!next) return { stop: { reason: "noRoute" } };
  const turnsBack = cutOff(view, goal, route);
  if (turnsBack) return { stop: turnsBack };
  if (!samePoint(next, goal)) return stepTowards(view, next);
  if (stairs?.refusal) return { stop: { reason: "refused", refusal: stairs.refusal } };
  const stop = obstacleAt(view, next);
  if (stop) return { stop: stop.reason === "blocked" ? { reason: "arrived" } : stop };
  return stepTowards(view, next);
}

/** A charted way is one tile wide, so a way round what blocks it shows only from close by. */
function approach(view: View, goal: Point, within: number, guide: Guide): Advice {
  if (samePoint(view.hero, goal)) return { stop: { reason: "arrived" } };
  const route = guide(
    view,
    isAt(view, goal),
    () => routeTo(view, goal) ?? routeTo(view, goal, "bold"),
  );
  const [next] = route;
  if (next && route.length <= within) return { stop: { reason: "arrived" } };
  return next && !obstacleAt(view, next)
    ? stepTowards(view, next)
    : { stop: { reason: "noRoute" } };
}

function travelToStairs(view: View, which: "down" | "up", guide: Guide): Advice {
  const stairs = which === "down" ? view.stairsDown : view.stairsUp;
  if (!stairs) return { stop: { reason: "stairsUnknown" } };
  // Walking to barred stairs is how the hero finds their guards; other refusals save the walk.
  if (stairs.refusal && stairs.refusal.reason !== "sealed") {
    return { stop: { reason: "refused", refusal: stairs.refusal } };
  }
  return travel(view, stairs, guide);
}

/** A walk with no goal of its own leaves neither the front nor an ally in a fight behind. */
function callsBack(event: GameEvent): boolean {
  if (event.type !== "damaged") return event.type === "frontLooms";
  return event.who.side === "ally" && event.by?.side === "foe";
}

function stopAtStairs({ climbing, stairsDown }: View): Stop {
  const refusal = climbing ? null : stairsDown?.refusal;
  return refusal ? { reason: "refused", refusal } : { reason: "atStairs" };
}

function explore(view: View, events: readonly GameEvent[], explorer: Explorer): Advice {
  if (events.some(callsBack)) return { stop: { reason: "news" } };
  const safe = withoutHostileCamps(view);
  const leg = explorer(safe, "heed", () => nextLeg(safe, "heed"));
  const next = leg?.route[0];
  if (next) return stepTowards(view, next);
  if (leg?.to === "fallen") return { stop: { reason: "atFallen" } };
  if (leg) return { stop: leg.to === "field" ? { reason: "atField" } : stopAtStairs(view) };
  if (boldLeg(safe, "heed")) return { stop: { reason: "wayBlocked" } };
  if (boldLeg(view, "heed")) return { stop: { reason: "hostileCamp" } };
  return { stop: { reason: "explored" } };
}

function chase(view: View, goal: Point, guide: Guide): Advice {
  const isInReach = foesInView(view).some((foe) => stepsBetween(foe, view.hero) === 1);
  return isInReach ? { stop: { reason: "arrived" } } : travel(view, goal, guide);
}

/** Gives whether the hero is going round in circles, as when a foe mirrors every step. */
function watchForCircles(): (view: View) => boolean {
  const visits = new Map<string, number>();
  return (view) => {
    const charted = view.terrain.filter((terrain) => terrain !== null).length;
    const situation = `${indexOf(view, view.hero)} ${charted} ${view.items.length}`;
    const count = (visits.get(situation) ?? 0) + 1;
    visits.set(situation, count);
    return count > MOST_VISITS;
  };
}

export function startErrand(errand: Errand, start: View): Automation {
  const foes = start.creatures.filter(({ side }) => side === "foe");
  const known = new Set(foes.map(({ id }) => id));
  const guide = createGuide();
  const explorer = createExplorer();
  const isCircling = watchForCircles();
  let steps = 0;
  return {
    next(view, events) {
      const stop = interruption(view, events, known);
      if (stop) return { stop };
      if (++steps > MOST_STEPS) return { stop: { reason: "tooLong" } };
      if (errand.kind !== "hold" && isCircling(view)) return { stop: { reason: "circling" } };
      switch (errand.kind) {
        case "explore":
          return explore(view, events, explorer);
        case "approach":
          return approach(view, errand.to, errand.within, guide);
        case "travel":
          return travel(view, errand.to, guide);
        case "chase":
          return chase(view, errand.to, guide);
        case "stairs":
          return travelToStairs(view, errand.which, guide);
        case "hold":
          return hold(view, errand.direction);
      }
    },
  };
}
