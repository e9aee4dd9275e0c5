/** Banners, traders and shrines. */

import { type Point, stepsBetween } from "../../grid/point";
import { lookUp, type PropKind } from "../model/content";
import { type Prop, TURN } from "../model/state";
import type { Service } from "../model/view";
import { actionBy } from "../rules/cause";
import { cleanse } from "../rules/conditions";
import { mend } from "../rules/damage";
import { named } from "../rules/perception";
import { addTo, countOf, takeFrom } from "../rules/stacks";
import { planOath, whyNotJoin, whyShunned } from "../war/oaths";
import { isSworn } from "../war/standing";
import { propAt } from "../world/tiles";
import { percentOf, type World } from "../world/world";
import { maxMana } from "./figures";
import { NO_TIME, type Plan } from "./plan";
import { changeMana } from "./progress";

const MEMBERS_PAY = 70;
const BLESSING = { health: 300, mana: 50 };

const blessingPrice = ({ state }: World): number => 30 + 10 * state.tally.deepest;

function priceOf(world: World, item: string, faction: string): number {
  const { price } = lookUp(world.content.items, item);
  return isSworn(world, faction) ? percentOf(price, MEMBERS_PAY) : price;
}

export function serviceOf(world: World, prop: Prop): Service | null {
  const { content } = world;
  const { service } = lookUp(content.props, prop.kind);
  if (service === "shrine") {
    return { kind: service, charges: prop.charges, price: blessingPrice(world), ...BLESSING };
  }
  if (service === null || prop.patron === null) return null;
  const faction = lookUp(content.factions, prop.patron);
  if (service === "warChest") return { kind: service, faction, locks: prop.charges };
  if (service === "banner")
    return { kind: service, faction, refusal: whyNotJoin(world, faction.id) };
  const wares = prop.stock.map(({ item, count }) => ({
    kind: lookUp(content.items, item),
    count,
    price: priceOf(world, item, faction.id),
  }));
  return { kind: service, faction, refusal: whyShunned(world, faction.id), wares };
}

function within(world: World, target: Point, service: PropKind["service"]): Prop | undefined {
  const prop = stepsBetween(world.state.hero, target) === 1 ? propAt(world, target) : undefined;
  return prop && lookUp(world.content.props, prop.kind).service === service ? prop : undefined;
}

export function planJoin(world: World, target: Point): Plan {
  const patron = within(world, target, "banner")?.patron;
  return patron ? planOath(world, patron) : { reason: "noService" };
}

export function planBuy(world: World, item: string, target: Point): Plan {
  const { sheet } = world.state;
  const stall = within(world, target, "trader");
  if (!stall?.patron) return { reason: "noService" };
  const shunned = whyShunned(world, stall.patron);
  if (shunned) return shunned;
  if (countOf(stall.stock, item) === 0) return { reason: "notOffered" };
  const price = priceOf(world, item, stall.patron);
  if (sheet.gold < price) return { reason: "noGold", needed: price };
  return () => {
    sheet.gold -= price;
    takeFrom(stall.stock, item);
    addTo(sheet.pack, item);
    world.events.push({ type: "bought", item: named(lookUp(world.content.items, item)), price });
    return NO_TIME;
  };
}

export function planPray(world: World, target: Point): Plan {
  const { hero, sheet } = world.state;
  const shrine = within(world, target, "shrine");
  const price = blessingPrice(world);
  if (!shrine) return { reason: "noService" };
  if (shrine.charges === 0) return { reason: "shrineSpent" };
  if (sheet.gold < price) return { reason: "noGold", needed: price };
  if (hero.health === hero.maxHealth && sheet.mana >= maxMana(world)) return { reason: "noEffect" };
  return () => {
    sheet.gold -= price;
    shrine.charges -= 1;
    world.events.push({ type: "prayed", price });
    mend(world, actionBy(world, hero, { kind: "reaction" }), hero, BLESSING.health);
    cleanse(world, hero);
    const amount = changeMana(world, BLESSING.mana);
    if (amount > 0) world.events.push({ type: "manaChanged", amount });
    return TURN;
  };
}
