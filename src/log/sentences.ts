/** One event as one sentence. */

import { POTIONS } from "../content/items/potions";
import { GREAT_FOES } from "../content/war/great-foes";
import type { GameEvent, Named, Quest } from "../engine";
import { samePoint } from "../grid/point";
import { clause, type Draft, isBoss, isHero } from "./clauses";
import {
  describeAction,
  describeCondition,
  describeFall,
  describeHealing,
  describeRecovery,
  describeWound,
  type EventOf,
} from "./combat";
import { type LogLine, line } from "./lines";
import { potency } from "./potency";
import { describeWarEvent } from "./war/events";
import { a, capitalise, counted, goalOf, killerName, listOf, some, the, theTitle } from "./words";

const ENTRANCES = {
  entered: "comes onto the field.",
  summoned: "is summoned.",
  released: "bursts out.",
  raised: "rises from the dead.",
  split: "splits off.",
  recruited: "comes to your side.",
  conjured: "appears.",
};

const STANCES = {
  escort: "will see you out.",
  blockade: "will bar your way.",
};

function isSwap({ who, from }: EventOf<"moved">, events: readonly GameEvent[]): boolean {
  return events.some(
    (other) => other.type === "moved" && samePoint(other.who, from) && samePoint(other.from, who),
  );
}

function describeMove(event: EventOf<"moved">, events: readonly GameEvent[]): Draft | null {
  const { who, how, direction } = event;
  const heading = capitalise(direction);
  if (how === "push" || how === "pull") {
    const verb = how === "pull" ? "dragged" : "flung";
    return clause(who, `is ${verb} ${heading}.`, isHero(who) ? "hurt" : "quiet");
  }
  if (how === "teleport") {
    if (isSwap(event, events)) return clause(who, "changes places.", "plain");
    return clause(who, isHero(who) ? `lands to the ${heading}.` : "blinks away.", "plain");
  }
  if (!isHero(who)) return null;
  return how === "dash" ? line(`You dash ${heading}.`) : line(`You move ${heading}.`, "step");
}

const VICTORIES: Record<Quest, string> = {
  descent: "You reach the last staircase.",
  escape: "You carry the relic into daylight.",
  battle: "The battle is yours.",
};

function describeArrival({ depth, climbing, region, followers }: EventOf<"arrived">): LogLine {
  const company = followers > 0 ? ` with ${counted(followers, "ally")}` : "";
  const verb = climbing ? "climb to" : depth === 1 ? "enter" : "descend to";
  const place = region ? `: ${theTitle(region.name)}. ${region.text}` : ".";
  return line(`You ${verb} level ${depth}${company}${place}`, "story");
}

function describeRest({ from, health, mana }: EventOf<"recovered">): LogLine | null {
  const gains = [health > 0 ? [`${health} health`] : [], mana > 0 ? [`${mana} mana`] : []].flat();
  if (from !== "depth" || gains.length === 0) return null;
  return line(`Reaching a new depth restores ${listOf(gains)}.`, "good");
}

function describeFind(item: Named, count: number): LogLine {
  const potion = POTIONS.find(({ id }) => id === item.id);
  const strength = potion ? ` (${potency(potion)})` : "";
  return line(`You pick up ${some(count, item.name)}${strength}.`, "good");
}

function describeThreat(event: EventOf<"announced">): Draft {
  if (event.isArmyMove) {
    const advice = event.threatensHero ? ": spoil it, or get clear!" : ".";
    return clause(
      event.who,
      `calls for ${the(event.ability.name)}${advice}`,
      event.who.side === "foe" ? "warning" : "plain",
    );
  }
  const readies = `readies ${capitalise(event.ability.name)}`;
  if (!event.threatensHero) return clause(event.who, `${readies}.`, "plain");
  const advice = event.avoidable ? ": get clear!" : ", and you have no sure way clear.";
  return clause(event.who, readies + advice, "warning");
}

