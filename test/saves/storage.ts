import type { Backing } from "../../src/saves";

/** Stands in for `localStorage`, quota included. Tabs share one by being handed the same. */
export class FakeStorage implements Backing {
  readonly items: Map<string, string>;
  /** In characters, keys included. */
  quota = Infinity;
  writes: string[] = [];

  constructor(items: Iterable<readonly [string, string]> = []) {
    this.items = new Map(items);
  }

  get length() {
    return this.items.size;
  }

  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (this.quota < Infinity && growth > 0 && this.used + growth > this.quota) {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    }
    this.items.set(key, text);
    this.writes.push(key);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }

  keysIn(folder: string) {
    return [...this.items.keys()].filter((key) => key.startsWith(storageKey(folder, "")));
  }

  copy() {
    return new FakeStorage(this.items);
  }
}

/** Spelled out here, so that a change to the keys that players' saves are under fails the tests. */
export function storageKey(folder: string, id: string) {
  return `web-of-rogues:${folder}:${id}`;
}
