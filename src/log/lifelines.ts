/** What a dead hero still had that might have saved them. */

import type { Effect, Power, View } from "../engine";
import { listOf, some } from "./words";

const SHELTERS = ["shielded", "hidden", "parrying"];
const MOST_NAMED = 3;

function isRescue(effect: Effect): boolean {
  if (effect.kind !== "condition") return ["heal", "escape", "blink"].includes(effect.kind);
  return SHELTERS.includes(effect.condition) || effect.condition === "frightened";
}

function canRescue(power: Power | null): boolean {
  return power?.effects.some(isRescue) ?? false;
}

export function lifelinesText({ hero }: View): string {
  const items = hero.pack
    .filter(({ kind }) => kind.type === "consumable" && canRescue(kind.use))
    .map(({ kind, count }) => some(count, kind.name));
  const spells = [...hero.spells, ...hero.factionSpells]
    .filter(({ kind, mana }) => mana <= hero.mana && canRescue(kind.power))
    .map(({ kind }) => `the mana for ${kind.name}`);
  const held = [...items, ...spells].slice(0, MOST_NAMED);
  return held.length > 0
    ? `You still had ${listOf(held)}, which might have saved you.`
    : "You had nothing left that heals or gets you away.";
}
