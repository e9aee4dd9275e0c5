/** The war's news, one event to a sentence or two. */

import { bandOf, type GameEvent, type WarEvent } from "../../engine";
import { clause, type Draft, nameGroup } from "../clauses";
import type { EventOf } from "../combat";
import { type LogLine, line } from "../lines";
import { capitalise, counted, listOf, the } from "../words";
import { endingText } from "./ending";
import { reasonFor } from "./facts";
import { signed, subject, titleOf, withSides } from "./names";
import { forgeLine } from "./road";

type Change = EventOf<"favourChanged" | "strengthChanged">;

const EARNED = {
  prize: "Your share of the prize is",
  contract: "Your contract is kept, and pays",
  chest: "The war chest holds",
  feud: "The feud earns you",
  defeat: "The lost battle earns you",
  ransom: "The ransom is",
};

const BETRAYALS = {
  banner: "You fell your own side's banner",
  captain: "You turn on your own side's captain",
  gate: "You open the gate",
};

function describeOutcome(event: EventOf<"frontEnded">): LogLine {
  const { how, winner, loser, backed } = event;
  const front = the(event.front.name);
  const isAway = how === "left" || how === "passedUp";
  const where = how === "left" ? "Behind you" : "By the other stairs";
  if (event.isPeace) {
    const terms = `${titleOf(winner)} and ${titleOf(loser)} come to terms.`;
    return line(isAway ? `${where}, ${terms}` : capitalise(terms), "story");
  }
  if (isAway)
    return line(`${where}, ${titleOf(winner)} beat ${titleOf(loser)} at ${front}.`, "story");
  const wins = `${subject(winner)} win at ${front}`;
  const upset = winner.id === event.favourite.id ? "" : ", against the odds";
  const idle =
    backed?.id === winner.id && !event.didShare ? " You did too little for a share." : "";
  const rout = `${subject(loser)} ${how === "rout" ? "break and run" : "quit the field"}. `;
  return line(`${rout}${wins}${upset}.${idle}`, backed?.id === loser.id ? "warning" : "story");
}

/** All that one action does to a faction's favour is one line, where the last of it happens. */
function describeFavour(event: Change, events: readonly GameEvent[]): LogLine | null {
  const { faction, now } = event;
  const alike = events.filter(
    (other): other is Change => other.type === "favourChanged" && other.faction.id === faction.id,
  );
  if (alike.at(-1) !== event) return null;
  const change = alike.reduce((sum, each) => sum + each.change, 0);
  const band = bandOf(now) === bandOf(now - change) ? "" : `, now ${bandOf(now)}`;
  const reasons = listOf(alike.map(({ reason }) => reasonFor(reason)));
  return line(
    `Favour ${change === 0 ? "unchanged" : signed(change)} with ${titleOf(faction)}${band}: ${reasons}.`,
    change > 0 ? "good" : "warning",
  );
}

/** The point that a front moves is told in one line, after the news that is its reason. */
function describeStrength(event: Change, events: readonly GameEvent[]): LogLine | null {
  const { faction, change, now, reason } = event;
  if (!isResultOfFront(event)) {
    return line(
      `${subject(faction)} ${change > 0 ? "rise" : "fall"} to strength ${now}: ${reasonFor(reason)}.`,
    );
  }
  const alike = events
    .filter((other): other is EventOf<"strengthChanged"> => other.type === "strengthChanged")
    .filter(isResultOfFront);
  if (alike.at(-1) !== event) return null;
  const latest = new Map(alike.map((each) => [each.faction.name, each.now]));
  const figures = [...latest].map(([name, strength]) => `${name} ${strength}`);
  return line(`Strength is now: ${figures.join(", ")}.`, "quiet");
}

function isResultOfFront({ reason }: Change): boolean {
  return reason.kind === "victory" || reason.kind === "defeat" || reason.kind === "peace";
}

/** "60 gold, 40 experience and a pick from the prize". */
export function wages(pay: { gold: number; experience: number; picks?: number }): string {
  const { gold, experience, picks = 0 } = pay;
  const parts = [
    gold > 0 && `${gold} gold`,
    experience > 0 && `${experience} experience`,
    picks > 0 && `${picks === 1 ? "a pick" : counted(picks, "pick")} from the prize`,
  ];
  return listOf(parts.filter((part) => part !== false)) || "nothing";
}

function describeOrder({ order, whom }: EventOf<"ordered">): LogLine {
  const names = nameGroup(whom);
  if (order === "dismiss") return line(`You dismiss ${names}.`);
  return line(`You tell ${names} to ${order === "hold" ? "hold here" : "follow you"}.`);
}

