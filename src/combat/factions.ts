import { isAlive, isCharacter, type Thing } from "./things";

export type MembershipResult =
  | { readonly ok: true }
  | { readonly ok: false; readonly reason: "prop" | "dead" | "alreadyMember" | "notMember" };

export function joinFaction(character: Thing, faction: string): MembershipResult {
  if (!isCharacter(character)) return { ok: false, reason: "prop" };
  if (!isAlive(character)) return { ok: false, reason: "dead" };
  if (character.factions.includes(faction)) return { ok: false, reason: "alreadyMember" };
  character.factions.push(faction);
  return { ok: true };
}

export function leaveFaction(character: Thing, faction: string): MembershipResult {
  if (!isCharacter(character)) return { ok: false, reason: "prop" };
  if (!isAlive(character)) return { ok: false, reason: "dead" };
  if (!character.factions.includes(faction)) return { ok: false, reason: "notMember" };
  character.factions.splice(character.factions.indexOf(faction), 1);
  return { ok: true };
}

export function areAllies(a: Thing, b: Thing): boolean {
  if (!isCharacter(a) || !isCharacter(b)) return false;
  return a.factions.some((faction) => b.factions.includes(faction));
}
