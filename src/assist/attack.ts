/** What one press of Attack does. */
import type { Command, CreatureView, Preview, View } from "../engine";
import { HERO_ID } from "../engine";
import { pointOf, samePoint, stepsBetween } from "../grid/point";
import { type Advice, stepTowards } from "./automation";
import { routeTo } from "./routes";
import { burstsOnDeath, foesInView } from "./targets";
import { isRouted, stepClear, threatsOn } from "./threats";

export type AttackChoice = Advice & { readonly target: CreatureView | null };

function isBestLeftAlone(foe: CreatureView): boolean {
  return foe.intent === "asleep" || burstsOnDeath(foe);
}

/** Highest for one that is hurting the hero, then one that is coming to, then one that is astir. */
function urgency(view: View, foe: CreatureView): number {
  if (foe.quarry !== HERO_ID) return foe.quarry === null ? 0 : 1;
  const isHeld = foe.intent === "stunned" || foe.intent === "fleeing";
  const reaches =
    stepsBetween(view.hero, foe) === 1 ||
    foe.kind.fighter === "ranged" ||
    foe.intent === "windingUp";
  return reaches && !isHeld ? 3 : 2;
}

/** The sort is stable, so of two alike the nearer stays first. */
function mostUrgentFirst(view: View, foes: readonly CreatureView[]): CreatureView[] {
  const fallsNow = (foe: CreatureView): number => Number(foe.damageFromHero >= foe.health);
  return foes.toSorted((a, b) => urgency(view, b) - urgency(view, a) || fallsNow(b) - fallsNow(a));
}

function engage(
  view: View,
  foes: readonly CreatureView[],
  preview: (command: Command) => Preview,
): AttackChoice | null {
  for (const target of mostUrgentFirst(view, foes)) {
    const command: Command = { type: "attack", target: pointOf(target) };
    if (preview(command).ok) return { command, target };
  }
  // On foot the nearer of two as urgent comes first, however weak the other.
  for (const target of foes.toSorted((a, b) => urgency(view, b) - urgency(view, a))) {
    const next = routeTo(view, target)?.[0];
    if (next) return { ...stepTowards(view, next), target };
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

/**
 * A blow or a shot at the most urgent foe in reach, or else one safe step towards the most urgent.
 * It never spends a turn inside an announced attack that the hero could still walk out of.
 */
export function chooseAttack(view: View, preview: (command: Command) => Preview): AttackChoice {
  // The routed are not worth a chase.
  const all = foesInView(view).filter(
    (foe) => !isRouted(view, foe) || stepsBetween(view.hero, foe) === 1,
  );
  const fair = all.filter((foe) => !isBestLeftAlone(foe));
  const awake = all.filter(({ intent }) => intent !== "asleep");
  const foes = [fair, awake].find((group) => group.length > 0) ?? all;
  const [target] = mostUrgentFirst(view, foes);
  if (!target) return { stop: { reason: "noFoe" }, target: null };
  const inTheWay = (): CreatureView[] => {
    const route = routeTo(view, target, "bold") ?? [];
    return all.filter((foe) => foe !== target && route.some((step) => samePoint(step, foe)));
  };
  const choice = engage(view, foes, preview) ?? engage(view, inTheWay(), preview);
  const warning = stepClear(view);
  const isLeaving = choice && "command" in choice && choice.command.type === "move";
  if (!warning || isLeaving) return choice ?? { stop: { reason: "noRoute" }, target };
  const lastBlow = warning.to === null ? choice : null;
  return forestall(view, all, preview) ?? lastBlow ?? { stop: warning, target };
}
