/** Which of the player's own steps and blows are worth a question first. */
import type { GameEvent, WarChange } from "../engine";
import {
  type Command,
  type ConsumableGroup,
  HERO_ID,
  type HeroView,
  type Hit,
  type LaterHarm,
  type LongOutcome,
  type PropView,
  type View,
} from "../engine";
import { type Point, samePoint, stepFrom } from "../grid/point";
import { type Hazard, hazardAt, hazardUnderfoot } from "./hazards";

export type Risk =
  | { readonly kind: "death" | "slowDeath" | "offence" | "desertion" | "peril" }
  /** Attack would carry the fight to `name`, in a camp, before the armies have met. */
  | { readonly kind: "raid"; readonly name: string }
  | { readonly kind: "hazard"; readonly hazard: Hazard; readonly at: Point }
  /** Unless it `isAimedAt`, the prop breaks by the way, as in a sweep or a blast. */
  | { readonly kind: "backfire"; readonly prop: PropView; readonly isAimedAt: boolean }
  /** The blow would land on something that the hero's side must keep. */
  | { readonly kind: "ownGoal"; readonly name: string };

const COSTS: readonly GameEvent["type"][] = [
  "companionLeft",
  "followerFell",
  "provoked",
  "expelled",
  "followerLeft",
  "sideTaken",
  "clashBegan",
  "talksBegan",
  "frontTurned",
  "contractBroken",
  "factionBroke",
  "endingChanged",
];

/** Whether the player might regret it. Winning before one's share is done loses the pay. */
export function isCost({ event }: WarChange): boolean {
  if (event.type === "favourChanged") return event.change < 0;
  if (event.type !== "frontEnded") return COSTS.includes(event.type);
  return (
    event.backed !== null &&
    (!event.didShare || (event.backed.id !== event.winner.id && !event.isPeace))
  );
}

export function isAboutFavour({ event }: WarChange): boolean {
  return event.type === "favourChanged";
}

/** A blow at a foe may cost favour too, but a question at every stroke would only be waved away. */
export function breaksPeace(change: WarChange): boolean {
  return isCost(change) && !isAboutFavour(change);
}

/** A shot that pierces or a blow that sweeps may catch someone who is no foe. */
export function strikesFriend({ hits }: { readonly hits: readonly Hit[] }): boolean {
  return hits.some(
    ({ who, impact }) => impact > 0 && (who.side === "ally" || who.side === "neutral"),
  );
}

function isHerosDeath({ who, lethal }: Hit | LaterHarm): boolean {
  return who.id === HERO_ID && lethal;
}

export function killsHero({ hits }: LongOutcome): boolean {
  return hits.some(isHerosDeath);
}

/** What is asked about even when the command has been aimed and confirmed, or is one step of a walk. */
export function graveRiskOf(outcome: LongOutcome): Risk | null {
  if (killsHero(outcome)) return { kind: "death" };
  if (outcome.later.some(isHerosDeath)) return { kind: "slowDeath" };
  const deserts = outcome.war.some(
    ({ event }) => event.type === "favourChanged" && event.reason.kind === "deserted",
  );
  const losesSomebody = outcome.war.some(
    ({ event, turns }) =>
      turns === 0 && (event.type === "followerFell" || event.type === "captiveLeft"),
  );
  if (losesSomebody) return { kind: "offence" };
  return deserts ? { kind: "desertion" } : null;
}

/** The hazard that a command would take the hero into. */
export function hazardEntered(view: View, command: Command): { hazard: Hazard; at: Point } | null {
  if (command.type !== "move") return null;
  const at = stepFrom(view.hero, command.direction);
  const foes = view.creatures.filter(({ side }) => side === "foe");
  const staysPut =
    [...foes, ...view.props].some((thing) => samePoint(thing, at)) ||
    view.hero.conditions.some(({ kind }) => kind === "webbed");
  const hazard = staysPut ? null : hazardAt(view, at);
  return hazard && { hazard, at };
}

/** Someone already in gas or webs is on their way through, and is not asked at every step. */
export function isWadingOn(view: View, { kind }: Hazard, lastEntered: Hazard | null): boolean {
  // A web tears as it is entered, so only memory tells that the hero stands in a field of them.
  const here = [
    hazardAt(view, view.hero),
    hazardUnderfoot(view),
    lastEntered?.kind === "web" ? lastEntered : null,
  ];
  return kind !== "trap" && here.some((each) => each?.kind === kind);
}

function aimsAt({ hero }: View, command: Command, tile: Point): boolean {
  if (command.type === "move") return samePoint(stepFrom(hero, command.direction), tile);
  return command.type === "attack" && samePoint(command.target, tile);
}

function backfiringProp(view: View, { hits, later }: LongOutcome): PropView | undefined {
  const harmsOwnSide =
    later.some(({ who }) => who.side === "hero" || who.side === "ally") ||
    hits.some(({ who, damage }) => damage > 0 && (who.side === "hero" || who.side === "ally"));
  const breaks = (prop: PropView): boolean =>
    hits.some(({ who, lethal }) => who.id === prop.id && lethal);
  return harmsOwnSide ? view.props.find(breaks) : undefined;
}

function ownGoalOf({ war: { front } }: View, { hits }: LongOutcome): Risk | null {
  const hit = hits.find(({ who, impact }) => impact > 0 && front?.ownProps.includes(who.id));
  return hit ? { kind: "ownGoal", name: hit.who.name } : null;
}

/** `lastEntered` is the hazard that the hero's last step went into, if it went into one. */
export function riskOf(
  view: View,
  command: Command,
  outcome: LongOutcome,
  lastEntered: Hazard | null,
): Risk | null {
  const entered = hazardEntered(view, command);
  if (entered && !isWadingOn(view, entered.hazard, lastEntered))
    return { kind: "hazard", ...entered };
  const prop = backfiringProp(view, outcome);
  if (prop) return { kind: "backfire", prop, isAimedAt: aimsAt(view, command, prop) };

  const offends =
    outcome.war.some(breaksPeace) || (outcome.war.some(isCost) && strikesFriend(outcome));
  return graveRiskOf(outcome) ?? (offends ? { kind: "offence" } : ownGoalOf(view, outcome));
}

export function potionsOf({ pack }: HeroView, group: ConsumableGroup): number {
  return pack
    .filter(({ kind }) => kind.type === "consumable" && kind.group === group)
    .reduce((sum, { count }) => sum + count, 0);
}
