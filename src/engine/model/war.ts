/**
 * The war as plain data. A `Battle` is who is on one level and who fights whom. A `Campaign` is what
 * outlives levels: strength, favour, captains and history.
 */

import * as v from "valibot";
import { count, id, ids, point, positive } from "./fields";

export const MOST_STRENGTH = 8;
export const MOST_FAVOUR = 4;

/** The two sides of a front. Each is also the name of that side's army. */
export const ROLES = ["holder", "attacker"] as const;
export type Role = (typeof ROLES)[number];
const role = v.picklist(ROLES);

export function opposite(side: Role): Role {
  return side === "holder" ? "attacker" : "holder";
}

/** The least favour of each band. */
export const BANDS = { champion: 4, trusted: 2, stranger: -1, hostile: -2, hunted: -4 } as const;
export type Band = keyof typeof BANDS;

export function bandOf(favour: number): Band {
  if (favour >= BANDS.champion) return "champion";
  if (favour >= BANDS.trusted) return "trusted";
  if (favour >= BANDS.stranger) return "stranger";
  return favour >= BANDS.hostile ? "hostile" : "hunted";
}

/** Who chose the act that set an effect off, the party that they were in, and the hero's side at the time. */
export const culpritSchema = v.object({ id: count, party: count, side: v.nullable(role) });

const party = v.object({
  /** Its entry in the front's parties, or in the table of visitors. */
  name: id,
  /** The number that its creatures share. */
  group: count,
  faction: v.nullable(id),
  /** Who leads it, as the campaign names them. */
  captain: v.nullable(v.object({ kind: id, name: v.string() })),
  /** Everyone who came, living or not, with the captain first. Empty until it enters. */
  members: v.array(count),
  /** How many came at first, and their health. */
  size: count,
  health: count,
  /** For an army: how many more wait in its camp, for whenever half of it has fallen. */
  reserve: count,
  /** The turns that have counted towards its entrance, and then towards its goal. */
  points: count,
  /** For an army: how many moves it has called, and the clock time from which it can call the next. */
  movesCalled: count,
  nextMoveAt: count,
});

const contract = v.object({
  kind: id,
  state: v.picklist(["offered", "accepted", "kept", "broken"]),
  gold: count,
  experience: count,
  /** How many options of the prize it adds, win or lose. */
  picks: count,
  /** Keeping it makes a hated hero a stranger again. */
  amnesty: v.boolean(),
  /** Its captain's one demand of the run. Whoever takes that side is held to it. */
  isDemand: v.boolean(),
});

const camp = v.object({
  chest: v.nullable(count),
  prisoner: v.nullable(count),
  contract: v.nullable(contract),
  /** The kinds of front whose holdings it brings. */
  holdings: ids,
});

const front = v.object({
  kind: id,
  prize: id,
  /** The first level's front is `unseen` until the hero finds its field. */
  stage: v.picklist(["unseen", "before", "clash", "after"]),
  /** Until the clash, or until its end. */
  turnsLeft: count,
  /** The turns by which each preparation brings the horn nearer. */
  preparationTurns: count,
  /** Whether its twist has come. */
  hasTurned: v.boolean(),
  favourite: role,
  /** The side that the hero fights for, and the thousandths of a share done for it. */
  side: v.nullable(role),
  work: count,
  camps: v.object({ holder: camp, attacker: camp }),
  /** In a last battle, the hero can fight both sides. The captains whom they have spared come to their side. */
  isAlone: v.boolean(),
  debtors: v.array(v.object({ kind: id, name: v.string() })),
  /** Bought or found. Each is sprung once there is a clash, and the hero has a side. */
  preparations: v.array(v.object({ id, isSprung: v.boolean() })),
  /** The named tiles of its field. */
  places: v.record(id, point),
  winner: v.nullable(v.picklist([...ROLES, "both", "neither"])),
});

export const battleSchema = v.object({
  front: v.nullable(front),
  parties: v.array(party),
  /** Who fights whom, by group, where that differs from what favour and rivalry would give. */
  stances: v.array(v.tuple([count, count, v.picklist(["war", "peace"])])),
  /** What each party has done to each creature or prop of the front. */
  harm: v.array(v.object({ by: count, to: count, amount: count, slain: v.boolean() })),
  /** What can happen only once on a level, and has. */
  counted: ids,
});

