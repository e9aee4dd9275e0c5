export const POTION_TYPES = ["passive", "active"] as const;
export type PotionType = (typeof POTION_TYPES)[number];

export const POTION_CLASSES = ["life", "mana", "fire", "poison"] as const;
export type PotionClass = (typeof POTION_CLASSES)[number];

/** Its type follows from its class: see `typeOf`. */
export interface Potion {
  readonly name: string;
  readonly potionClass: PotionClass;
}

/** Passive potions are drunk; active ones are thrown. */
export function typeOf(potionClass: PotionClass): PotionType {
  return potionClass === "life" || potionClass === "mana" ? "passive" : "active";
}

/** Weakest first within each class. */
export const BUILT_IN_NAMES = {
  life: [
    "minor_healing_potion",
    "light_healing_potion",
    "healing_potion",
    "greater_healing_potion",
    "super_healing_potion",
  ],
  mana: [
    "minor_mana_potion",
    "light_mana_potion",
    "mana_potion",
    "greater_mana_potion",
    "super_mana_potion",
  ],
  fire: ["oil_potion", "exploding_potion", "fulminating_potion"],
  poison: ["strangling_gas_potion", "choking_gas_potion", "rancid_gas_potion"],
} as const satisfies Record<PotionClass, readonly string[]>;

export const BUILT_IN_POTIONS: readonly Potion[] = POTION_CLASSES.flatMap((potionClass) =>
  BUILT_IN_NAMES[potionClass].map((name) => ({ name, potionClass })),
);

/** Players see `light_mana_potion` as "light mana potion". */
export function shownName(name: string): string {
  return name.replaceAll("_", " ");
}

/** The catalogue's name for what a player typed. */
export function storedName(typed: string): string {
  return typed.trim().replace(/\s+/g, "_");
}

/** Led by its class, so that no name, however it is spelled, passes a poison off as a cure. */
export function brewName({ name, potionClass }: Potion): string {
  return `${potionClass} brew of ${shownName(name)}`;
}

/** To a reader, "Moon Tea" and "moon tea" are one potion. */
export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** In one run. It keeps a save small, and the built-in potions common, however long the catalogue grows. */
export const MOST_BREWS = 16;
