/** What the war asks and what it pays. */

import type { Content, ContractKind, PrizeKind, TrophyKind } from "../../engine";
import { around, condition, damage, immune, on, stat } from "../vocabulary";
import { all, either, gone, killed, not, OVER, SHARE, turnsPass, WON, wounded } from "./orders";

const AWAY = "It is in their camp, and the battle will not wait for you.";

/** The terms of a saved run of release 2 still hold. They pull against nothing, and so are never offered. */
const EARLIER_TERMS: readonly ContractKind[] = [
  {
    id: "earlier_head",
    name: "Take their captain",
    text: "Wound {subject}, and see them dead, gone or beaten.",
    subject: "theirCaptain",
    goal: all(wounded("theirCaptain"), either(gone("theirCaptain"), WON)),
    pulls: {},
    pay: 180,
  },
  {
    id: "earlier_mark",
    name: "Settle a score",
    text: "Kill {subject}, who is marked, before anyone else does.",
    subject: "theirMark",
    goal: killed("theirMark"),
    pulls: {},
    pay: 130,
  },
  {
    id: "earlier_tally",
    name: "Thin their ranks",
    text: "Kill two fighters of {enemy}, yourself or by your followers.",
    goal: killed("them", 2),
    pulls: {},
    pay: 150,
  },
];

export const CONTRACTS: readonly ContractKind[] = [
  ...EARLIER_TERMS,
  {
    id: "victory",
    name: "Carry the day",
    text: "Do your share, and win.",
    goal: all(SHARE, WON),
    pulls: {},
    pay: 100,
  },
  {
    id: "head",
    name: "Take their captain",
    text: "Wound {subject}, and see them beaten before the battle ends.",
    subject: "theirCaptain",
    goal: all(wounded("theirCaptain"), gone("theirCaptain")),
    pulls: {
      stand: "Chasing their captain leaves the ground to the enemy.",
      strike: "Every blow at their captain is one less for the front.",
    },
    pay: 180,
  },
  {
    id: "mark",
    name: "Settle a score",
    text: "Kill {subject}, who is marked, within 10 turns of the horn and before anyone else does.",
    subject: "theirMark",
    goal: all(killed("theirMark"), not(turnsPass(10))),
    pulls: {
      stand: "The mark will not wait where you have to stand.",
      strike: "Every blow at the mark is one less for the front.",
    },
    pay: 130,
  },
  {
    id: "chest",
    name: "Empty their purse",
    text: "Rob the war chest of {enemy}, who will not know whose side you are on.",
    subject: "theirChest",
    goal: killed("theirChest"),
    isSecret: true,
    pulls: { fight: AWAY, stand: AWAY, strike: AWAY },
    pay: 120,
  },
  {
    id: "bodyguard",
    name: "Watch my back",
    text: "Do your share, and keep {subject} on the field to the end.",
    subject: "ourCaptain",
    goal: all(SHARE, OVER, not(gone("ourCaptain"))),
    pulls: { fight: "Your captain runs at the thick of it, and must be covered." },
    pay: 140,
  },
  {
    id: "tally",
    name: "Thin their ranks",
    text: "Kill four fighters of {enemy}, yourself or by your followers.",
    goal: killed("them", 4),
    pulls: {
      stand: "Finishing them off draws you from your place.",
      strike: "Every blow at a fighter is one less for the front.",
    },
    pay: 150,
  },
  {
    id: "mercy",
    name: "Take them alive",
    text: "Do your share and win, but neither you nor your followers may kill a fighter of {enemy}.",
    goal: all(SHARE, WON, not(killed("them"))),
    pulls: { fight: "A rout takes deaths, and none may be your doing." },
    pay: 190,
  },
  {
    id: "prisoner",
    name: "Bring one home",
    text: "Break the cage in the camp of {enemy} before the end. The prisoner will follow you.",
    subject: "theirPrisoner",
    goal: killed("theirPrisoner"),
    pulls: { fight: AWAY, stand: AWAY, strike: AWAY },
    pay: 60,
  },
];

export const PRIZES: readonly PrizeKind[] = [
  {
    id: "armoury",
    name: "an armoury",
    text: "A hand weapon, a bow or a trinket.",
    options: [
      ["melee", 1],
      ["ranged", 1],
      ["trinket", 1],
    ],
  },
  {
    id: "harness",
    name: "a harness room",
    text: "A suit of armour, a trinket or life potions.",
    options: [
      ["armour", 1],
      ["trinket", 1],
      ["life", 2],
    ],
  },
  {
    id: "reliquary",
    name: "a reliquary",
    text: "One of three trinkets.",
    options: [
      ["trinket", 1],
      ["trinket", 1],
      ["trinket", 1],
    ],
  },
  {
    id: "still",
    name: "a still",
    text: "Life potions, fire potions or mana potions.",
    options: [
      ["life", 2],
      ["fire", 2],
      ["mana", 2],
    ],
  },
  {
    id: "smithy",
    name: "a smithy",
    text: "A bow, a suit of armour or the smith's takings.",
    options: [
      ["ranged", 1],
      ["armour", 1],
      ["gold", 12],
    ],
  },
  {
    id: "library",
    name: "a library",
    text: "A pair of scrolls, a trinket or mana potions.",
    options: [
      ["scroll", 2],
      ["trinket", 1],
      ["mana", 2],
    ],
  },
];

export const COFFER: Content["coffer"] = [
  ["melee", 1],
  ["armour", 1],
  ["trinket", 1],
];

/** Each is paid for betraying one faction, and nothing else gives it. */
export const TROPHIES: readonly TrophyKind[] = [
  {
    id: "captured_shield",
    name: "captured shield",
    text: "Waiting is no longer idle: until your next turn you take half from foes beside you, and answer each blow.",
    traits: [on("wait", "self", [condition("parrying", 1)])],
  },
  {
    id: "stolen_ember",
    name: "stolen ember",
    text: "Fire cannot hurt you, and whatever you kill bursts, burning those beside it.",
    traits: [immune("fire"), on("kill", "other", [around(1.5, "fire", damage(40, "fire"))])],
  },
  {
    id: "hags_heart",
    name: "hag's heart",
    text: "Whatever you kill rises to fight for you on that level, four at a time.",
    traits: [on("kill", "other", [{ kind: "raise", monster: "bog_wight" }])],
  },
  {
    id: "guildmasters_key",
    name: "guildmaster's key",
    text: "You take two from every pick of three.",
    traits: [stat("picks", 1)],
  },
];
