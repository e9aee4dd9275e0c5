/** What a trader will do for gold: sell, buy, sharpen and ward. */

import { type Point, stepsBetween } from "../../grid/point";
import type { Refusal } from "../model/commands";
import { lookUp, type PropKind, type Slot } from "../model/content";
import type { Prop } from "../model/state";
import type { Service } from "../model/view";
import { named } from "../rules/perception";
import { addTo, countOf, takeFrom } from "../rules/stacks";
import { roleOf } from "../war/battle/parties";
import { whyShunned } from "../war/campaign/oaths";
import { isSworn } from "../war/campaign/standing";
import { propAt } from "../world/tiles";
import { percentOf, type World } from "../world/world";
import { owns } from "./figures";
import { improve, improvementPrice } from "./improving";
import { keepTrinket, makeRoomFor } from "./inventory";
import { NO_TIME, type Plan } from "./plan";

/** Percentages of an item's price. */
const MEMBERS_PAY = 70;
const TRADERS_PAY = 25;

export function serviceBeside(
  world: World,
  target: Point,
  service: PropKind["service"],
): Prop | undefined {
  const prop = stepsBetween(world.state.hero, target) === 1 ? propAt(world, target) : undefined;
  return prop && lookUp(world.content.props, prop.kind).service === service ? prop : undefined;
}

function priceOf(world: World, { patron }: Prop, item: string): number {
  const { price } = lookUp(world.content.items, item);
  return patron && isSworn(world, patron) ? percentOf(price, MEMBERS_PAY) : price;
}

function bidFor({ content }: World, item: string): number {
  return percentOf(lookUp(content.items, item).price, TRADERS_PAY);
}

/** Those whom the hero fights for will trade, whatever they think of them. */
function whyNoTrade(world: World, { patron }: Prop): Refusal | null {
  const role = roleOf(world, patron);
  const isEmployer = role !== undefined && role === world.state.battle.front?.side;
  return patron === null || isEmployer ? null : whyShunned(world, patron);
}

function improvementOf(world: World, slot: Slot): { slot: Slot; price: number } | null {
  const price = improvementPrice(world, slot);
  return price === null ? null : { slot, price };
}

export function tradeAt(world: World, stall: Prop): Service {
  const { items, factions } = world.content;
  return {
    kind: "trader",
    faction: stall.patron === null ? null : lookUp(factions, stall.patron),
    refusal: whyNoTrade(world, stall),
    improvements: (["weapon", "armour"] as const).flatMap(
      (slot) => improvementOf(world, slot) ?? [],
    ),
    wares: stall.stock.map(({ item, count }) => ({
      kind: lookUp(items, item),
      count,
      price: priceOf(world, stall, item),
    })),
    bids: world.state.sheet.pack.map(({ item, count }) => ({
      kind: lookUp(items, item),
      count,
      price: bidFor(world, item),
    })),
  };
}

function withTrader(world: World, target: Point, plan: (stall: Prop) => Plan): Plan {
  const stall = serviceBeside(world, target, "trader");
  if (!stall) return { reason: "noService" };
  return whyNoTrade(world, stall) ?? plan(stall);
}

/** A negative price is paid to the hero. */
function deal({ state: { sheet } }: World, price: number, close: () => void): Plan {
  if (sheet.gold < price) return { reason: "noGold", needed: price };
  return () => {
    sheet.gold -= price;
    close();
    return NO_TIME;
  };
}

const NOT_OFFERED: Refusal = { reason: "notOffered" };

export function planBuy(world: World, item: string, target: Point): Plan {
  return withTrader(world, target, (stall) => {
    if (countOf(stall.stock, item) === 0) return NOT_OFFERED;
    const kind = lookUp(world.content.items, item);
    if (owns(world, kind)) return { reason: "noEffect" };
    const price = priceOf(world, stall, item);
    return deal(world, price, () => {
      takeFrom(stall.stock, item);
      world.events.push({ type: "bought", item: named(kind), price });
      if (kind.type === "trinket") keepTrinket(world, kind);
      else addTo(world.state.sheet.pack, item);
      if (kind.type === "gear") makeRoomFor(world, kind);
    });
  });
}

export function planSell(world: World, item: string, target: Point): Plan {
  const { pack } = world.state.sheet;
  return withTrader(world, target, (stall) => {
    if (countOf(pack, item) === 0) return { reason: "notCarried" };
    const price = bidFor(world, item);
    return deal(world, -price, () => {
      takeFrom(pack, item);
      addTo(stall.stock, item);
      world.events.push({ type: "sold", item: named(lookUp(world.content.items, item)), price });
    });
  });
}

export function planImprove(world: World, slot: Slot, target: Point): Plan {
  return withTrader(world, target, () => {
    const offer = improvementOf(world, slot);
    return offer ? deal(world, offer.price, () => improve(world, slot, offer.price)) : NOT_OFFERED;
  });
}