/** The first faction to take a stance speaks for all who share it. */
function describeStance(
  event: EventOf<"factionReacted">,
  events: readonly GameEvent[],
): LogLine | null {
  const { stance } = event;
  const reactions = events.filter((other) => other.type === "factionReacted");
  const alike = reactions.filter((other) => other.stance === stance);
  if (alike[0] !== event) return null;
  const factions = listOf(alike.map(({ faction }) => theTitle(faction.name)));
  return line(
    `${capitalise(factions)} ${STANCES[stance]}`,
    stance === "escort" ? "good" : "warning",
  );
}

/** The blow itself may be out of sight, or crowded out of the log. */
function describeUnsealing(events: readonly GameEvent[]): LogLine {
  const [foe] = events.flatMap((event) =>
    event.type === "died" && GREAT_FOES.some(({ id }) => id === event.who.kind) ? event.who : [],
  );
  // The stairs of the forge open with its battle, and have no seal.
  if (foe) return line(`${capitalise(the(foe.name))} is dead.`, "story");
  const [boss] = events.flatMap((event) =>
    event.type === "died" && isBoss(event.who) ? event.who : [],
  );
  const death = boss ? `${capitalise(the(boss.name))} is dead` : "The boss dies out of your sight";
  return line(`${death}, and the seal on the stairs breaks.`, "story");
}

