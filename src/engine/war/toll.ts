/** An ascendant faction posts guards at the stairs, who can be paid, fought, lured off or slipped past. */

import { tilesBetween } from "../../grid/point";
import type { Plan } from "../hero/plan";
import { NO_TIME } from "../hero/plan";
import type { Site } from "../levels/site";
import type { Refusal } from "../model/commands";
import type { Creature } from "../model/state";
import { sideOf } from "../rules/allegiance";
import { heroSees } from "../rules/perception";
import { hasCondition } from "../world/creatures";
import type { World } from "../world/world";
import { postGuards } from "./muster";
import { forDepth } from "./rewards";
import { ASCENDANT, byStrength, factionNamed, isFriend } from "./standing";
import { isCompelled } from "./witnesses";

const GUARDS = 2;
/** A guard farther than this from the stairs no longer bars them. */
const REACH_TILES = 5;

export function postToll(site: Site): void {
  const { world } = site;
  const { level, war } = world.state;
  const [strongest] = byStrength(world);
  if (!strongest || strongest.strength < ASCENDANT || isFriend(world, strongest.id)) return;
  const group = postGuards(site, strongest.id, level.down, GUARDS);
  const price = forDepth(world, world.content.tuning.war.gold.toll);
  war.here.toll = { faction: strongest.id, group, price };
  world.events.push({ type: "tollPosted", faction: factionNamed(world, strongest.id), price });
}

function guardsInSight(world: World): Creature[] {
  const { level, war } = world.state;
  return level.monsters.filter(
    (monster) =>
      monster.group === war.here.toll?.group &&
      sideOf(world, monster) !== "ally" &&
      heroSees(world, monster),
  );
}

export function whyTollBars(world: World): Refusal | null {
  const { hero, level, war } = world.state;
  if (!war.here.toll || hasCondition(hero, "hidden")) return null;
  const isBarred = guardsInSight(world).some(
    (guard) => !isCompelled(guard) && tilesBetween(guard, level.down) <= REACH_TILES,
  );
  return isBarred ? { reason: "toll", needed: war.here.toll.price } : null;
}

export function whyNotPayToll(world: World): Refusal | null {
  const { sheet, war } = world.state;
  const { toll } = war.here;
  if (!toll || guardsInSight(world).length === 0) return { reason: "noToll" };
  return sheet.gold < toll.price ? { reason: "noGold", needed: toll.price } : null;
}

export function planPayToll(world: World): Plan {
  const { sheet, war } = world.state;
  const { toll } = war.here;
  const refusal = whyNotPayToll(world);
  if (!toll || refusal) return refusal ?? { reason: "noToll" };
  return () => {
    sheet.gold -= toll.price;
    war.here.toll = null;
    world.events.push({
      type: "tollPaid",
      faction: factionNamed(world, toll.faction),
      price: toll.price,
    });
    return NO_TIME;
  };
}
