/** Each of the war's ideas in a sentence, as it first arrives. */
import { callerOfMove } from "../../../assist";
import type { View } from "../../../engine";
import type { Hint } from "../hints";
import { hasAnyoneToOrder } from "./orders";
import { readyPowers } from "./tactics";

function isFighting({ war: { front } }: View): boolean {
  return front?.stage === "clash" && front.side !== null;
}

export const URGENT_WAR_HINTS: readonly Hint[] = [
  {
    id: "armyMove",
    applies: (view) => callerOfMove(view) !== undefined,
    text: (name) =>
      `Their army has called a move on the marked tiles. Wound the caller to stun them all. A stone only stops the move: ${name("stone", "Spoil")}.`,
    isUrgent: true,
  },
  {
    id: "fallen",
    applies: ({ props }) => props.some(({ service }) => service?.kind === "fallen"),
    text: () =>
      "A companion is down. Step into them to raise them, or win the battle. Otherwise they die.",
    isUrgent: true,
  },
];

export const WAR_HINTS: readonly Hint[] = [
  {
    id: "share",
    applies: isFighting,
    text: () =>
      "Only a full share of the work counts. Fight, heal or serve the front's aim to fill the Share bar.",
  },
  {
    id: "front",
    applies: ({ war }) => war.front?.stage === "before" && war.front.side === null,
    text: (name) =>
      `The line above the map counts down the front: ${name("front", "it")} to pick a side or go there.`,
  },
  {
    id: "prepare",
    applies: ({ war }) => war.front?.preparations.some(({ refusal }) => !refusal) ?? false,
    text: (name) =>
      `Gold and time can tilt the battle: ${name("front", "the line above the map")}, and then Prepare.`,
  },
  {
    id: "favour",
    applies: ({ war }) =>
      war.front?.stage === "after" && war.factions.some(({ favour }) => favour !== 0),
    text: (name) =>
      `The factions remember what you do: ${name("factions", "War")} to see how you stand.`,
  },
  {
    id: "fork",
    applies: ({ war }) => war.signs.length > 1 && (war.front?.stage ?? "after") === "after",
    text: (name) =>
      `Two staircases lead to two different fronts: ${name("stairsDown", "Stairs")} to read their signs.`,
  },
  {
    id: "chest",
    applies: ({ props, depth, war }) =>
      depth > 1 &&
      war.front?.stage === "clash" &&
      props.some(({ service }) => service?.kind === "warChest"),
    text: () => "While the armies are out, each camp's war chest is thinly guarded.",
  },
  {
    id: "orders",
    applies: hasAnyoneToOrder,
    text: (name) =>
      `A companion can follow you or hold a spot: ${name("orders", "War")} to give orders.`,
  },
  {
    id: "power",
    applies: (view) => readyPowers(view).length > 0,
    text: (name) => `Your faction has taught you a spell: ${name("power", "War")} to cast it.`,
  },
  {
    id: "stone",
    applies: ({ creatures, depth }) =>
      depth > 1 && creatures.some(({ side, intent }) => side === "foe" && intent === "asleep"),
    text: (name) =>
      `A thrown stone draws whatever hears it, even into a camp: ${name("stone", "War")} to throw one.`,
  },
];
