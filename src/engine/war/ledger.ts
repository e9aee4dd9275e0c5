/** The only code that changes strength and favour, and what follows from them. Each change has a fact as its reason. */

import { leaveFaction } from "../../combat";
import { refit } from "../hero/figures";
import type { Fact } from "../model/war";
import { BANDS, MOST_FAVOUR, MOST_STRENGTH } from "../model/war";
import { realign } from "../rules/allegiance";
import type { World } from "../world/world";
import {
  areFeuding,
  byStrength,
  factionNamed,
  favourOf,
  isHostile,
  isSworn,
  rivalsOf,
  standingOf,
  swornRivalOf,
  tell,
} from "./standing";

export function factOf(
  { state }: World,
  kind: Fact["kind"],
  faction: string | null,
  { other = null, name = null }: Partial<Pick<Fact, "other" | "name">> = {},
): Fact {
  return { kind, depth: state.level.depth, faction, other, name };
}

export function record({ state }: World, fact: Fact): Fact {
  if (!state.war.isOver) state.war.history.push(fact);
  return fact;
}

export function isCounted({ state }: World, what: string, faction: string | null): boolean {
  return state.war.here.counted.includes(`${what} ${faction}`);
}

/** True the first time on a level, and never again. */
export function countOnce(world: World, what: string, faction: string | null): boolean {
  if (isCounted(world, what, faction)) return false;
  world.state.war.here.counted.push(`${what} ${faction}`);
  return true;
}

/** As `countOnce`, for a deed that pays: what paid on the way down does not pay again on the climb. */
export function payOnce(world: World, kind: Fact["kind"], faction: string | null): boolean {
  const { war, level } = world.state;
  const wasPaid = war.history.some(
    (fact) =>
      fact.kind === kind &&
      fact.depth === level.depth &&
      (faction === null || fact.faction === faction),
  );
  return !wasPaid && countOnce(world, kind, faction);
}

export function startFeud(world: World, one: number, other: number): void {
  if (!areFeuding(world, one, other)) world.state.war.here.feuds.push([one, other]);
}

/** Its boon goes, and so do its followers. */
export function dropOath(world: World, faction: string): void {
  leaveFaction(world.state.hero, faction);
  realign(world);
  refit(world);
}

/** Favour cannot rise past hostile with the rival of an oath, nor at all after a betrayal. */
function attainableFavour(world: World, faction: string, wanted: number): number {
  if (standingOf(world, faction)?.betrayed) return -MOST_FAVOUR;
  const isEstranged = swornRivalOf(world, faction) && !isSworn(world, faction);
  const most = isEstranged ? Math.max(favourOf(world, faction), BANDS.hostile) : MOST_FAVOUR;
  return Math.max(-MOST_FAVOUR, Math.min(most, wanted));
}

export function setFavour(world: World, faction: string, favour: number, reason: Fact): void {
  const standing = standingOf(world, faction);
  if (!standing) return;
  const now = attainableFavour(world, faction, favour);
  const change = now - standing.favour;
  if (change === 0) return;
  standing.favour = now;
  standing.favourReason = reason;
  const named = factionNamed(world, faction);
  world.events.push({
    type: "favourChanged",
    faction: named,
    change,
    now,
    reason: tell(world, reason),
  });
  if (!isSworn(world, faction) || !isHostile(world, faction)) return;
  dropOath(world, faction);
  record(world, factOf(world, "expelled", faction));
  world.events.push({ type: "expelled", faction: named });
}

export function changeFavour(world: World, change: number, reason: Fact): void {
  const { faction } = reason;
  if (faction !== null) setFavour(world, faction, favourOf(world, faction) + change, reason);
}

/** The rivals of a faction that the hero is sworn to can be no better than hostile. */
export function estrangeRivals(world: World, sworn: string): void {
  for (const rival of rivalsOf(world, sworn).filter((id) => !isSworn(world, id))) {
    const reason = factOf(world, "sworeToRival", rival, { other: sworn });
    setFavour(world, rival, Math.min(favourOf(world, rival), BANDS.hostile), reason);
  }
}

function breakFaction(world: World, faction: string): void {
  const { war } = world.state;
  const rivalry = war.rivalries.find(({ sides }) => sides.includes(faction));
  const [rival] = rivalsOf(world, faction);
  const next = byStrength(world).find(({ id }) => id !== rival)?.id;
  if (!rivalry || !rival || !next) return;
  rivalry.sides = [rival, next];
  rivalry.grievance = null;
  record(world, factOf(world, "broke", faction, { other: rival }));
  world.events.push({
    type: "factionBroke",
    faction: factionNamed(world, faction),
    rival: factionNamed(world, rival),
    next: factionNamed(world, next),
  });
  for (const id of rivalry.sides) if (isSworn(world, id)) estrangeRivals(world, id);
}

/** A last point is never lost in battle: the hero must mean it, and take a chest or a captain. Once in a run. */
export function changeStrength(world: World, by: 1 | -1, reason: Fact, byHero = false): void {
  const { war } = world.state;
  const standing = standingOf(world, reason.faction);
  if (!standing || standing.strength === 0 || war.isOver) return;
  const canBreak = byHero && war.factions.every(({ strength }) => strength > 0);
  const now = Math.max(canBreak ? 0 : 1, Math.min(MOST_STRENGTH, standing.strength + by));
  if (now === standing.strength) return;
  standing.strength = now;
  standing.strengthReason = reason;
  const faction = factionNamed(world, standing.id);
  world.events.push({
    type: "strengthChanged",
    faction,
    change: by,
    now,
    reason: tell(world, reason),
  });
  if (now === 0) breakFaction(world, standing.id);
}

export function rescue(world: World, faction: string): void {
  if (payOnce(world, "rescue", faction))
    changeFavour(world, 1, record(world, factOf(world, "rescue", faction)));
}
