import type { ItemKind } from "../engine";

const UNITS: Readonly<Record<string, string>> = {
  life: "health",
  mana: "mana",
  fire: "damage",
  poison: "damage a turn",
};

/** "220 health": a potion's name does not tell its strength. Null for anything else. */
export function potency(kind: ItemKind): string | null {
  if (kind.type !== "consumable") return null;
  const unit = UNITS[kind.group];
  const effect = (kind.use ?? kind.thrown)?.effects[0];
  return unit && effect && "amount" in effect ? `${effect.amount} ${unit}` : null;
}
