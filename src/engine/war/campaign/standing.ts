/**
 * The campaign is what outlives a level: each faction's strength and favour, its captains, and the
 * history. `signs` says which fronts a depth offers, `occupation` hands a level its parties, and
 * `ledger` takes in the facts that the level reports. This file only answers questions. With no
 * campaign, every faction is a stranger with no rival.
 */

import { lookUp } from "../../model/content";
import type { Named, NamedFact } from "../../model/events";
import type { Campaign, Fact, Standing } from "../../model/war";
import { BANDS } from "../../model/war";
import type { CaptainKind } from "../../model/war-content";
import type { FactionView } from "../../model/war-view";
import type { World } from "../../world/world";

export const ASCENDANT = 7;

export function standingOf({ state }: World, faction: string | null): Standing | undefined {
  return state.campaign?.factions.find(({ id }) => id === faction);
}

/** Null when there is none, or it is over. */
export function openCampaign({ state: { campaign } }: World): Campaign | null {
  return campaign?.isOver ? null : campaign;
}

export function favourOf(world: World, faction: string): number {
  return standingOf(world, faction)?.favour ?? 0;
}

export function strengthOf(world: World, faction: string): number {
  return standingOf(world, faction)?.strength ?? 0;
}

export function isBroken(world: World, faction: string): boolean {
  return standingOf(world, faction)?.strength === 0;
}

export function fortuneOf(world: World, faction: string): FactionView["fortune"] {
  const strength = strengthOf(world, faction);
  if (strength === 0) return "broken";

  return strength >= ASCENDANT ? "ascendant" : "steady";
}

/** Those that are not broken, strongest first. */
export function byStrength({ state }: World): Standing[] {
  const unbroken = state.campaign?.factions.filter(({ strength }) => strength > 0) ?? [];
  return unbroken.sort((a, b) => b.strength - a.strength);
}

export function isSworn({ state }: World, faction: string): boolean {
  return state.hero.factions.includes(faction);
}

export function isFriend(world: World, faction: string): boolean {
  return isSworn(world, faction) || favourOf(world, faction) >= BANDS.trusted;
}

export function isHostile(world: World, faction: string): boolean {
  return favourOf(world, faction) <= BANDS.hostile;
}

export function historyOf({ state }: World): readonly Fact[] {
  return state.campaign?.history ?? [];
}

/** A run has one betrayal at most. */
export function betrayalOf(world: World): Fact | undefined {
  return historyOf(world).find(({ kind }) => kind === "betrayed");
}

export function wasBetrayed(world: World, faction: string): boolean {
  return betrayalOf(world)?.faction === faction;
}

export function rivalsOf({ state }: World, faction: string): string[] {
  return (state.campaign?.rivalries ?? [])
    .filter(({ sides }) => sides.includes(faction))
    .map(({ sides }) => (sides[0] === faction ? sides[1] : sides[0]));
}

export function swornRivalOf(world: World, faction: string): string | undefined {
  return rivalsOf(world, faction).find((rival) => isSworn(world, rival));
}

/** Only the breaking of a faction, and the new war that follows, can bring this about. */
export function isSwornToRivals(world: World): boolean {
  const rivalries = openCampaign(world)?.rivalries ?? [];
  return rivalries.some(({ sides }) => sides.every((id) => isSworn(world, id)));
}

export function factionNamed({ content }: World, faction: string): Named {
  const { id, name } = lookUp(content.factions, faction);
  return { id, name };
}

/** When the whole line has fallen, it begins again with their heirs. */
export function captainOf(world: World, standing: Standing): { kind: CaptainKind; name: string } {
  const { captains, captainsFallen } = standing;
  const kind = lookUp(world.content.captains, captains[captainsFallen % captains.length] ?? "");
  return { kind, name: captainsFallen < captains.length ? kind.name : `${kind.name}'s heir` };
}

export function withNames(world: World, fact: Fact): NamedFact {
  const faction = fact.faction === null ? null : factionNamed(world, fact.faction);
  const other = fact.other === null ? null : factionNamed(world, fact.other);
  const { kind, depth, name } = fact;
  const front = fact.front && lookUp(world.content.fronts, fact.front.kind);
  const companion = [...world.content.companions.values()].find((each) => each.name === name);
  const temper = kind === "walkedOut" ? companion?.objection : companion?.wish;
  const tale = temper?.text ?? (fact.front && front?.tales[fact.front.role]) ?? null;
  return { kind, depth, name, faction, other, front: front?.name ?? null, tale };
}