/** Null for what the map and the panels show well enough. `events` is the whole action. */
export function describeEvent(event: GameEvent, events: readonly GameEvent[]): Draft | null {
  switch (event.type) {
    case "moved":
      return describeMove(event, events);
    case "waited":
      return line("You wait.", "step");
    case "struggled":
      return clause(event.who, "struggles to get free.", isHero(event.who) ? "plain" : "quiet");
    case "acted":
      return describeAction(event);
    case "burst":
      // Other bursts are told by what they do; these two leave a hazard that needs explaining.
      if (event.tint === "fire") return line("Fire bursts out.", "warning");
      return event.tint === "poison" ? line("Gas billows out.", "warning") : null;
    case "announced":
      return describeThreat(event);
    case "interrupted":
      return clause(event.who, "is interrupted.", event.who.side === "foe" ? "good" : "plain");
    case "damaged":
      return describeWound(event, events);
    case "healed":
      return describeHealing(event);
    case "manaChanged":
      if (event.amount < 0) return line(`You lose ${-event.amount} mana.`, "hurt");
      return event.amount > 0 ? line(`You recover ${event.amount} mana.`, "good") : null;
    case "recovered":
      return describeRest(event);
    case "died":
      return clause(event.who, event.who.side === "prop" ? "is destroyed." : "dies.", "plain");
    case "followerFell":
      return event.seen ? null : clause(event.who, "dies, out of your sight.", "warning");
    case "conditionBegan":
      return describeCondition(event);
    case "conditionEnded":
      return describeRecovery(event);
    case "noticed":
      return clause(event.who, "notices you.", "warning");
    case "unmasked":
      return clause(event.who, "drops its disguise!", "warning");
    case "fled":
      return clause(event.who, "flees.", "plain");
    case "appeared":
      return clause(event.who, ENTRANCES[event.how], "plain", a);
    case "fell":
      return describeFall(event);
    case "departed":
      return clause(event.who, "leaves.", "quiet");
    case "vanished":
      return clause(event.who, "vanishes.", "quiet");
    case "guardChanged":
      return event.guarded
        ? clause(event.who, "is guarded again.", "warning")
        : clause(event.who, "is unguarded: strike now!", "good");
    case "bossRoused":
      return line(event.advice, "warning");
    case "phaseBegan":
      return line(`${capitalise(the(event.who.name))}: “${event.cry}”`, "warning");
    case "stole":
      return clause(event.who, `steals ${some(event.count, event.item.name)}!`, "hurt");
    case "handedOver":
      return clause(event.who, `hands you ${some(event.count, event.item.name)}.`, "good");
    case "trapSpotted":
      return line(`You spot ${a(event.trap.name)}.`, "warning");
    case "trapLaid":
      return line(`${capitalise(a(event.trap.name))} is set.`);
    case "trapSprung":
      if (!event.who) return line(`${capitalise(a(event.trap.name))} goes off.`);
      return clause(
        event.who,
        `sets off ${a(event.trap.name)}!`,
        isHero(event.who) ? "hurt" : "plain",
      );
    case "caughtFire":
      // It can go on for many turns, and must crowd neither a fight nor a warning out of the log.
      return events.some(({ type }) => type === "damaged") ? null : line("Fire spreads.", "step");
    case "landmark":
      return line(event.text, "story");
    case "pickedUp":
      return describeFind(event.item, event.count);
    case "salvaged":
      return line(`You salvage the spare ${event.item.name} for ${event.gold} gold.`, "good");
    case "dropped":
      return line(`You drop ${some(event.count, event.item.name)}.`);
    case "equipped":
      return line(`You equip ${the(event.item.name)}.`);
    case "unequipped":
      return line(`You put away ${the(event.item.name)}.`);
    case "bought":
      return line(`You buy ${a(event.item.name)} for ${event.price} gold.`, "good");
    case "sold":
      return line(`You sell ${a(event.item.name)} for ${event.price} gold.`);
    case "goldBurnt":
      return line(`The spell burns ${event.gold} gold.`);
    case "pickFound":
      if (event.from === "coffer") return line("You open the coffer.", "good");
      return line(`A ${event.from === "boss" ? "trophy" : "prize"} is yours to choose.`, "good");
    case "trophyTaken":
      return line(`You take a trophy: ${the(event.trophy.name)}.`, "story");
    case "leftBehind":
      return line(`You have no room for ${the(event.item.name)}, and put it down.`, "warning");
    case "mastered":
      return line(`You have mastered ${the(event.item.name)}. ${event.text}`, "story");
    case "studied":
      return line(`You learn ${event.spell.name}.`, "good");
    case "taught":
      return line(
        `As a champion of ${theTitle(event.faction.name)}, you learn ${event.spell.name}.`,
        "story",
      );
    case "prayed":
      return line(event.price > 0 ? `You offer ${event.price} gold and pray.` : "You pray.");
    case "enchanted":
      return line(
        `For ${event.price} gold, your ${event.slot === "armour" ? "ward" : "weapon"} is now +${event.level}.`,
        "good",
      );
    case "mapRevealed":
      return line("The level's plan is revealed.", "good");
    case "levelledUp": {
      const spell = event.spell ? ` and learn ${event.spell.name}` : "";
      return line(`You are now a level ${event.level} hero${spell}!`, "story");
    }
    case "learned":
      return line(`You gain a talent: ${event.talent.name}.`, "good");
    case "hunted":
      return line(`${capitalise(the(event.name))} comes by the stairs behind you: run!`, "warning");
    case "dinRaised":
      return line("The din carries. Every wild thing on this level is coming for you.", "warning");
    case "pursuerWoke":
      return line(
        `${capitalise(the(event.name))} stirs: it will be here in ${event.turns} turns.`,
        "warning",
      );
    case "stoneThrown":
      return events.some(({ type }) => type === "moveSpoiled")
        ? null
        : line("Your stone clatters on the floor.");
    case "unsealed":
      return describeUnsealing(events);
    case "relicTaken":
      return line("The relic is yours, and the dungeon knows. Climb!", "story");
    case "factionReacted":
      return describeStance(event, events);
    case "arrived":
      return describeArrival(event);
    case "setOut":
      return line(`Your goal: ${goalOf(event.quest)}.`, "story");
    case "won":
      return line(`Victory! ${VICTORIES[event.quest]}`, "story");
    case "battleLost":
      return line("The battle is over, and you have not won it.", "warning");
    case "retired":
      return line("You retire with your winnings.", "story");
    case "defeated":
      return line(`You die, killed by ${killerName(event.killedBy)}.`, "hurt");
    default:
      return describeWarEvent(event, events);
  }
}
