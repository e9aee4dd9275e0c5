const PREFIX = "web-of-rogues:";

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;
export type Obstacle = "full" | "blocked";

export function obstacleOf(error: unknown): Obstacle {
  return /quota/i.test(String(error)) ? "full" : "blocked";
}

/** Merely naming `localStorage` throws where site data is blocked. */
export function browserStorage(): Backing | null {
  try {
    return localStorage ?? null;
  } catch {
    return null;
  }
}

/**
 * Written and removed when a tab opens. Other tabs see it, and save at once what they have not yet.
 * Tabs of earlier releases listen for the same word.
 */
export const TAB_OPENING = "knock";

export function isTabOpening(storageKey: string | null): boolean {
  return storageKey === PREFIX + TAB_OPENING;
}

/** Text by key, in a storage that may fail. What cannot be stored can be held for this visit. */
export class Store {
  readonly #backing: Backing | null;
  /** `over` is the stored text that a retry may replace. Anything else there is not this tab's. */
  readonly #held = new Map<string, { text: string; over: string | null }>();

  constructor(backing: Backing | null) {
    this.#backing = backing;
  }

  /** What the storage itself has, as another tab would see it. */
  stored(key: string): string | null {
    try {
      return this.#backing?.getItem(PREFIX + key) ?? null;
    } catch {
      return null;
    }
  }

  get(key: string): string | null {
    return this.#held.get(key)?.text ?? this.stored(key);
  }

  /** The rest of each key that starts with `start`, whether it is stored or held. */
  keysAfter(start: string): string[] {
    const held = this.heldKeys().filter((key) => key.startsWith(start));
    const found = new Set(held.map((key) => key.slice(start.length)));
    const prefix = PREFIX + start;
    try {
      const length = this.#backing?.length ?? 0;
      for (let i = 0; i < length; i++) {
        const key = this.#backing?.key(i);
        if (key?.startsWith(prefix)) found.add(key.slice(prefix.length));
      }
    } catch {
      // A storage that cannot be listed has nothing to offer.
    }
    return [...found];
  }

  /** Gives what stood in the way, if anything. The old text is then still there. */
  set(key: string, text: string): Obstacle | null {
    if (!this.#backing) return "blocked";
    try {
      this.#backing.setItem(PREFIX + key, text);
    } catch (error) {
      return obstacleOf(error);
    }
    this.release(key);
    return null;
  }

  remove(key: string): void {
    this.release(key);
    this.removeStored(key);
  }

  /** Leaves anything that is held under the key. */
  removeStored(key: string): void {
    try {
      this.#backing?.removeItem(PREFIX + key);
    } catch {
      // A storage that refuses this has refused the writes too, and the player has been told.
    }
  }

  hold(key: string, text: string, over: string | null = null): void {
    this.#held.set(key, { text, over });
  }

  isHeld(key: string): boolean {
    return this.#held.has(key);
  }

  heldKeys(): string[] {
    return [...this.#held.keys()];
  }

  /** Whether what is held would write over unreadable text, or over what another tab has stored. */
  isInDispute(key: string): boolean {
    const held = this.#held.get(key);
    return held !== undefined && held.over !== this.stored(key);
  }

  /** What is held, and may be stored when there is room. */
  retriable(): { key: string; text: string }[] {
    return [...this.#held]
      .filter(([key]) => !this.isInDispute(key))
      .map(([key, { text }]) => ({ key, text }));
  }

  /** Forgets what is held, so that the storage's own text shows again. */
  release(key: string): void {
    this.#held.delete(key);
  }
}