/** `events` is the whole action. */
export function describeWarEvent(event: WarEvent, events: readonly GameEvent[]): Draft | null {
  switch (event.type) {
    case "frontAnnounced": {
      const sign = withSides(event.sign, event.holder, event.attacker);
      return line(`${sign} It begins in ${counted(event.turns, "turn")}.`, "story");
    }
    case "frontLooms":
      return line(
        `The front begins in ${counted(event.turns, "turn")}: time to head for the field.`,
        "warning",
      );
    case "clashBegan":
      return line(`Horns sound at ${the(event.front.name)}, and the armies march.`, "story");
    case "talksBegan":
      return line("The two sides sit down to talk.", "story");
    case "twistLooms":
    case "frontTurned":
      return line(withSides(event.text, event.holder, event.attacker), "warning");
    case "prepared":
      return line(
        `You pay ${event.price} gold to ${event.preparation.name}. The horn sounds in ${counted(event.turns, "turn")}.`,
      );
    case "moveSpoiled":
      return event.by === "stone"
        ? line(`Your stone spoils ${the(event.who.name)}'s move.`, "good")
        : line(`You spoil the move, and ${titleOf(event.faction)} reel, stunned.`, "good");
    case "reserveGrew":
      return line(
        `${capitalise(titleOf(event.faction))} land their move, and gain ${event.count} more in reserve.`,
        "warning",
      );
    case "timeRunsOut":
      return line(`The battle ends in ${counted(event.turns, "turn")}.`, "warning");
    case "reserveCame":
      return line(
        `${subject(event.faction)} send out their reserve: ${counted(event.count, "fresh fighter")}.`,
        "warning",
      );
    case "leverFound":
      return line(event.text, "good");
    case "preparationSprung":
      return line(event.news, "story");
    case "frontEnded":
      return describeOutcome(event);
    case "sideTaken":
      return line(`You take the side of ${titleOf(event.faction)}.`, "story");
    case "shareDone":
      return line(`You have done your share for ${titleOf(event.faction)}.`, "good");
    case "joined":
      return line(`You swear to ${titleOf(event.faction)}.`, "story");
    case "left":
      return line(`You give back your oath to ${titleOf(event.faction)}.`, "story");
    case "expelled":
      return line(`${subject(event.faction)} cast you out!`, "warning");
    case "contractAccepted":
      return line(`You take a contract: ${event.contract.name}.`);
    case "contractKept":
      // Its pay tells of it, where there is any.
      return event.gold > 0 ? null : line("Your contract is kept.", "good");
    case "contractBroken":
      return line(`Your contract with ${titleOf(event.faction)} is broken.`, "warning");
    case "favourChanged":
      return describeFavour(event, events);
    case "strengthChanged":
      return describeStrength(event, events);
    case "yielded":
      return clause(event.who, "yields to you.", "story");
    case "verdictGiven":
      return line(`You ${event.verdict} ${event.captain}.`, "story");
    case "companionJoined": {
      const { name, wish, objection } = event.companion;
      return line(
        `${name} joins you, and wants ${wish.text}, but will not stand for ${objection.text}.`,
        "story",
      );
    }
    case "companionDown":
      return line(`${event.who.name} is down! Step up and raise them.`, "warning");
    case "companionRaised":
      return line(`${event.who.name} gets up.`, "good");
    case "companionLeft":
      return line(`${event.who.name} leaves you: “${event.words}”`, "warning");
    case "wishGranted":
      return line(
        `${event.who.name} has their wish, and fights as an elite from now on: “${event.words}”`,
        "story",
      );
    case "debtPaid":
      return line(`${event.captain} owes you a life, and has come to pay it.`, "story");
    case "stoodAlone":
      return line("You stand alone, against both sides.", "story");
    case "forgeTaken":
      return line("Both armies quit the forge, and leave it to you.", "story");
    case "forgeChanged":
      return line(forgeLine(event), "story");
    case "followerLeft":
      return clause(
        event.who,
        event.who.side === "foe" ? "turns on you!" : "no longer follows you.",
        "warning",
      );
    case "captiveLeft":
      return line(`${event.captain} gets away.`, "story");
    case "gotAway":
      return clause(event.who, "is badly hurt, and leaves the field.", "story");
    case "provoked":
      return clause(event.who, "turns on you!", "warning");
    case "feudBegan":
      return clause(event.who, `turns on ${nameGroup([event.against])}: a feud!`, "story");
    case "paid":
      return line(`${EARNED[event.from]} ${wages(event)}.`, "good");
    case "lockBroken":
      return event.locksLeft > 0
        ? line(`You break a lock: ${event.locksLeft} to go.`)
        : line(`You break open the war chest of ${titleOf(event.faction)}.`, "story");
    case "amendsPaid":
      return line(`You send ${titleOf(event.faction)} ${event.price} gold in blood money.`);
    case "betrayalOffered":
      return line(
        `A secret offer from ${titleOf(event.from)}: betray ${titleOf(event.against)}, and win ${the(event.trophy.name)}.`,
        "story",
      );
    case "betrayed":
      return line(
        `${BETRAYALS[event.act]}, and sell ${titleOf(event.faction)} to ${titleOf(event.to)} for ${the(event.trophy.name)}. ${event.captain} will hunt you.`,
        "story",
      );
    case "captainFell":
      // A verdict tells of it.
      return events.some(({ type }) => type === "verdictGiven")
        ? null
        : line(`${event.name} has fallen.`, "story");
    case "captainSucceeded":
      return line(`${event.name} now leads ${titleOf(event.faction)}.`, "story");
    case "hunterNear":
      return line(`${event.captain} is on your trail.`, "warning");
    case "hunterCame":
      return line(`${event.captain} has come for you!`, "warning");
    case "forgeStormed":
      return line(
        `${event.captain} storms the forge for ${titleOf(event.faction)}, as your ${event.friendly ? "friend" : "foe"}!`,
        event.friendly ? "story" : "warning",
      );
    case "factionBroke":
      return line(
        `${subject(event.faction)} are broken for good. ${subject(event.rival)} turn on ${titleOf(event.next)}.`,
        "story",
      );
    case "ordered":
      return describeOrder(event);
    case "warEnded":
      return line(`The war is over. ${endingText(event.ending)}`, "story");
    case "endingChanged":
      return null;
  }
}
