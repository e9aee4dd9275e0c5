/** What a creature is about to do, and to whom. */

import type { CreaturePlan, CreatureView, NextAction, Who } from "../../engine";
import { nameGroup } from "../clauses";
import { intentName } from "../words";

/** These say all that there is to say. */
const INERT: readonly CreatureView["intent"][] = ["asleep", "stunned"];

const DOINGS = {
  notice: "about to notice you",
  approach: "closes in",
  move: "moves",
  stay: "stays put",
  recover: "cannot act yet",
};

function describeAction(
  { kind: monster }: CreatureView,
  action: NextAction,
  quarry: Who | null,
): string {
  if (action.kind === "announce") return `readies ${action.ability.name}`;
  if (action.kind !== "attack") return DOINGS[action.kind];
  const { ability, target, damage } = action;
  const other = target && target.id !== quarry?.id ? nameGroup([target]) : null;
  const deed = ability
    ? [`uses ${ability.name}`, other && `on ${other}`]
    : [monster.fighter === "melee" ? monster.verb : "attacks", other];
  return [...deed, damage > 0 && `for ${damage}`].filter(Boolean).join(" ");
}

/** "after you, bites for 16". */
export function describePlan(creature: CreatureView, plan: CreaturePlan | undefined): string {
  const state = intentName(creature.intent);
  if (!plan || INERT.includes(creature.intent)) return state;
  const { quarry, action } = plan;
  if (action.kind === "notice") return DOINGS.notice;
  const isWaiting = action.kind === "stay" || action.kind === "recover";
  const isIdle = !quarry && (isWaiting || action.kind === "move");
  if (isIdle || (creature.intent === "fleeing" && action.kind !== "attack")) return state;
  const doing =
    creature.intent === "windingUp" && isWaiting ? state : describeAction(creature, action, quarry);
  return `${quarry ? `after ${nameGroup([quarry])}` : state}, ${doing}`;
}

/** The same in two or three words, for a phone: "hits you 16". */
export function summarisePlan(creature: CreatureView, plan: CreaturePlan | undefined): string {
  const state = intentName(creature.intent);
  if (!plan || INERT.includes(creature.intent)) return state;
  const { quarry, action, damageToHero } = plan;
  const short = (who: Who): string =>
    who.side === "hero" ? "you" : (who.name.split(" ").at(-1) ?? "");
  if (damageToHero > 0) return `hits you ${damageToHero}`;
  if (action.kind === "attack" && action.target && action.damage > 0)
    return `hits ${short(action.target)}`;
  if (action.kind === "announce") return `readies ${action.ability.name}`;
  if (action.kind === "attack" && action.ability) return action.ability.name;
  if (action.kind === "notice") return "noticing you";
  const isPlain = creature.intent !== "fleeing" && creature.intent !== "windingUp";
  return quarry && isPlain ? `after ${short(quarry)}` : state;
}

/** Null where there is none. */
export function dangerText(danger: number, health: number): string | null {
  if (danger === 0) return null;
  return danger >= health
    ? "You can die if you stay here."
    : `You can lose up to ${danger} health if you stay here.`;
}
