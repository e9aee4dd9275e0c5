/** What keeps the hero from a place or a foe, as far as the hero knows. */
import { boldLeg, foesInView, hazardAt, routeTo } from "../../assist";
import type { View } from "../../engine";
import { indexOf, type Point, samePoint, stepsBetween } from "../../grid/point";
import { a, bearing, capitalise, hazardName, the } from "../../log";

export interface Obstacle {
  readonly at: Point;
  /** Names it, places it and says how to go on. */
  readonly text: string;
  /** No walk goes through a foe or an announced attack. */
  readonly canForce: boolean;
}

function obstacleOn(view: View, at: Point): Obstacle | null {
  const found = (name: string, advice?: string): Obstacle => {
    const where = `${capitalise(name)} bars the way, ${bearing(view.hero, at)}.`;
    return { at, text: advice ? `${where} ${advice}` : where, canForce: advice !== undefined };
  };
  const foe = foesInView(view).find((each) => samePoint(each, at));
  if (foe) return found(the(foe.name));
  const prop = view.props.find((each) => samePoint(each, at));
  if (prop) return found(a(prop.kind.name), "Try again to break it.");
  const hazard = hazardAt(view, at);
  if (!hazard) return null;
  if (hazard.kind === "threat") {
    const barrier = found("a coming attack");
    return { ...barrier, text: `${barrier.text} Wait for it to land.` };
  }
  const lasts = hazard.kind === "trap" || hazard.kind === "web";
  return found(hazardName(hazard), `${lasts ? "Try" : "Wait, or try"} again to brave it.`);
}

/** The first on the least bad way to a goal, or with no goal to wherever Explore leads. */
export function firstObstacle(view: View, goal: Point | null): Obstacle | null {
  const route = goal ? routeTo(view, goal, "bold") : boldLeg(view, "heed")?.route;
  return route?.flatMap((point) => obstacleOn(view, point) ?? [])[0] ?? null;
}

/** The hero has most likely set about a damaged prop at arm's length, and need not be told of it. */
export function isHalfBroken({ props, hero }: View, at: Point): boolean {
  const prop = props.find((each) => samePoint(each, at));
  return prop !== undefined && prop.health < prop.maxHealth && stepsBetween(hero, at) === 1;
}

/** Where known ground ends on the likeliest way to a place that is seen across the unknown. */
export function edgeTowards(view: View, goal: Point): Point | null {
  const isUnknown = (point: Point): boolean => view.terrain[indexOf(view, point)] === null;
  if (isUnknown(goal)) return null;
  const terrain = view.terrain.map((each) => each ?? "floor");
  const route = routeTo({ ...view, terrain }, goal) ?? [];
  return route[route.findIndex(isUnknown) - 1] ?? null;
}

/** The way to a foe often leads round a corner, and so out of sight of it. */
export function isLostFromSight(view: View, quarry: Point): boolean {
  return view.visible[indexOf(view, quarry)] === 0 && foesInView(view).length === 0;
}
