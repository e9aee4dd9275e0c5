/** Why a command was refused, and why automation stopped. */

import type { Hazard, Stop } from "../assist";
import type { Refusal, ThreatView } from "../engine";
import { METRES_PER_TILE } from "../grid/point";
import { CLOUD_NAMES } from "./describe/glossary";
import { type LogLine, line } from "./lines";
import { a, capitalise, counted, directions, the, theTitle, tiles } from "./words";

/** The reasons that come with no particulars. */
type Bare<T> = T extends { reason: infer Reason }
  ? keyof T extends "reason"
    ? Reason
    : never
  : never;

const REFUSALS: Readonly<Record<Bare<Refusal>, string>> = {
  wrongPhase: "You cannot do that now.",
  badLayout: "That level cannot be entered.",
  wall: "A wall is in the way.",
  chasm: "The chasm has no bottom. Look for a bridge.",
  lava: "Lava is in the way. Water would turn it to stone.",
  noWayBack: "There would be no way back from there.",
  notInSight: "You cannot see there.",
  noLineOfFire: "You have no clear line of fire.",
  noTarget: "There is nothing to hit there.",
  needsAlly: "That works only on you or an ally.",
  needsFreeTile: "That needs an empty tile.",
  self: "You cannot aim that at yourself.",
  noAmmo: "Your quiver is empty.",
  notCarried: "You do not carry that.",
  notUsable: "You cannot use that in this way.",
  nothingWorn: "You have nothing there to put away.",
  nothingHere: "There is nothing here to pick up.",
  unknownSpell: "You do not know that spell.",
  crowded: "A foe beside you is watching too closely.",
  notOffered: "That is not on offer.",
  noService: "Nobody beside you offers that.",
  shrineSpent: "The shrine is spent.",
  noEffect: "That would do nothing.",
  harried: "In this ordeal you cannot drink while a foe stands beside you.",
  fullHealth: "There are no wounds to heal.",
  fullMana: "Your mana is full.",
  needsRelic: "You cannot go that way without the relic. In the escape, the last boss drops it.",
  collapsed: "The way down has collapsed.",
  noSide: "Take a side first.",
  noTime: "The horn is too near for that.",
  noFront: "There is no front for that here.",
  notOnField: "You must stand on the field for that.",
  clashBegun: "The clash has already begun.",
  sideTaken: "You have taken the other side of this front.",
  noMark: "There is nothing beside you to betray.",
  ransomedBefore: "Their people have paid for them once, and will not pay again.",

  undecided: "The stairs open when the battle for the forge is decided.",
  noFollowers: "You have no follower at hand.",
  twoOaths: "Two of your factions are at war: leave one of them first, on the web of war.",
};

/** Null where the log or the map has already said why. */
const STOPS: Readonly<Record<Bare<Stop>, string | null>> = {
  arrived: null,
  newLevel: null,
  news: null,
  hostileCamp: "The way on lies by a hostile camp.",
  atFallen: "Your companion lies here. Step into them to raise them.",
  atField: "This is the field. Explore stays here until the battle is over.",
  atStairs: "Nothing is left but the stairs.",
  trapSpotted: null,
  explored: "You have explored this level.",
  wayBlocked: "The way on lies behind a hazard or an obstacle.",
  noRoute: "You know no safe way there.",
  deepWater: "Deep water lies between you, and Attack does not swim.",
  stairsUnknown: "You have not found those stairs yet.",
  stairsAhead: "You stop before the stairs.",
  noFoe: "There is no foe in view.",
  hurt: "You stop: you are hurt.",
  circling: "You stop: something keeps getting in the way.",
  tooLong: "You stop to get your bearings.",
};

export function refusalText(refusal: Refusal): string {
  switch (refusal.reason) {
    case "blocked":
      return `${capitalise(the(refusal.name))} is in the way.`;
    case "ally":
      return `${capitalise(the(refusal.name))} is your ally.`;
    case "sealed":
      return `The stairs are sealed while ${the(refusal.name)} lives.`;
    case "outOfRange": {
      const subject = refusal.name === null ? "That" : capitalise(the(refusal.name));
      // Rounding up keeps a target just past the range from reading as within it.
      const away = tiles(Math.ceil(refusal.metres / METRES_PER_TILE));
      return `${subject} is out of range: ${away} away, and this reaches ${tiles(refusal.range / METRES_PER_TILE)}.`;
    }
    case "noMana":
      return `That needs ${refusal.needed} mana.`;
    case "notReady":
      return `That spell is ready in ${counted(refusal.needed, "turn")}.`;
    case "noGold":
      return `That costs ${refusal.needed} gold.`;

    case "disliked":
      return `You stand too low with ${theTitle(refusal.faction)}.`;
    case "justLeft":
      return `You have only just left ${theTitle(refusal.faction)}. Ask again on another level.`;
    case "noAmends":
      return `Gold will do no more with ${theTitle(refusal.faction)} on this level.`;
    case "alreadyMember":
      return `You already belong to ${theTitle(refusal.faction)}.`;
    case "notMember":
      return `You do not belong to ${theTitle(refusal.faction)}.`;
    case "oathbreaker":
      return `${capitalise(theTitle(refusal.faction))} will never deal with a traitor.`;
    case "rivalMember":
      return `They will not deal with a member of ${theTitle(refusal.faction)}.`;
    default:
      return REFUSALS[refusal.reason];
  }
}

export function describeRefusal(refusal: Refusal): LogLine {
  return line(refusalText(refusal));
}

/** "fire", "a spike trap". */
export function hazardName(hazard: Hazard): string {
  if (hazard.kind === "trap") return a(hazard.name);
  if (hazard.kind === "threat") return `the path of ${hazard.name}`;
  if (hazard.kind === "web") return "a web";
  return CLOUD_NAMES[hazard.kind === "fire" ? "flame" : "poison"];
}

export function threatText({ ability, damage, turns }: ThreatView): string {
  const force = damage > 0 ? ` for ${damage}` : "";
  return `${capitalise(ability.name)} strikes here${force} in ${counted(turns, "turn")}.`;
}

export function describeStop(stop: Stop): LogLine | null {
  switch (stop.reason) {
    case "foeSeen":
      return line(`You see ${a(stop.name)}.`, "warning");
    // The log has just told of these, and one line more would push that off a phone's screen.
    case "noticed":
    case "attacked":
    case "announced":
    case "landmark":
      return null;
    case "blocked":
      return describeRefusal({ reason: "blocked", name: stop.name });
    case "hazard":
      return line(`You stop short of ${hazardName(stop.hazard)}.`, "warning");
    case "cutOff": {
      const barrier = `${capitalise(hazardName(stop.hazard))} bars the way`;
      return line(`${barrier}, and the way round leads back to ${the(stop.name)}.`, "warning");
    }
    case "stepClear": {
      const advice = stop.route
        ? `Step clear: ${directions(stop.from, stop.route)}.`
        : "You have no safe way to step clear.";
      return line(`${threatText(stop.threat)} ${advice}`, "warning");
    }
    case "refused":
      return describeRefusal(stop.refusal);
    default: {
      const text = STOPS[stop.reason];
      return text === null ? null : line(text);
    }
  }
}
