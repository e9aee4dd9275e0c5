/** What a trader will do for gold: sell, buy, find a mercenary, and pass on a bribe. */

import { type Point, stepsBetween } from "../../grid/point";
import { createRng, pick } from "../../grid/random";
import { recruit } from "../effects/summons";
import { spans } from "../levels/regions";
import type { Refusal } from "../model/commands";
import { type FactionKind, lookUp, type MonsterKind, type PropKind } from "../model/content";
import { type Creature, LAST_DEPTH, type Prop } from "../model/state";
import type { Service } from "../model/view";
import type { Party } from "../model/war";
import { ROLES } from "../model/war";
import { sideOf } from "../rules/allegiance";
import { describe, named } from "../rules/perception";
import { addTo, countOf, takeFrom } from "../rules/stacks";
import { statOf } from "../rules/traits";
import { MARK } from "../war/battle/goals";
import { desert } from "../war/battle/muster";
import { army, fightersOf, isCaptain, openFront } from "../war/battle/parties";
import { forDepth } from "../war/battle/rewards";
import { whyShunned } from "../war/campaign/oaths";
import { factionNamed, isSworn } from "../war/campaign/standing";
import { canMarch, nameOf } from "../world/creatures";
import { propAt } from "../world/tiles";
import { percentOf, type World } from "../world/world";
import { owns } from "./figures";
import { makeRoomFor } from "./inventory";
import { NO_TIME, type Plan } from "./plan";
import { canEnchant, enchant, upgradeOf } from "./progress";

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

function asked(world: World, { patron }: Prop, usual: number): number {
  const price = patron && isSworn(world, patron) ? percentOf(usual, MEMBERS_PAY) : usual;
  return percentOf(price, 100 + statOf(world, world.state.hero, "prices"));
}

function priceOf(world: World, stall: Prop, item: string): number {
  return asked(world, stall, lookUp(world.content.items, item).price);
}

function bidFor({ content }: World, item: string): number {
  return percentOf(lookUp(content.items, item).price, TRADERS_PAY);
}

/** Everyone here who has followed the hero, and so has a name, raises the fee, so that a purse cannot raise an army. */
function mercenaryAt(world: World, stall: Prop): { kind: MonsterKind; price: number } | null {
  const { level, setup } = world.state;
  const depth = Math.min(level.depth, LAST_DEPTH);
  const willing = [...world.content.monsters.values()].filter(
    (kind) =>
      kind.faction === stall.patron && spans(kind.depths, depth) && canMarch(kind) && !kind.timid,
  );
  const kind = pick(createRng(setup.seed, "mercenary", level.depth, stall.id), willing);
  const kept = level.monsters.filter(
    (each) => each.name !== null && sideOf(world, each) === "ally" && !isCaptain(world, each),
  );
  const price = asked(
    world,
    stall,
    forDepth(world, world.content.tuning.war.gold.mercenary) * (1 + kept.length),
  );
  return kind ? { kind, price } : null;
}

function bribeAt(world: World, stall: Prop): number {
  const stalls = world.state.level.props.filter(({ kind }) => kind === stall.kind);
  const passed = stalls.reduce((sum, { charges }) => sum + charges, 0);
  return asked(world, stall, forDepth(world, world.content.tuning.war.gold.bribe) * (1 + passed));
}

function armiesForSale(world: World): (Party & { faction: string })[] {
  if (openFront(world)?.stage !== "before") return [];
  return ROLES.map((role) => army(world, role)).filter(({ faction }) => !isSworn(world, faction));
}

/** The first three stay true: the captain, and anyone whom a contract could name. */
function deserterFrom(world: World, party: Party): Creature | undefined {
  return fightersOf(world, party).findLast(({ id }) => party.members.indexOf(id) > MARK);
}

export function tradeAt(world: World, stall: Prop, faction: FactionKind): Service {
  const { items, factions } = world.content;
  return {
    kind: "trader",
    faction,
    refusal: whyShunned(world, faction.id),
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
    mercenary: mercenaryAt(world, stall),
    bribes: armiesForSale(world)
      .filter((army) => deserterFrom(world, army))
      .map((army) => ({
        faction: lookUp(factions, army.faction),
        price: bribeAt(world, stall),
      })),
  };
}

function withTrader(world: World, target: Point, plan: (stall: Prop) => Plan): Plan {
  const stall = serviceBeside(world, target, "trader");
  if (!stall?.patron) return { reason: "noService" };
  return whyShunned(world, stall.patron) ?? plan(stall);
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
    const upgrade = upgradeOf(kind);
    const isUseless =
      kind.type === "gear" ? owns(world, kind) : upgrade && !canEnchant(world, upgrade);
    if (isUseless) return { reason: "noEffect" };
    const price = priceOf(world, stall, item);
    return deal(world, price, () => {
      takeFrom(stall.stock, item);
      world.events.push({ type: "bought", item: named(kind), price });
      if (upgrade === "armour") enchant(world, "armour");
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

export function planHire(world: World, target: Point): Plan {
  return withTrader(world, target, (stall) => {
    const offer = mercenaryAt(world, stall);
    if (!offer) return NOT_OFFERED;
    const { kind, price } = offer;
    return deal(world, price, () => {
      const hireling = recruit(world, kind.id, world.state.hero);
      if (hireling) world.events.push({ type: "hired", who: describe(world, hireling), price });
    });
  });
}

export function planBribe(world: World, faction: string, target: Point): Plan {
  return withTrader(world, target, (stall) => {
    const army = armiesForSale(world).find((each) => each.faction === faction);
    const deserter = army && deserterFrom(world, army);
    if (!army || !deserter) return NOT_OFFERED;
    const price = bribeAt(world, stall);
    return deal(world, price, () => {
      stall.charges += 1;
      const name = nameOf(world, deserter);
      world.events.push({ type: "bribed", faction: factionNamed(world, faction), name, price });
      desert(world, army, deserter);
    });
  });
}
