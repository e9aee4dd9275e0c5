/** What the careful bot does with its gold at a trader's stall. */

import type { Command, ItemKind, PropView, Service, View } from "../../engine";
import { type Point, stepsBetween } from "../../grid/point";
import { countOf } from "../supplies";
import { improvement, isCaster } from "./build";
import { worthOf } from "./worth";

type Trader = Extract<Service, { kind: "trader" }>;

const WORTH_BUYING = 8;
const ENOUGH_POTIONS = 2;
/** In gold, times the depth: about the price of one preparation. */
const KEPT_FOR_BATTLE = 15;
const TURNS_TO_SHOP = 26;

function isWanted(view: View, kind: ItemKind): boolean {
  const { hero } = view;
  if (kind.type === "gear") return improvement(hero, kind) > WORTH_BUYING;
  if (kind.type === "trinket")
    return !hero.trinkets.includes(kind) && worthOf(hero, kind.id) > WORTH_BUYING;
  if (kind.type !== "consumable") return false;
  const isNeeded = kind.group === "life" || (kind.group === "mana" && isCaster(hero));
  return isNeeded && countOf(view, kind.group) < ENOUGH_POTIONS;
}

/** Gear that it will never wear, and draughts beyond what a fight can use. */
function isSurplus(view: View, kind: ItemKind): boolean {
  if (kind.type === "gear") return improvement(view.hero, kind) <= 0;
  return (
    kind.type === "consumable" && kind.group === "mana" && countOf(view, "mana") > ENOUGH_POTIONS
  );
}

/** A stall that can be called at before the clash. */
export function isStallInTime({ hero, war: { front } }: View, prop: PropView): boolean {
  const isEarly = front?.stage === "before" && front.turnsLeft > TURNS_TO_SHOP;
  return isEarly && prop.service?.kind === "trader" && stepsBetween(hero, prop) < TURNS_TO_SHOP / 2;
}

/** It sells first, and then pays for potions and what lasts. */
export function trade(view: View, stall: Trader, target: Point): Command | null {
  if (stall.refusal) return null;
  const { gold } = view.hero;
  const spare = stall.bids.find(({ kind }) => isSurplus(view, kind));
  if (spare) return { type: "sell", item: spare.kind.id, target };
  const ware = stall.wares.find(({ kind, price }) => price <= gold && isWanted(view, kind));
  if (ware) return { type: "buy", item: ware.kind.id, target };
  const [cheapest] = stall.improvements.toSorted((a, b) => a.price - b.price);
  const kept = view.war.front?.stage === "before" ? KEPT_FOR_BATTLE * view.depth : 0;
  const canPay = cheapest && cheapest.price <= gold - kept;
  return canPay ? { type: "improve", slot: cheapest.slot, target } : null;
}
