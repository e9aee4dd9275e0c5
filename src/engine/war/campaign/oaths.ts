/** Swearing, leaving in peace, blood money, and a champion's spell. */

import { joinFaction } from "../../../combat";
import { refit } from "../../hero/figures";
import type { Plan } from "../../hero/plan";
import { NO_TIME } from "../../hero/plan";
import type { Refusal } from "../../model/commands";
import { TURN } from "../../model/state";
import { BANDS, bandOf, opposite } from "../../model/war";
import { realign } from "../../rules/allegiance";
import { named } from "../../rules/perception";
import { forDepth } from "../../rules/scaling";
import type { World } from "../../world/world";
import { takeSide } from "../battle/clash";
import {
  countOnce,
  HERO_PARTY,
  isCounted,
  openFront,
  roleOf,
  stanceBetween,
} from "../battle/parties";
import { dropOath, estrangeRivals, factOf, record, setFavour } from "./ledger";
import {
  factionNamed,
  favourOf,
  isBroken,
  isHostile,
  isSworn,
  openCampaign,
  standingOf,
  swornRivalOf,
  wasBetrayed,
} from "./standing";

export function whyShunned(world: World, faction: string): Refusal | null {
  const { name } = factionNamed(world, faction);
  const rival = swornRivalOf(world, faction);
  if (isSworn(world, faction)) return null;
  if (wasBetrayed(world, faction)) return { reason: "oathbreaker", faction: name };
  if (rival) return { reason: "rivalMember", faction: factionNamed(world, rival).name };
  return isBroken(world, faction) || isHostile(world, faction)
    ? { reason: "disliked", faction: name }
    : null;
}

export function whyNotJoin(world: World, faction: string): Refusal | null {
  const { name } = factionNamed(world, faction);
  if (isSworn(world, faction)) return { reason: "alreadyMember", faction: name };
  // Otherwise a boon's price could be put off for a turn, whenever it was about to be paid.
  if (isCounted(world, "left", faction))
    return whyShunned(world, faction) ?? { reason: "justLeft", faction: name };
  const front = openFront(world);
  const isAgainst =
    front?.isAlone || (front?.side && roleOf(world, faction) === opposite(front.side));
  // Otherwise an oath would call off a fight that the hero has picked.
  const isFought = world.state.level.monsters.some(
    (each) =>
      each.birthFaction === faction && stanceBetween(world, HERO_PARTY, each.group) === "war",
  );
  if (isFought && !isAgainst)
    return whyShunned(world, faction) ?? { reason: "disliked", faction: name };
  return whyShunned(world, faction) ?? (isAgainst ? { reason: "sideTaken" } : null);
}

export function planOath(world: World, faction: string): Plan {
  return (
    whyNotJoin(world, faction) ??
    (() => {
      joinFaction(world.state.hero, faction);
      realign(world);
      refit(world);
      if (countOnce(world, "swore", faction)) record(world, "swore", faction);
      world.events.push({ type: "joined", faction: factionNamed(world, faction) });
      estrangeRivals(world, faction);
      const front = openFront(world);
      const role = roleOf(world, faction);
      if (front && role) takeSide(world, front, role);
      return TURN;
    })
  );
}

/** An oath is taken at a faction's banner, or from anywhere on a level where it has a front. */
export function whyNotSwear(world: World, faction: string): Refusal | null {
  const { front } = world.state.battle;
  const role = roleOf(world, faction);
  if (!standingOf(world, faction)) return { reason: "noFront" };
  const isHere = role && front?.stage !== "unseen" && front?.winner !== opposite(role);
  return whyNotJoin(world, faction) ?? (isHere ? null : { reason: "noFront" });
}

function favourIfLeft(world: World, faction: string): number {
  const favour = favourOf(world, faction);
  return swornRivalOf(world, faction) ? favour : Math.min(favour, BANDS.stranger);
}

/** Of two oaths that the war has set against each other, either can be given up at no cost. */
export function planLeave(world: World, faction: string): Plan {
  if (!standingOf(world, faction) || !isSworn(world, faction)) {
    return { reason: "notMember", faction: world.content.factions.get(faction)?.name ?? faction };
  }
  return () => {
    if (countOnce(world, "left", faction)) record(world, "left", faction);
    world.events.push({ type: "left", faction: factionNamed(world, faction) });
    setFavour(world, favourIfLeft(world, faction), factOf(world, "left", faction));
    dropOath(world, faction);
    return TURN;
  };
}

export function priceOfAmends(world: World): number {
  return forDepth(world, world.content.tuning.war.gold.amends);
}

/** Gold mends one point on each level, and never buys more than indifference. */
export function whyNoAmends(world: World, faction: string): Refusal | null {
  const standing = standingOf(world, faction);
  if (!standing) return { reason: "noAmends", faction };
  const { name } = factionNamed(world, faction);
  const rival = swornRivalOf(world, faction);
  if (wasBetrayed(world, faction)) return { reason: "oathbreaker", faction: name };
  if (rival && standing.favour >= BANDS.hostile)
    return { reason: "rivalMember", faction: factionNamed(world, rival).name };
  const isTooLate = standing.strength === 0 || !openCampaign(world);
  if (standing.favour >= 0 || isTooLate || isCounted(world, "amends", faction)) {
    return { reason: "noAmends", faction: name };
  }
  const needed = priceOfAmends(world);
  return world.state.sheet.gold < needed ? { reason: "noGold", needed } : null;
}

export function planAmends(world: World, faction: string): Plan {
  return (
    whyNoAmends(world, faction) ??
    (() => {
      const price = priceOfAmends(world);
      world.state.sheet.gold -= price;
      countOnce(world, "amends", faction);
      world.events.push({ type: "amendsPaid", faction: factionNamed(world, faction), price });
      record(world, "amends", faction);
      return NO_TIME;
    })
  );
}

/** A spell is never forgotten, whatever becomes of the oath. */
export function teachChampion(world: World): void {
  const { hero, sheet } = world.state;
  for (const faction of hero.factions.filter((id) => !sheet.taughtBy.includes(id))) {
    const spell = world.content.factions.get(faction)?.terms?.spell;
    if (!spell || bandOf(favourOf(world, faction)) !== "champion") continue;
    sheet.taughtBy.push(faction);
    world.events.push({
      type: "taught",
      spell: named(spell),
      faction: factionNamed(world, faction),
    });
  }
}
