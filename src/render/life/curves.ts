/** The small sums that motion is made of. Nothing is remembered: all follows from a seed and the time. */
import type { Point } from "../../grid/point";
import { grain } from "../colour";

/** From 0 to 1, and steady for each seed and part. */
export function chance(seed: number, part: number): number {
  return (grain(seed * 131 + part * 7919 + 1) + 1) / 2;
}

/** Wanders smoothly between 0 and 1, to a new value for each whole `time`. */
export function waver(seed: number, time: number): number {
  const beat = Math.floor(time);
  const share = (1 - Math.cos((time - beat) * Math.PI)) / 2;
  return chance(seed, beat) * (1 - share) + chance(seed, beat + 1) * share;
}

/** One of a run of particles, each living so many seconds: its `age` from 0 to 1, and a seed of its own. */
export function particle(seed: number, time: number, life: number): { age: number; own: number } {
  const lives = time / life + chance(seed, 0);
  return { age: lives % 1, own: seed + Math.floor(lives) * 977 };
}

/** From 0 up to 1 and back, as `share` goes from 0 to 1. */
export function swell(share: number): number {
  return Math.sin(Math.PI * Math.max(0, Math.min(1, share)));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function shifted({ x, y }: Point, across: number, down: number): Point {
  return { x: x + across, y: y + down };
}

export function outward(from: Point, angle: number, distance: number): Point {
  return shifted(from, Math.cos(angle) * distance, Math.sin(angle) * distance);
}

/** Somewhere on the tile. */
export function scattered(at: Point, seed: number, spread = 1): Point {
  return shifted(at, (chance(seed, 1) - 0.5) * spread, (chance(seed, 2) - 0.5) * spread);
}
