/** A random stream as plain data, so that it is saved with the state that it drives. */
export interface Rng {
  seed: number;
}

/**
 * FNV-1a with a final avalanche, so that neighbouring seeds give unrelated streams. Unsigned.
 * Never change it: it is also the checksum of every stored record, so all saves would be void.
 */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return avalanche(hash);
}

function avalanche(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** A stream of its own for each purpose, such as `createRng(seed, "level", 3)`. */
export function createRng(...parts: readonly (string | number)[]): Rng {
  return { seed: hashText(JSON.stringify(parts)) };
}

/** A whole number from 0 to `limit - 1`. */
export function below(rng: Rng, limit: number): number {
  rng.seed = (rng.seed + 0x9e3779b9) >>> 0;
  return Math.floor((avalanche(rng.seed) / 0x1_0000_0000) * limit);
}

/** A whole number from `low` to `high`, both included. */
export function between(rng: Rng, low: number, high: number): number {
  return low + below(rng, high - low + 1);
}

export function chance(rng: Rng, percent: number): boolean {
  return below(rng, 100) < percent;
}

export function pick<T>(rng: Rng, options: readonly T[]): T | undefined {
  return options[below(rng, options.length)];
}

export function shuffled<T>(rng: Rng, options: readonly T[]): T[] {
  const result: T[] = [];
  for (const option of options) result.splice(below(rng, result.length + 1), 0, option);
  return result;
}
