export const MAX_HEALTH = 1000;

export const RANGE_METRES = { melee: 2, ranged: 20 } as const;
export type Fighter = keyof typeof RANGE_METRES;

/** Anything with health that is not a character: it has no level and no factions. */
export interface Prop {
  health: number;
  maxHealth: number;
}

export interface Character extends Prop {
  level: number;
  fighter: Fighter;
  factions: string[];
}

export type Thing = Character | Prop;

export interface CharacterOptions {
  readonly level?: number;
  readonly fighter?: Fighter;
  readonly maxHealth?: number;
}

export function createCharacter(options: CharacterOptions = {}): Character {
  const { level = 1, fighter = "melee", maxHealth = MAX_HEALTH } = options;
  const health = Math.min(positiveWhole("maxHealth", maxHealth), MAX_HEALTH);
  return { health, maxHealth: health, level: positiveWhole("level", level), fighter, factions: [] };
}

export function createProp(health: number): Prop {
  return { health: positiveWhole("health", health), maxHealth: health };
}

export function isCharacter(thing: Thing): thing is Character {
  return "level" in thing;
}

/** For a prop: whether it still stands. */
export function isAlive(thing: Thing): boolean {
  return thing.health > 0;
}

function positiveWhole(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0) return value;
  throw new RangeError(`${name} must be a whole number above 0, not ${value}`);
}
