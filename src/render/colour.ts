/** Channels run from 0 to 255, and may pass it in strong light. */
export type Rgb = readonly [red: number, green: number, blue: number];

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

/** From `#rrggbb`. */
export function rgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function css(colour: Rgb): string {
  return `rgb(${colour.join(" ")})`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

export function shade(colour: Rgb, brightness: number): Rgb {
  return mix(BLACK, colour, brightness);
}

/** The same hue, with its strongest channel at `peak`. */
export function withPeak(colour: Rgb, peak: number): Rgb {
  return shade(colour, peak / Math.max(1, ...colour));
}

/** A steady value from −1 to 1 for each seed: texture that owes nothing to the game's randomness. */
export function grain(seed: number): number {
  let hash = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return (hash ^ (hash >>> 15)) / 2 ** 31;
}
