/** What one press of Attack does. */

import type { Command, CreatureView, Preview, View } from "../engine";
import { HERO_ID } from "../engine";
import { indexOf, pointOf, samePoint, stepsBetween } from "../grid/point";
import { type Advice, stepTowards } from "./automation";
import { isEncamped } from "./camps";
import { hazardAt } from "./hazards";
import { strikesFriend } from "./risks";
import { routeTo } from "./routes";
import { burstsOnDeath, foesInView, propsToBreak } from "./targets";
import { hasTimeToSpare, stepClear, threatsOn } from "./threats";

export type AttackChoice = Advice & { readonly target: CreatureView | null };

/** A foe that is coming from further off is no reason to leave another half beaten. */
const NEAR_STEPS = 4;

function isBestLeftAlone(view: View, foe: CreatureView): boolean {
  const wouldBeRaided = isEncamped(view, foe) && foe.quarry !== HERO_ID;
  return foe.intent === "asleep" || burstsOnDeath(foe) || wouldBeRaided;
}

/** Highest for one that is hurting the hero, then one that is coming to, then one that is astir. */
function urgency(view: View, foe: CreatureView): number {
  if (foe.quarry !== HERO_ID) return foe.quarry === null ? 0 : 1;
  const isHeld = foe.intent === "stunned" || foe.intent === "fleeing";
  const reaches =
    stepsBetween(view.hero, foe) === 1 ||
    foe.kind.fighter === "ranged" ||
    foe.intent === "windingUp";
  if (reaches && !isHeld) return 3;
  return stepsBetween(view.hero, foe) <= NEAR_STEPS ? 2 : 1;
}

/** The sort is stable, so of two alike the nearer stays first. */
function mostUrgentFirst(view: View, foes: readonly CreatureView[]): CreatureView[] {
  const blows = (foe: CreatureView): number =>
    Math.ceil(foe.health / Math.max(1, foe.damageFromHero));
  return foes.toSorted((a, b) => urgency(view, b) - urgency(view, a) || blows(a) - blows(b));
}

/** A step up to such a foe only offers it the next blow, and it is gone again. */
function dartsInAndOut({ hero }: View, foe: CreatureView): boolean {
  return (
    foe.kind.tactics === "hitAndRun" && foe.intent === "hunting" && stepsBetween(hero, foe) === 2
  );
}

/** A swimmer's blows are feeble, so Attack keeps to dry land unless the hero is already out of it. */
function overLand(view: View): View {
  const isSwimming = view.terrain[indexOf(view, view.hero)] === "deepWater";
  if (isSwimming || !view.terrain.includes("deepWater")) return view;
  return { ...view, terrain: view.terrain.map((each) => (each === "deepWater" ? "wall" : each)) };
}

function engage(
  view: View,
  foes: readonly CreatureView[],
  preview: (command: Command) => Preview,
): AttackChoice | null {
  let careless: AttackChoice | null = null;
  for (const target of mostUrgentFirst(view, foes)) {
    const command: Command = { type: "attack", target: pointOf(target) };
    const outcome = preview(command);
    if (!outcome.ok) continue;
    if (!strikesFriend(outcome)) return { command, target };
    careless ??= { command, target };
  }
  if (careless) return careless;
  // On foot the nearer of two as urgent comes first, however weak the other.
  for (const target of foes.toSorted((a, b) => urgency(view, b) - urgency(view, a))) {
    const next = routeTo(overLand(view), target)?.[0];
    if (!next) continue;
    const waits = dartsInAndOut(view, target) && !hazardAt(view, view.hero);
    return waits ? { command: { type: "wait" }, target } : { ...stepTowards(view, next), target };
  }
  return null;
}

/** A blow that kills or stops everyone whose announced attack the hero stands in. */
function forestall(
  view: View,
  foes: readonly CreatureView[],
  preview: (command: Command) => Preview,
): AttackChoice | null {
  const attackers = threatsOn(view, view.hero).map(({ by }) => by);
  for (const target of foes.filter(({ id }) => attackers.includes(id))) {
    const command: Command = { type: "attack", target: pointOf(target) };
    const outcome = preview(command);
    const stopped = (outcome.ok ? outcome.events : []).flatMap((event) =>
      event.type === "died" || event.type === "interrupted" ? event.who.id : [],
    );
    if (attackers.every((id) => stopped.includes(id))) return { command, target };
  }
  return null;
}

/** With no foe left to fight: a blow at the gate or the store that the hero's side must break, or a step towards it. */
function assailGoal(view: View, preview: (command: Command) => Preview): Advice | null {
  const [prop] = propsToBreak(view);
  if (!prop) return null;
  const command: Command = { type: "attack", target: pointOf(prop) };
  const warning = stepClear(view);
  if (warning) return { stop: warning };
  const outcome = preview(command);
  // A store bursts when it breaks, and the blow that does that must be the player's own.
  if (outcome.ok)
    return outcome.hits.some(({ who, damage }) => who.side !== "prop" && damage > 0)
      ? null
      : { command };
  const next = routeTo(overLand(view), prop)?.[0];
  return next ? stepTowards(view, next) : null;
}

/**
 * A blow or a shot at the most urgent foe in reach, or else one safe step towards the most urgent.
 * It never spends the turn that the hero needs to walk out of an announced attack.
 */
export function chooseAttack(view: View, preview: (command: Command) => Preview): AttackChoice {
  const all = foesInView(view);
  const fair = all.filter((foe) => !isBestLeftAlone(view, foe));
  const awake = all.filter(({ intent }) => intent !== "asleep");
  const foes = [fair, awake].find((group) => group.length > 0) ?? all;
  const [target] = mostUrgentFirst(view, foes);
  if (!target)
    return { ...(assailGoal(view, preview) ?? { stop: { reason: "noFoe" } }), target: null };
  const inTheWay = (): CreatureView[] => {
    const route = routeTo(view, target, "bold") ?? [];
    return all.filter((foe) => foe !== target && route.some((step) => samePoint(step, foe)));
  };
  const choice = engage(view, foes, preview) ?? engage(view, inTheWay(), preview);
  const warning = stepClear(view);
  const isLeaving = choice && "command" in choice && choice.command.type === "move";
  if (choice && (!warning || isLeaving)) return choice;
  // If there is a way after all, it is the one that `overLand` rules out.
  if (!warning)
    return { stop: { reason: routeTo(view, target) ? "deepWater" : "noRoute" }, target };
  const freeBlow = warning.route === null || hasTimeToSpare(view) ? choice : null;
  return forestall(view, all, preview) ?? freeBlow ?? { stop: warning, target };
}
