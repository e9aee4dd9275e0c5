/** Explore leads to a fallen companion, then to loot, then to the battle, then to the stairs. It searches only when it knows no way on. */

import type { FrontView, View } from "../engine";
import { findPath } from "../grid/paths";
import { indexOf, isInside, type Point, pointAt, stepsBetween, tilesBetween } from "../grid/point";
import { createGuide, isInPuzzle, type RouteMode, stepCosts } from "./routes";

/** A boss keeps this near the stairs that it seals. */
const LAIR_TILES = 8;
/** In tiles from the field's centre towards a side's camp, and in steps from there. */
const OWN_LINES = { offset: 3, reach: 1 };

/** `heed` keeps to a front until it is decided, and `pass` goes on as if there were none. */
export type FrontPolicy = "heed" | "pass";

type Goals = (index: number) => boolean;

export interface Leg {
  readonly to: "fallen" | "loot" | "field" | "stairs" | "unknown";
  /** Empty if the hero is there. */
  readonly route: readonly Point[];
}

interface Aim {
  readonly to: Leg["to"];
  readonly isGoal: Goals;
}

function bordersUnknown({ terrain, width }: View, index: number): boolean {
  return [-1, 1, -width, width].some((offset) => terrain[index + offset] === null);
}

function isWorthVisiting(view: View, index: number): boolean {
  const isHere = index === indexOf(view, view.hero);
  return !isHere && view.terrain[index] !== "deepWater" && !isInPuzzle(view, index);
}

/** What lies beyond the field can wait until the battle is over, and in the clash everything can. */
function canSpareTimeFor({ stairsUp }: View, front: FrontView | null, item: Point): boolean {
  if (!front) return true;
  const sideOf = ({ y }: Point): number => Math.sign(y - front.centre.y);
  return front.stage === "before" && stairsUp !== null && sideOf(item) === sideOf(stairsUp);
}

function loot(view: View, front: FrontView | null): Aim {
  const tiles = view.items
    .filter((item) => !item.dropped && canSpareTimeFor(view, front, item))
    .map((item) => indexOf(view, item));
  return { to: "loot", isGoal: (index) => tiles.includes(index) && isWorthVisiting(view, index) };
}

/** Beside a companion who will die unless raised. */
function fallen(view: View): Aim[] {
  return view.props
    .filter(({ service }) => service?.kind === "fallen" && service.turns !== null)
    .map((body) => ({
      to: "fallen",
      isGoal: (index) => stepsBetween(pointAt(view, index), body) === 1,
    }));
}

function unknown(view: View, accepts: Goals = () => true): Aim {
  return {
    to: "unknown",
    isGoal: (index) =>
      bordersUnknown(view, index) && isWorthVisiting(view, index) && accepts(index),
  };
}

/** A hero who has taken a side waits in its lines, and any other stops at the field's edge. */
function field(view: View, { centre, field, side, armies, stage }: FrontView): Aim[] {
  const edge: Aim = { to: "field", isGoal: (index) => isInside(field, pointAt(view, index)) };
  if (side === null || stage === "clash") return [edge];
  const x = centre.x + OWN_LINES.offset * Math.sign(armies[side].camp.x - centre.x);
  const isInLines: Goals = (index) =>
    stepsBetween(pointAt(view, index), { x, y: centre.y }) <= OWN_LINES.reach;
  return [{ to: "field", isGoal: isInLines }, edge];
}

/** Beside the staircase, since to step on it is to take it. Sealed stairs send it in search of their boss first. */
function stairs(view: View): Aim[] {
  const exit = view.climbing ? view.stairsUp : view.stairsDown;
  if (!exit) return [];
  const beside: Aim = {
    to: "stairs",
    isGoal: (index) => stepsBetween(pointAt(view, index), exit) === 1,
  };
  const isInLair: Goals = (index) => tilesBetween(pointAt(view, index), exit) <= LAIR_TILES;
  return exit.refusal?.reason === "sealed" ? [unknown(view, isInLair), beside] : [beside];
}

interface Aims {
  readonly fallen: readonly Aim[];
  readonly loot: Aim;
  readonly onward: readonly Aim[];
  readonly unknown: Aim;
}

function aimsOf(view: View, policy: FrontPolicy): Aims {
  const { front } = view.war;
  const open = policy === "heed" && front?.stage !== "after" ? front : null;
  const onward = open ? field(view, open) : stairs(view);
  return { fallen: fallen(view), loot: loot(view, open), onward, unknown: unknown(view) };
}

function firstLeg(view: View, aims: readonly Aim[], mode: RouteMode): Leg | null {
  const cost = stepCosts(view, mode);
  for (const { to, isGoal } of aims) {
    const route = findPath(view, { from: view.hero, isGoal, cost });
    if (route) return { to, route };
  }
  return null;
}

/** The next thing that can be reached safely. A way on that is only obstructed starts no search for another. */
export function nextLeg(view: View, policy: FrontPolicy): Leg | null {
  const { fallen, loot, onward, unknown } = aimsOf(view, policy);
  const leg = firstLeg(view, [...fallen, loot, ...onward], "safe");
  return leg ?? (firstLeg(view, onward, "bold") ? null : firstLeg(view, [unknown], "safe"));
}

/** The least bad way on, through whatever obstructs it. */
export function boldLeg(view: View, policy: FrontPolicy): Leg | null {
  const { loot, onward, unknown } = aimsOf(view, policy);
  return firstLeg(view, [...onward, loot, unknown], "bold");
}

export type Explorer = (view: View, policy: FrontPolicy, plan: () => Leg | null) => Leg | null;

/** Keeps to a leg until it ends or is barred, or the loot or the way on changes. */
export function createExplorer(): Explorer {
  const guide = createGuide();
  let leg: Leg | null = null;
  let plannedFor = "";
  return (view, policy, plan) => {
    const { fallen, loot, onward, unknown } = aimsOf(view, policy);
    const situation = `${view.items.length} ${[...fallen, ...onward].map(({ to }) => to)}`;
    const aims = [...fallen, loot, ...onward, unknown].filter(({ to }) => to === leg?.to);
    const holds: Goals = (index) =>
      situation === plannedFor && aims.some(({ isGoal }) => isGoal(index));
    const route = guide(view, holds, () => {
      leg = plan();
      plannedFor = situation;
      return leg && [...leg.route];
    });
    return leg && { to: leg.to, route };
  };
}
