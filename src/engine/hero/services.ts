/** Banners, traders and shrines. */

import type { Point } from "../../grid/point";
import { lookUp } from "../model/content";
import { type Prop, TURN } from "../model/state";
import type { Service } from "../model/view";
import { actionBy } from "../rules/cause";
import { cleanse } from "../rules/conditions";
import { mend } from "../rules/damage";
import { planOath, whyNotJoin } from "../war/campaign/oaths";
import { nameOf } from "../world/creatures";
import type { World } from "../world/world";
import { fallenAt, turnsToRaise } from "./companions";
import { maxMana } from "./figures";
import type { Plan } from "./plan";
import { changeMana } from "./progress";
import { serviceBeside, tradeAt } from "./trading";

const BLESSING = { health: 300, mana: 50 };

const blessingPrice = ({ state }: World): number => 30 + 10 * state.tally.deepest;

export function serviceOf(world: World, prop: Prop): Service | null {
  const { content } = world;
  const { service } = lookUp(content.props, prop.kind);
  if (service === "shrine") {
    return { kind: service, charges: prop.charges, price: blessingPrice(world), ...BLESSING };
  }
  if (service === "trader") return tradeAt(world, prop);
  if (service === "fallen") {
    const fallen = fallenAt(world, prop);
    if (!fallen) return null;
    const name = nameOf(world, fallen.creature);
    return { kind: service, name, turns: turnsToRaise(world, fallen) };
  }
  if (service === null || prop.patron === null) return null;
  const faction = lookUp(content.factions, prop.patron);
  if (service === "warChest") return { kind: service, faction, locks: prop.charges };
  return { kind: service, faction, refusal: whyNotJoin(world, faction.id) };
}

export function planJoin(world: World, target: Point): Plan {
  const patron = serviceBeside(world, target, "banner")?.patron;
  return patron ? planOath(world, patron) : { reason: "noService" };
}

export function planPray(world: World, target: Point): Plan {
  const { hero, sheet } = world.state;
  const shrine = serviceBeside(world, target, "shrine");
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
