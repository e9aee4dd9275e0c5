import {
  boldLeg,
  createExplorer,
  createGuide,
  type FrontPolicy,
  hazardAt,
  isAt,
  type Leg,
  nextLeg,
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
function planExploring(view: View, policy: FrontPolicy): Leg | null {
  const safe = withoutHostileCamps(view);
  return (
    nextLeg(safe, policy) ?? boldLeg(safe, policy) ?? nextLeg(view, policy) ?? boldLeg(view, policy)
  );
}

/** Fetches the loot that Explore would fetch before a battle. */
export function createForager(): (view: View) => Command | null {
  const explorer = createExplorer();
  return (view) => {
    if (view.war.front?.stage !== "before") return null;
    const leg = explorer(view, "heed", () => nextLeg(withoutHostileCamps(view), "heed"));
    return leg?.to === "loot" ? press(view, leg.route) : null;
  };
}

/** It calls for the clash, and then looks for the fight in the middle. */
function keepToField(view: View, travel: Traveller): Command {
  const { front } = view.war;
  if (front?.stage === "before") return { type: "signal" };
  const isApart = front && stepsBetween(view.hero, front.centre) > 1;
  return (isApart && travel(view, front.centre)) || WAIT;
}

/** Goes where Explore leads and then takes the way on, or makes straight for that in a hurry. */
export function createWalker(
  chooseStairs?: (view: View) => Point | undefined,
): (view: View, hurries: boolean, policy: FrontPolicy) => Command {
  const explorer = createExplorer();
  const travel = createTraveller();
  let exploredDepth = 0;

  return (view, hurries, policy) => {
    const relic = view.items.find(({ kind }) => kind.type === "relic");
    const stairs = view.climbing ? view.stairsUp : view.stairsDown;
    // A great foe that has the relic may be rooted to its field, and so never come to the stairs.
    const { front } = view.war;
    const lacksRelic = !relic && stairs?.refusal?.reason === "needsRelic";
    if (lacksRelic && front?.stage === "after") return keepToField(view, travel);

    const exit = relic ?? chooseStairs?.(view) ?? stairs;
    // At sealed stairs it waits for their guardian.
    const isBarred = !relic && exit && stairs?.refusal && stepsBetween(view.hero, exit) === 1;
    const isSealed = stairs?.refusal?.reason === "sealed";
    const isDone =
      view.climbing || (!isSealed && (exploredDepth === view.depth || hurries || isPursued(view)));
    const leave = (): Command | null =>
      keepOneOath(view) ?? (exit && !isBarred ? travel(view, exit) : null);
    const onward = isDone && leave();
    if (onward) return onward;
    const leg = explorer(view, policy, () => planExploring(view, policy));
    if (leg?.to === "field") return press(view, leg.route) ?? keepToField(view, travel);
    const step = leg && leg.to !== "stairs" ? press(view, leg.route) : null;
    if (step) return step;
    if (!isSealed) exploredDepth = view.depth;
    return leave() ?? WAIT;
  };
}
