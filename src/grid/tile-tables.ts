/**
 * Tiles by their row-by-row index. Every turn makes several of these and throws them away, and
 * they cost a fraction of a `Set`, a `Map` or an array as large as the level.
 */

import type { Size } from "./point";

/** 16 tiles to a word, which every browser stores as a small integer. */
const WORD_SHIFT = 4;
const bitOf = (index: number): number => 1 << (index & 15);

export class TileSet {
  private readonly words: (number | undefined)[];

  constructor({ width, height }: Size, indexes: readonly number[] = []) {
    this.words = new Array(((width * height) >> WORD_SHIFT) + 1);
    for (const index of indexes) this.add(index);
  }

  has(index: number): boolean {
    return ((this.words[index >> WORD_SHIFT] ?? 0) & bitOf(index)) !== 0;
  }

  add(index: number): void {
    this.words[index >> WORD_SHIFT] = (this.words[index >> WORD_SHIFT] ?? 0) | bitOf(index);
  }

  delete(index: number): void {
    this.words[index >> WORD_SHIFT] = (this.words[index >> WORD_SHIFT] ?? 0) & ~bitOf(index);
  }
}

/** For what lies on few tiles: an empty tile is answered at once, and a taken one by a search. */
export class TileMap<T> {
  private readonly taken: TileSet;
  private readonly indexes: number[] = [];
  private readonly values: T[] = [];

  constructor(size: Size) {
    this.taken = new TileSet(size);
  }

  has(index: number): boolean {
    return this.taken.has(index);
  }

  get(index: number): T | undefined {
    return this.has(index) ? this.values[this.indexes.indexOf(index)] : undefined;
  }

  set(index: number, value: T): void {
    this.delete(index);
    this.taken.add(index);
    this.indexes.push(index);
    this.values.push(value);
  }

  delete(index: number): void {
    if (!this.has(index)) return;
    const place = this.indexes.indexOf(index);
    this.taken.delete(index);
    this.indexes.splice(place, 1);
    this.values.splice(place, 1);
  }
}
