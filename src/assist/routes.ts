import { type ItemView, isStairs, isWalkable, type Terrain, type View } from "../engine";
import { distanceMap, findPath, type StepCost, UNREACHED } from "../grid/paths";
import {
  inBounds,
  indexOf,
  isInside,
  nearest,
  neighbours,
  type Point,
  pointAt,
  samePoint,
  stepsBetween,
} from "../grid/point";
import { hazardAt, hazardFinder } from "./hazards";

/** `safe` keeps out of hazards and goes round props and foes. `bold` prices them in instead. */
export type RouteMode = "safe" | "bold";

const DETOUR = 12;

/** Ground that is crossed only when the way round is much longer. */
function effortOn(terrain: Terrain): number | null {
  if (terrain === "deepWater") return 20;
  if (terrain === "bones") return 4;
  return terrain === "darkness" ? 2 : null;
}

function isWay(terrain: Terrain): boolean {
  return isWalkable(terrain) && !isStairs(terrain);
}

/** Lifting it starts the climb, which is the player's decision to make. */
function isRelic({ kind }: ItemView): boolean {
  return kind.type === "relic";
}

export function stepCosts(view: View, mode: RouteMode): StepCost {
  const hazardOn = hazardFinder(view);
  const obstacle = mode === "safe" ? Infinity : DETOUR;
  const occupied = new Map<number, number>();
  for (const prop of view.props) {
    // What bursts when broken is never the way through.
    const breakable =
      !prop.service && !prop.kind.sturdy && !prop.kind.remains.some(({ kind }) => kind === "area");
    occupied.set(
      indexOf(view, prop),
      breakable ? obstacle + Math.ceil(prop.health / 50) : Infinity,
    );
  }
  for (const relic of view.items.filter(isRelic)) occupied.set(indexOf(view, relic), Infinity);
  for (const creature of view.creatures) {
    if (creature.side === "foe") occupied.set(indexOf(view, creature), obstacle);
  }
  const known = view.terrain;
  return (index) => {
    const terrain = known[index] ?? "wall";
    if (!isWay(terrain)) return Infinity;
    const effort = effortOn(terrain) ?? (isInPuzzle(view, index) ? DETOUR : 1);
    return occupied.get(index) ?? (hazardOn(index) ? obstacle : effort);
  };
}

/** Whether a `safe` route may step here. It is asked on every step, so it prices no other tile. */
function isSafeStep(view: View, point: Point): boolean {
  if (!inBounds(view, point) || !isWay(view.terrain[indexOf(view, point)] ?? "wall")) return false;
  const isThere = (thing: Point): boolean => samePoint(thing, point);
  return (
    !view.props.some(isThere) &&
    !view.items.some((item) => isRelic(item) && isThere(item)) &&
    !view.creatures.some((creature) => creature.side === "foe" && isThere(creature)) &&
    hazardAt(view, point) === null
  );
}

/** The steps to a known tile. The last may be onto stairs, a hazard, a prop or a foe. */
export function routeTo(view: View, goal: Point, mode: RouteMode = "safe"): Point[] | null {
  if (!inBounds(view, goal)) return null;
  const end = indexOf(view, goal);
  const terrain = view.terrain[end];
  const holdsFlyer = view.creatures.some((creature) => samePoint(creature, goal));
  if (!isWalkable(terrain) && !holdsFlyer) return null;
  const cost = stepCosts(view, mode);
  const isWayIn = (side: Point): boolean =>
    samePoint(side, view.hero) || cost(indexOf(view, side)) < Infinity;
  // Or the search would cross the whole level to learn that a foe is hemmed in.
  if (!samePoint(goal, view.hero) && !neighbours(goal).some(isWayIn)) return null;
  return findPath(view, {
    from: view.hero,
    towards: goal,
    isGoal: (index) => index === end,
    cost: (index) => (index === end ? 1 : cost(index)),
  });
}

/** Of the tiles to which there is a safe way, the nearest to a goal. */
export function nearestReachable(view: View, goal: Point): Point {
  const cost = stepCosts(view, "safe");
  const steps = distanceMap(view, view.hero, (index) => cost(index) < Infinity);
  const reachable = [...steps.keys()].filter((index) => steps[index] !== UNREACHED);
  return (
    nearest(
      goal,
      reachable.map((index) => pointAt(view, index)),
    ) ?? view.hero
  );
}

/** Puzzles are the player's to solve, so exploring keeps out of them. */
export function isInPuzzle(view: View, index: number): boolean {
  for (const { area } of view.puzzles) {
    if (isInside(area, pointAt(view, index))) return true;
  }
  return false;
}

export function isAt(view: View, goal: Point): (index: number) => boolean {
  return (index) => index === indexOf(view, goal);
}

/** Gives the rest of the route that it holds, and asks for a new one only when that will not do. */
export type Guide = (
  view: View,
  isGoal: (index: number) => boolean,
  plan: () => Point[] | null,
) => readonly Point[];

/** Foes and gas drop in and out of sight, so a route planned afresh at every step would dither. */
export function createGuide(): Guide {
  let route: Point[] = [];
  return (view, isGoal, plan) => {
    if (route[0] && samePoint(route[0], view.hero)) route.shift();
    const [next, end] = [route[0], route.at(-1)];
    const holds =
      next &&
      end &&
      stepsBetween(view.hero, next) === 1 &&
      isGoal(indexOf(view, end)) &&
      isSafeStep(view, next);
    if (!holds) route = plan() ?? [];
    return route;
  };
}
