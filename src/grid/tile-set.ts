import type { Size } from "./point";

/**
 * Tiles by their row-by-row index, a bit for each. It costs a fraction of a `Set` to fill and to
 * ask. A word holds 16 tiles, so that every browser stores it as a small integer.
 */
export class TileSet {
  readonly #words: number[];

  constructor({ width, height }: Size, indexes: readonly number[] = []) {
    this.#words = new Array<number>(((width * height) >> 4) + 1).fill(0);
    for (const index of indexes) this.add(index);
  }

  has(index: number): boolean {
    return ((this.#words[index >> 4] ?? 0) & (1 << (index & 15))) !== 0;
  }

  add(index: number): void {
    this.#words[index >> 4] = (this.#words[index >> 4] ?? 0) | (1 << (index & 15));
  }
}
