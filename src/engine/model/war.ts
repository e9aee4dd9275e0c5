/** The war as plain data: two numbers for each faction, and one battle on each level. */
import * as v from "valibot";
import { count, id, ids, point, positive } from "./fields";

export const MOST_STRENGTH = 8;
export const MOST_FAVOUR = 4;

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

/** Unless noted, the hero did it, to or for `faction`. */
const FACTS = [
  "swore",
  /** Swore to `other`, the faction's rival. */
  "sworeToRival",
  "left",
  "expelled",
  "assault",
  "killing",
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
  /** Sold the faction to `other`; `name` is the captain who became the nemesis. */
  "betrayed",
  /** The faction was the buyer, and `other` was sold. */
  "defected",
  "nemesisEscaped",
  "nemesisSlain",
  /** Took the faction's last point. */
  "broke",
  /** Set `name`, a monster, on the faction. */
  "feud",
  /** `name` is the follower, or the boss. */
  "followerFell",
  "bossSlain",
] as const;

/** Something that happened. Facts are the reasons for changes, captains' memories and the chronicle. */
const fact = v.object({
  kind: v.picklist(FACTS),
  depth: positive,
  faction: v.nullable(id),
  other: v.nullable(id),
  name: v.nullable(v.string()),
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
  /** Every captain inherits it, and none deals with the hero again. */
  betrayed: v.boolean(),
});

const contract = v.object({
  kind: id,
  state: v.picklist(["offered", "accepted", "kept", "broken"]),
  gold: count,
  experience: count,
  picks: count,
  /** Keeping it makes a hated hero a stranger again. */
  amnesty: v.boolean(),
  /** The creature or prop that it is about. */
  subject: v.nullable(v.object({ id: count, name: v.string() })),
  progress: count,
});

const army = v.object({
  faction: id,
  group: count,
  /** All who mustered, captain first, whether or not they still stand. */
  fighters: v.array(count),
  camp: point,
  rally: point,
  /** Towards the objective. */
  points: count,
  /** What the hero has done for this side, and how much of it is a share. */
  work: count,
  share: positive,
  contract: v.nullable(contract),
});

const front = v.object({
  kind: id,
  prize: id,
  stage: v.picklist(["before", "clash", "after"]),
  /** The first level's front is not, until its field is seen. Nothing counts down before then. */
  announced: v.boolean(),
  /** Until the clash, or until its end. */
  turnsLeft: count,
  /** The clock time of its next turn. */
  nextTurnAt: count,
  warned: v.boolean(),
  /** While talks hold, the two sides stand on the field in peace. */
  talking: v.boolean(),
  favourite: role,
  /** The side that the hero fights for. */
  side: v.nullable(role),
  armies: v.object({ holder: army, attacker: army }),
  /** The creature or prop that is fought over, and where it belongs or is bound for. */
  objective: v.nullable(count),
  place: point,
  /** The group of the wild things that are part of the front, whose blows are not the hero's work. */
  wildGroup: count,
  winner: v.nullable(v.picklist([...ROLES, "both"])),
});

/** What holds for one level only. */
const here = v.object({
  front: v.nullable(front),
  /** Pairs of groups. The hero and the hero's followers are group 0. */
  feuds: v.array(v.tuple([count, count])),
  /** What has already been counted, so that nothing pays or costs twice. */
  counted: ids,
  /** Deeds done off the field, which cost nothing unless a witness lives to raise the alarm. */
  unreported: v.array(v.object({ fact, witnesses: v.array(count), crier: v.nullable(count) })),
  toll: v.nullable(v.object({ faction: id, group: count, price: count })),
  /** Captains on their way here, with the clock time at which each comes. */
  coming: v.array(v.object({ faction: id, at: count })),
  stormed: v.boolean(),
});

export const warSchema = v.object({
  /** After the victory, and for a run that began before there was a war and was nearly done. */
  isOver: v.boolean(),
  factions: v.array(standing),
  rivalries: v.array(v.object({ sides: v.tuple([id, id]), grievance: v.nullable(count) })),
  here,
  lastFront: v.nullable(id),
  /** Who was left holding each level that had a front. */
  holdings: v.array(v.object({ depth: positive, faction: id })),
  /** Made once a run, and open until it is taken. */
  offer: v.nullable(v.object({ from: id, against: id, taken: v.boolean() })),
  /** The captain of this faction hunts the hero. */
  nemesis: v.nullable(v.object({ faction: id, since: positive, escapes: count })),
  history: v.array(fact),
  ending: v.nullable(v.object({ id, victor: v.nullable(id) })),
});

export type Fact = v.InferOutput<typeof fact>;
export type Standing = v.InferOutput<typeof standing>;
export type Contract = v.InferOutput<typeof contract>;
export type Army = v.InferOutput<typeof army>;
export type Front = v.InferOutput<typeof front>;
export type Here = v.InferOutput<typeof here>;
export type War = v.InferOutput<typeof warSchema>;
