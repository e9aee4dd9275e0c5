/** The only code that changes strength and favour. Every change has a fact as its reason. */

import { leaveFaction } from "../../../combat";
import { refit } from "../../hero/figures";
import type { Campaign, Fact, Standing } from "../../model/war";
import { BANDS, MOST_FAVOUR, MOST_STRENGTH } from "../../model/war";
import { realign } from "../../rules/allegiance";
import { describe } from "../../rules/perception";
import { isFollower } from "../../world/creatures";
import type { World } from "../../world/world";
import { countOnce } from "../battle/parties";
import {
  byStrength,
  captainOf,
  factionNamed,
  favourOf,
  historyOf,
  isHostile,
  isSworn,
  openCampaign,
  rivalsOf,
  standingOf,
  swornRivalOf,
  wasBetrayed,
  withNames,
} from "./standing";
import { consultCompanions } from "./tempers";

/** What a fact does to its faction's favour, and to its strength. */
export const FAVOUR = {
  won: 1,
  carried: 1,
  lost: 1,
  keptPeace: 1,
  contractKept: 1,
  rescue: 1,
  amends: 1,
  spared: 1,
  ransomed: -1,
  tooMerciful: -1,
  defied: -2,
  assault: -1,
  killing: -1,
  captainSlain: -1,
  contractBroken: -1,
  deserted: -2,
  caughtStealing: -2,
} as const;
const STRENGTH = {
  victory: 1,
  peace: 1,
  defeat: -1,
  captainFell: -1,
  captainSlain: -1,
  theft: -1,
} as const;

/** A last point is never lost in battle: the hero must mean it. */
const BREAKING: readonly Fact["kind"][] = ["theft", "captainSlain"];

function changeFor(table: Partial<Record<Fact["kind"], number>>, { kind }: Fact): number {
  return table[kind] ?? 0;
}

export type Details = Partial<Pick<Fact, "depth" | "other" | "name" | "front">>;

export function factOf(
  { state }: World,
  kind: Fact["kind"],
  faction: string | null,
  details: Details = {},
): Fact {
  return {
    kind,
    depth: state.level.depth,
    faction,
    other: null,
    name: null,
    front: null,
    ...details,
  };
}

/** Its boon goes, and so do its followers. */
export function dropOath(world: World, faction: string): void {
  const { hero, level } = world.state;
  const followers = level.monsters.filter(isFollower);
  leaveFaction(hero, faction);
  realign(world);
  refit(world);
  for (const lost of followers.filter((each) => !isFollower(each))) {
    world.events.push({ type: "followerLeft", who: describe(world, lost) });
  }
}

/** Favour cannot rise past hostile with the rival of an oath, nor at all after a betrayal. */
function attainableFavour(world: World, faction: string, wanted: number): number {
  if (wasBetrayed(world, faction)) return -MOST_FAVOUR;
  const isEstranged = swornRivalOf(world, faction) && !isSworn(world, faction);
  const most = isEstranged ? Math.max(favourOf(world, faction), BANDS.hostile) : MOST_FAVOUR;
  return Math.max(-MOST_FAVOUR, Math.min(most, wanted));
}

export function setFavour(world: World, favour: number, reason: Fact): void {
  const standing = standingOf(world, reason.faction);
  if (!standing) return;
  const now = attainableFavour(world, standing.id, favour);
  const change = now - standing.favour;
  if (change === 0) return;

  standing.favour = now;
  standing.favourReason = reason;
  const faction = factionNamed(world, standing.id);
  world.events.push({
    type: "favourChanged",
    faction,
    change,
    now,
    reason: withNames(world, reason),
  });
  if (!isSworn(world, standing.id) || !isHostile(world, standing.id)) return;
  // Whoever sells a faction has left it, and is not cast out.
  if (reason.kind !== "betrayed") {
    world.events.push({ type: "expelled", faction });
    record(world, "expelled", standing.id);
  }
  dropOath(world, standing.id);
}

/** The rivals of a faction that the hero is sworn to can be no better than hostile. */
export function estrangeRivals(world: World, sworn: string): void {
  for (const rival of rivalsOf(world, sworn).filter((id) => !isSworn(world, id))) {
    const reason = factOf(world, "sworeToRival", rival, { other: sworn });
    setFavour(world, Math.min(favourOf(world, rival), BANDS.hostile), reason);
  }
}

function breakFaction(world: World, campaign: Campaign, faction: string): void {
  const [rival] = rivalsOf(world, faction);
  const next = byStrength(world).find(({ id }) => id !== rival)?.id;
  if (!rival || !next) return;
  campaign.rivalries = campaign.rivalries.map((rivalry) =>
    rivalry.sides.includes(faction) ? { sides: [rival, next], grievance: null } : rivalry,
  );
  record(world, "broke", faction, { other: rival });
  world.events.push({
    type: "factionBroke",
    faction: factionNamed(world, faction),
    rival: factionNamed(world, rival),
    next: factionNamed(world, next),
  });
  for (const id of [rival, next]) if (isSworn(world, id)) estrangeRivals(world, id);
}

/** Only one faction breaks in a run. */
function changeStrength(
  world: World,
  campaign: Campaign,
  standing: Standing,
  reason: Fact,
  stakes: number,
): void {
  const canBreak =
    BREAKING.includes(reason.kind) && campaign.factions.every(({ strength }) => strength > 0);
  const wanted = standing.strength + stakes * changeFor(STRENGTH, reason);
  const now = Math.max(canBreak ? 0 : 1, Math.min(MOST_STRENGTH, wanted));
  const change = now - standing.strength;
  if (change === 0 || standing.strength === 0) return;

  standing.strength = now;
  standing.strengthReason = reason;
  const faction = factionNamed(world, standing.id);
  world.events.push({
    type: "strengthChanged",
    faction,
    change,
    now,
    reason: withNames(world, reason),
  });
  if (now === 0) breakFaction(world, campaign, standing.id);
}

/** A hunt ends with the hunter's death. Nobody inherits it. */
function succeed(world: World, campaign: Campaign, standing: Standing): void {
  standing.captainsFallen += 1;
  if (campaign.hunter === standing.id) campaign.hunter = null;
  if (standing.strength === 0) return;
  const { name } = captainOf(world, standing);
  world.events.push({ type: "captainSucceeded", faction: factionNamed(world, standing.id), name });
}

/** Takes a fact into the history, with all that follows from it. With no campaign, nothing does. */
export function record(
  world: World,
  kind: Fact["kind"],
  faction: string | null,
  details: Details = {},
  stakes = 1,
): void {
  const campaign = openCampaign(world);
  const standing = standingOf(world, faction);
  const fact = factOf(world, kind, faction, details);
  campaign?.history.push(fact);
  if (campaign) consultCompanions(world, campaign, fact);
  if (!campaign || !standing) return;

  if (kind === "amnesty") setFavour(world, 0, fact);
  else setFavour(world, standing.favour + changeFor(FAVOUR, fact), fact);
  changeStrength(world, campaign, standing, fact, stakes);
  if (kind === "captainFell" || kind === "captainSlain") succeed(world, campaign, standing);
}

/** As `countOnce`, for a deed that pays: what paid on the way down does not pay again on the climb. */
export function payOnce(world: World, kind: Fact["kind"], faction: string | null): boolean {
  const wasPaid = historyOf(world).some(
    (fact) =>
      fact.kind === kind &&
      fact.depth === world.state.level.depth &&
      (faction === null || fact.faction === faction),
  );
  return !wasPaid && countOnce(world, kind, faction);
}