/** Unless noted, the hero did it, to or for `faction`. */
const FACTS = [
  "swore",
  /** Swore to `other`, the faction's rival. */
  "sworeToRival",
  "left",
  "expelled",
  /** These three were seen by one of the faction. */
  "assault",
  "killing",
  "caughtStealing",
  "theft",
  "rescue",
  "amends",
  "amnesty",
  /** For these three, `name` is the contract's. */
  "contractKept",
  "contractBroken",
  "deserted",
  /** Did a share of the work against `other` at the front `name`, and won, won as the underdog, or lost. */
  "won",
  "carried",
  "lost",
  /** Guarded the talks `name` between the faction and `other`. */
  "keptPeace",
  /** With or without the hero, the faction beat `other`, lost to it, or came to terms with it at `name`. */
  "victory",
  "defeat",
  "peace",
  /** `name` is the captain. Only the second is the hero's doing. */
  "captainFell",
  "captainSlain",
  /** The captain `name` led it at a front that the hero came to; made their one demand; yielded, and was let go or sold back. */
  "met",
  "demanded",
  "spared",
  "ransomed",
  /** The hero spared `name`, of its rival `other`. The second is for a faction that is running away with the war. */
  "tooMerciful",
  "defied",
  /** Sold the faction to `other`; `name` is the captain who now hunts the hero. */
  "betrayed",
  /** The faction was the buyer, and `other` was sold. */
  "defected",
  /** The hunter `name` withdrew from a fight alive. */
  "hunterEscaped",
  /** Took the faction's last point. */
  "broke",
  /** Set `name`, a monster, on the faction. */
  "feud",
  /** For these five, `name` is the companion. */
  "joined",
  "raised",
  "wishGranted",
  "walkedOut",
  "followerFell",
  /** `name` is the boss. Only the second is the hero's doing. */
  "bossFell",
  "bossSlain",
] as const;

/** Something that happened. Facts are the reasons for changes, captains' memories and the chronicle. */
const fact = v.object({
  kind: v.picklist(FACTS),
  depth: positive,
  faction: v.nullable(id),
  other: v.nullable(id),
  name: v.nullable(v.string()),
  /** The kind of front that it happened at, and the faction's side there. A win with its goal unmet has none. */
  front: v.nullable(v.object({ kind: id, role })),
});

const standing = v.object({
  id,
  /** At 0 the faction is broken, and gone. */
  strength: v.pipe(count, v.maxValue(MOST_STRENGTH)),
  favour: v.pipe(v.number(), v.integer(), v.minValue(-MOST_FAVOUR), v.maxValue(MOST_FAVOUR)),
  strengthReason: v.nullable(fact),
  favourReason: v.nullable(fact),
  /** Its captains, in the order in which they succeed each other. */
  captains: ids,
  captainsFallen: count,
});

/** What can be true at the end of a war. Each sentence of an ending names those that it needs. */
export const TRUTHS = [
  /** How many of the armies that came for the forge have somebody left. */
  "noArmy",
  "oneArmy",
  "twoArmies",
  /** What the hero is to the victor. A champion is also `sworn`. */
  "champion",
  "sworn",
  "friend",
  "stranger",
  "foe",
  /** The victor bought the hero's betrayal. */
  "bought",
  "swornToAny",
  "neverSwore",
  /** The captain whom the hero betrayed is alive, or is dead. */
  "hunted",
  "hunterDead",
  "brokeAFaction",
] as const;
export type Truth = (typeof TRUTHS)[number];

export const campaignSchema = v.object({
  /** After the victory, and for a run that began before there was a war and was nearly done. */
  isOver: v.boolean(),
  factions: v.array(standing),
  rivalries: v.array(v.object({ sides: v.tuple([id, id]), grievance: v.nullable(count) })),
  /** The kinds of front that the hero has been at, and the one passed up last. None is offered. */
  fought: ids,
  passedUp: v.nullable(id),
  /** Who won each front. A save from before there were holdings does not know the kind. */
  holdings: v.array(v.object({ depth: positive, faction: id, front: v.nullable(id) })),
  /** The factions whose captains have yielded, and await a verdict. */
  captives: ids,
  /** Made once a run. */
  offer: v.nullable(v.object({ from: id, against: id })),
  /** The faction whose captain hunts the hero. */
  hunter: v.nullable(id),
  history: v.array(fact),
  ending: v.nullable(v.object({ id, victor: v.nullable(id), truths: v.array(v.picklist(TRUTHS)) })),
});

export const VERDICTS = ["spare", "ransom", "kill"] as const;
export type Verdict = (typeof VERDICTS)[number];

export type Culprit = Readonly<v.InferOutput<typeof culpritSchema>>;
export type Party = v.InferOutput<typeof party>;
export type Contract = v.InferOutput<typeof contract>;
export type Front = v.InferOutput<typeof front>;
export type Battle = v.InferOutput<typeof battleSchema>;
export type Stance = Battle["stances"][number][2];
export type Fact = v.InferOutput<typeof fact>;
export type Standing = v.InferOutput<typeof standing>;
export type Campaign = v.InferOutput<typeof campaignSchema>;
export type Ending = NonNullable<Campaign["ending"]>;
