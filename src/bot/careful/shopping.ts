/** What the careful bot does with its gold at a trader's stall. */

import {
  type Command,
  type ItemKind,
  LAST_DEPTH,
  MOST_ENCHANTMENTS,
  type PropView,
  type Service,
  upgradeOf,
  type View,
} from "../../engine";
import { type Point, stepsBetween } from "../../grid/point";
import { countOf } from "../supplies";
import { improvement, isCaster } from "./build";

type Trader = Extract<Service, { kind: "trader" }>;

const WORTH_BUYING = 8;
const ENOUGH_POTIONS = 2;
const TURNS_TO_SHOP = 26;

function isWanted(view: View, kind: ItemKind): boolean {
  const { hero } = view;
  if (kind.type === "gear") return improvement(hero, kind) > WORTH_BUYING;
  if (kind.type !== "consumable") return false;
  const upgrade = upgradeOf(kind);
  if (upgrade) return hero.enchantments[upgrade] < MOST_ENCHANTMENTS;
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

function isFightingScroll(kind: ItemKind): boolean {
  return kind.type === "consumable" && kind.group === "scroll" && upgradeOf(kind) === null;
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

  // At the last stall there is nothing left to save for.
  const isLast = view.depth === LAST_DEPTH - 1;
  const scroll = stall.wares.find(
    ({ kind, price }) => isLast && price <= gold && isFightingScroll(kind),
  );
  return scroll ? { type: "buy", item: scroll.kind.id, target } : null;
}
