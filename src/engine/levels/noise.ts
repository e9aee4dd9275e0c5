import type { Size } from "../../grid/point";
import { between, type Rng } from "../../grid/random";

const CELL = 4;

/** Smooth noise from −1 to 1, by row-by-row index. rot.js's draws from a stream that all levels share. */
export function swell(rng: Rng, { width, height }: Size): (index: number) => number {
  const across = Math.ceil(width / CELL) + 1;
  const length = across * (Math.ceil(height / CELL) + 1);
  const peaks = Array.from({ length }, () => between(rng, -100, 100) / 100);
  return (index) => {
    const x = index % width;
    const y = Math.floor(index / width);
    const corner = Math.floor(y / CELL) * across + Math.floor(x / CELL);
    const along = (first: number): number =>
      blend(peaks[first] ?? 0, peaks[first + 1] ?? 0, (x % CELL) / CELL);
    return blend(along(corner), along(corner + across), (y % CELL) / CELL);
  };
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
