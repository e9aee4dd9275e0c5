/** What an act would do to the hero's place in the war, said before it is done. */

import type { Forecast, WarChange } from "../../engine";
import { bandOf, type GameEvent } from "../../engine";
import { isHero, nameGroup } from "../clauses";
import type { EventOf } from "../combat";
import { capitalise, counted, the } from "../words";
import { signed, subject, titleOf, withSides } from "./names";
import { forgeLine } from "./road";

/** One sentence for each faction, however many deeds there are. */
export function favourChanges(events: readonly GameEvent[]): string[] {
  const changes = events.filter(
    (event): event is EventOf<"favourChanged"> => event.type === "favourChanged",
  );
  const latest = new Map(changes.map((event) => [event.faction.id, event]));
  return [...latest.values()].flatMap(({ faction, now }) => {
    const own = changes.filter((event) => event.faction.id === faction.id);
    const change = own.reduce((sum, event) => sum + event.change, 0);
    const band =
      bandOf(now) === bandOf(now - change) ? "" : `, ${change > 0 ? "up to" : "to"} ${bandOf(now)}`;
    return change === 0 ? [] : `Favour ${signed(change)} with ${titleOf(faction)}${band}.`;
  });
}

/** The last figure for each faction, in one sentence. */
function strengthChanges(events: readonly GameEvent[]): string[] {
  const changes = events.filter(
    (event): event is EventOf<"strengthChanged"> => event.type === "strengthChanged",
  );
  const latest = new Map(changes.map(({ faction, now }) => [faction.name, now]));
  const figures = [...latest].map(([name, now]) => `${name} ${now}`);
  return figures.length > 0 ? [`Strength: ${figures.join(", ")}.`] : [];
}

function resultOf({
  isPeace,
  winner,
  loser,
  front,
  backed,
  didShare,
  how,
}: EventOf<"frontEnded">): string {
  const result = isPeace
    ? `${subject(winner)} and ${titleOf(loser)} come to terms`
    : `${subject(winner)} beat ${titleOf(loser)} at ${the(front.name)}`;
  return backed && !didShare && how !== "left"
    ? `${result}, before your share is done.`
    : `${result}.`;
}

function consequenceOf(event: GameEvent, events: readonly GameEvent[]): string | null {
  switch (event.type) {
    case "expelled":
      return `${subject(event.faction)} cast you out.`;
    case "provoked": {
      const group = events.flatMap((other) => (other.type === "provoked" ? other.who : []));
      return `${capitalise(nameGroup(group))} would turn on you, comrades and all.`;
    }
    case "followerLeft":
      return `${capitalise(nameGroup([event.who]))} would ${event.who.side === "foe" ? "turn on" : "leave"} you.`;
    case "sideTaken":
      return `You would take the side of ${titleOf(event.faction)}.`;
    case "clashBegan":
      return "It would start the battle.";
    case "talksBegan":
      return "It would start the talks.";
    case "frontTurned":
      return withSides(event.text, event.holder, event.attacker);
    case "reserveCame":
      return `${subject(event.faction)} would send out ${event.count} of their reserve.`;
    case "frontEnded":
      return resultOf(event);
    case "contractBroken":
      return `It would break your contract with ${titleOf(event.faction)}${event.gold > 0 ? `, and lose its ${event.gold} gold` : ""}.`;
    case "contractKept":
      return `It would fulfil your contract${event.gold > 0 ? `, for ${event.gold} gold` : ""}.`;
    case "factionBroke":
      return `It would break ${titleOf(event.faction)} for good.`;
    case "yielded":
      return `${event.who.name} would yield.`;
    case "captiveLeft":
      return `${event.captain} would get away, without a verdict.`;
    case "companionLeft":
      return `${event.who.name} will not stand for it, and would leave you.`;
    case "wishGranted":
      return `${event.who.name} would have their wish.`;
    case "followerFell":
      return `${capitalise(nameGroup([event.who]))} would die.`;
    case "forgeTaken":
      return "The forge would be yours.";
    case "forgeChanged":
      return forgeLine(event);
    case "feudBegan":
      return "It would start a feud.";
    case "warEnded":
      return `The war would end as “${event.ending.name}”.`;
    case "endingChanged":
      return `The ending would become “${event.ending.name}”.`;
    default:
      return null;
  }
}

/** Favour comes first, since a small card shows only its first lines. */
export function warConsequences(events: readonly GameEvent[]): string[] {
  const others = events.flatMap((event) => consequenceOf(event, events) ?? []);
  return [...new Set([...favourChanges(events), ...others, ...strengthChanges(events)])];
}

function whenOf(turns: number): string {
  if (turns === 0) return "";
  return turns === 1 ? "If nobody moves: " : `In ${counted(turns, "turn")}, if nobody moves: `;
}

export function describeWarChanges(changes: readonly WarChange[]): string[] {
  return [...new Set(changes.map(({ turns }) => turns))].flatMap((turns) => {
    const events = changes.filter((change) => change.turns === turns).map(({ event }) => event);
    return warConsequences(events).map((text) => whenOf(turns) + text);
  });
}

export function consequences(forecast: Forecast): string[] {
  if (!forecast.ok) return [];
  const isUncovered = forecast.events.some(
    (event) => event.type === "conditionEnded" && event.condition === "hidden" && isHero(event.who),
  );
  return [
    ...describeWarChanges(forecast.war),
    ...(isUncovered ? ["You would no longer be hidden."] : []),
  ];
}
