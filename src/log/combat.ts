/** The wording of actions, wounds, healing and conditions. */

import type { ConditionKind, GameEvent, Means, Who } from "../engine";
import {
  agree,
  areAlike,
  type Clause,
  clause,
  type Draft,
  isBoss,
  isHero,
  nameGroup,
} from "./clauses";
import { CONDITION_TEXT } from "./describe/glossary";
import { line, type Tone } from "./lines";
import { a, capitalise, conditionName, the } from "./words";

export type EventOf<Type> = GameEvent & { readonly type: Type };

const HELPFUL: readonly ConditionKind[] = ["hasted", "hidden", "shielded", "empowered", "parrying"];
/** Their names do not tell what they do. */
const EXPLAINED: readonly ConditionKind[] = ["shielded", "empowered", "weakened", "exposed"];
const LINGERING: readonly Means["kind"][] = ["fire", "gas", "burning", "poison"];

/** Returns null for a plain attack, which the wound describes. */
export function describeAction({ who, action }: EventOf<"acted">): Draft | null {
  switch (action.kind) {
    case "attack":
    case "shoot":
      return null;
    case "ability":
      return line(agree([who], `${action.verb}.`));
    case "cast":
      return clause(who, `casts ${action.what.name}.`, "plain");
    default:
      return clause(who, `${action.kind}s ${a(action.what.name)}.`, "plain");
  }
}

/** Whom `by` acts on: "another rat", where "the rat bites the rat" would read as itself. */
function nameTargets(group: readonly Who[], by: Who | null): string {
  const [only] = group;
  const isTwin = by && only && group.length === 1 && areAlike(by, only);
  return isTwin ? `another ${only.name}` : nameGroup(group);
}

/** Thorns and counters, as against a burst that follows a kill. */
function answersBlow(event: EventOf<"damaged">, events: readonly GameEvent[]): boolean {
  const { who, by } = event;
  return events
    .slice(0, events.indexOf(event))
    .some(
      (other) => other.type === "damaged" && other.by?.id === who.id && other.who.id === by?.id,
    );
}

/** "Fangs hit", but "marsh gas hits" and "a fan of knives hits". */
function hits(name: string): string {
  const [noun = ""] = name.split(" of ");
  return /(?<!s|ga)s$/.test(noun) ? "hit" : "hits";
}

/** The subject and verb of a wound: "The rat bites", "Your fireball hits". */
function cause(event: EventOf<"damaged">, events: readonly GameEvent[]): string {
  const { means, by } = event;
  switch (means.kind) {
    case "weapon":
      return by ? agree([by], means.verb) : `Something ${means.verb}`;
    case "spell":
    case "ability":
    case "thrown":
      if (isHero(by)) return `Your ${means.name} ${hits(means.name)}`;
      return `${capitalise(by ? `${nameGroup([by])}'s ${means.name}` : the(means.name))} ${hits(means.name)}`;
    case "trap":
    case "remains":
      return `${capitalise(the(means.name))} ${hits(means.name)}`;
    case "reaction":
      if (!by) return "A blast hits";
      return agree([by], answersBlow(event, events) ? "strikes back at" : "wounds");
    case "collision":
      return "The impact batters";
    case "fire":
    case "burning":
      return "Fire burns";
    case "gas":
      return "Gas chokes";
    case "poison":
      return "Poison hurts";
  }
}

function each(amount: number, group: readonly Who[]): string {
  return `${amount}${group.length > 1 ? " each" : ""}`;
}

function woundTone({ who, by, healthLeft }: EventOf<"damaged">): Tone {
  if (isHero(who)) return "hurt";
  if (healthLeft > 0 || who.side === "prop") return isHero(by) ? "plain" : "quiet";
  if (who.side === "ally") return "warning";
  return isHero(by) ? "good" : "plain";
}

function outcome({ who, healthLeft, guarded }: EventOf<"damaged">, several: boolean): string {
  if (guarded && healthLeft > 0) return " (guarded)";
  if (healthLeft > 0 || isHero(who)) return "";
  if (who.side !== "prop" && the(who.name) === who.name) return ", a mortal blow";
  return `, ${who.side === "prop" ? "destroying" : "killing"} ${several ? "them" : "it"}`;
}

/** Fire and poison tick on strangers without a word, until they kill: the map shows the numbers. */
export function describeWound(
  event: EventOf<"damaged">,
  events: readonly GameEvent[],
): Draft | null {
  const { who, by, means, amount, element } = event;
  const isTick = LINGERING.includes(means.kind);
  const isOwnSide = isHero(who) || who.side === "ally";
  if (isTick && !isOwnSide && event.healthLeft > 0) return null;
  if (amount === 0) {
    const immunity = element === "physical" || event.guarded ? "unharmed" : `immune to ${element}`;
    return isTick ? null : clause(who, `is ${immunity}.`, isHero(by) ? "plain" : "quiet");
  }
  const say = (group: readonly Who[]): string => {
    const blow = `${cause(event, events)} ${nameTargets(group, by)}`;
    return `${blow} for ${each(amount, group)}${outcome(event, group.length > 1)}.`;
  };
  const tone = woundTone(event);
  return { who, tone, say, key: `${by?.id} ${tone} ${say([])} ${outcome(event, false)}` };
}

export function describeFall({ who, into, clings }: EventOf<"fell">): Clause {
  if (clings) return clause(who, `catches the edge of the ${into}.`, "warning");
  return clause(who, `plunges into the ${into}.`, who.side === "foe" ? "good" : "warning");
}

export function describeHealing({ who, by, amount }: EventOf<"healed">): Draft | null {
  if (amount === 0) return null;
  const tone = isHero(who) || isHero(by) ? "good" : "plain";
  if (!by || by.id === who.id) return clause(who, `recovers ${amount} health.`, tone);
  const say = (group: readonly Who[]): string =>
    `${agree([by], "heals")} ${nameTargets(group, by)} for ${each(amount, group)}.`;
  return { who, tone, say, key: `${by.id} heals ${amount}` };
}

export function describeCondition({ who, condition }: EventOf<"conditionBegan">): Clause | null {
  // It follows every knock-back, and shows in the list of creatures.
  if (condition === "braced") return null;
  if (condition === "exposed" && who.side === "foe")
    return clause(who, "is exposed: strike now!", "good");
  if (!isHero(who)) return clause(who, `is ${conditionName(condition)}.`, "plain");
  const ending = EXPLAINED.includes(condition) ? `: ${CONDITION_TEXT[condition]}` : ".";
  return clause(
    who,
    `is ${conditionName(condition)}${ending}`,
    HELPFUL.includes(condition) ? "good" : "hurt",
  );
}

/** Of others' conditions, only the ends that change what the hero should do are worth a line. */
export function describeRecovery({ who, condition }: EventOf<"conditionEnded">): Clause | null {
  if (isHero(who)) return clause(who, `is no longer ${conditionName(condition)}.`, "quiet");
  if (condition === "exposed")
    return clause(who, "is no longer exposed.", isBoss(who) ? "warning" : "plain");
  return condition === "charmed" ? clause(who, "shakes off the charm.", "warning") : null;
}
