const PREFIX = "web-of-rogues:";

export type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;
export type Obstacle = "full" | "blocked";

/** Merely naming `localStorage` throws where site data is blocked. */
export function browserStorage(): Backing | null {
  try {
    return localStorage ?? null;
  } catch {
    return null;
  }
}

/** Written and removed on opening. Other tabs see it, and save at once what they have not yet. */
export const KNOCK = "knock";

export function isKnock(storageKey: string | null): boolean {
  return ownKey(storageKey) === KNOCK;
}

/** The game's name for a key of the storage, or null if the key is somebody else's. */
function ownKey(storageKey: string | null): string | null {
  return storageKey?.startsWith(PREFIX) ? storageKey.slice(PREFIX.length) : null;
}

/** Text by key, in a storage that may fail. What cannot be stored can be held for this visit. */
export class Shelf {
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

  heldKeys(): string[] {
    return [...this.#held.keys()];
  }

  keys(): string[] {
    const keys = new Set(this.#held.keys());
    try {
      for (let i = 0; i < (this.#backing?.length ?? 0); i++) {
        const key = ownKey(this.#backing?.key(i) ?? null);
        if (key !== null) keys.add(key);
      }
    } catch {
      // A storage that cannot be listed has nothing to offer.
    }
    return [...keys];
  }

  /** Gives what stood in the way, if anything. The old text is then still there. */
  store(key: string, text: string): Obstacle | null {
    const obstacle = this.storeBeneath(key, text);
    if (obstacle === null) this.release(key);
    return obstacle;
  }

  /** Leaves anything that is held under the key. */
  storeBeneath(key: string, text: string): Obstacle | null {
    if (!this.#backing) return "blocked";
    try {
      this.#backing.setItem(PREFIX + key, text);
      return null;
    } catch (error) {
      return /quota/i.test(String(error)) ? "full" : "blocked";
    }
  }

  hold(key: string, text: string, over: string | null = null): void {
    this.#held.set(key, { text, over });
  }

  /** Forgets what is held, so that the storage's own text shows again. */
  release(key: string): void {
    this.#held.delete(key);
  }

  /** Stores whatever is held and now fits. */
  retryHeld(): void {
    for (const [key, { text, over }] of this.#held) {
      if (this.stored(key) === over) this.store(key, text);
    }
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
}
