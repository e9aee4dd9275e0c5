/**
 * The records of finished runs, in IndexedDB. The game reads without waiting, so the small things
 * are also kept in memory: a label for every record, and the hall's entries. A save or a recording
 * is large, and can be read only after it has been fetched.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { keyOf } from "./envelope";

/** A browser may leave a request to open its database unanswered, and the game must still start. */
const PATIENCE_MS = 3000;
const HALL = keyOf("champion", "");

const labelSchema = v.object({
  key: v.string(),
  savedAt: v.number(),
  /** What lists show of a save. Null for any other record. */
  summary: v.unknown(),
});
export type Label = v.InferOutput<typeof labelSchema>;

/** A stored record under its key. */
export interface Parcel {
  readonly label: Label;
  readonly text: string;
}

interface Tables extends DBSchema {
  records: { key: string; value: string };
  labels: { key: string; value: Label };
}
type Database = IDBPDatabase<Tables>;

export class Archive {
  /** Whether the labels have been read. Until they have, the archive seems empty. */
  isLoaded = false;
  #opening: Promise<Database> | null = null;
  #labels = new Map<string, Label>();
  #hall = new Map<string, string>();
  #fetched = new Map<string, string>();

  /** `announce` tells other tabs that they should load again. */
  constructor(readonly announce: () => void) {}

  label(key: string): Label | null {
    return this.#labels.get(key) ?? null;
  }

  /** Null if there is no such record, or it is large and was not part of the last `fetch`. */
  text(key: string): string | null {
    return this.#hall.get(key) ?? this.#fetched.get(key) ?? null;
  }

  /** The rest of each key that starts with `start`. */
  keysAfter(start: string): string[] {
    const keys = [...this.#labels.keys()].filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  }

  async load(): Promise<void> {
    const reading = (await this.#open()).transaction(["records", "labels"]);
    const records = reading.objectStore("records");
    const hall = IDBKeyRange.bound(HALL, `${HALL}~`);
    const [labels, keys, texts] = await Promise.all([
      reading.objectStore("labels").getAll(),
      records.getAllKeys(hall),
      records.getAll(hall),
      reading.done,
    ]);
    const sound = labels.filter((label) => v.is(labelSchema, label));
    this.#labels = new Map(sound.map((label) => [label.key, label]));
    this.#hall = new Map(keys.map((key, index) => [key, texts[index] ?? ""]));
    this.#fetched.clear();
    this.isLoaded = true;
  }

  /** Brings records into memory, in place of those that were fetched before. */
  async fetch(keys: readonly string[]): Promise<void> {
    const texts = await this.#read(keys);
    this.#fetched.clear();
    for (const [index, key] of keys.entries()) {
      const text = texts[index];
      if (text === undefined) this.#forget(key);
      else this.#fetched.set(key, text);
    }
  }

  /**
   * Writes the parcels that `pack` gives, and reads them back. Gives those that are really there.
   * `pack` is called at the last moment, so that no tab writes an old text over a newer one.
   */
  async copy<P extends Parcel>(pack: () => readonly P[]): Promise<P[]> {
    const database = await this.#open();
    const parcels = pack();
    // Strict, because the originals are about to be deleted.
    const writing = database.transaction(["records", "labels"], "readwrite", {
      durability: "strict",
    });
    const writes = parcels.map(async ({ label, text }) => {
      await writing.objectStore("records").put(text, label.key);
      await writing.objectStore("labels").put(label);
    });
    await Promise.all([...writes, writing.done]);

    const texts = await this.#read(parcels.map(({ label }) => label.key));
    const copied = parcels.filter(({ text }, index) => texts[index] === text);
    for (const { label, text } of copied) {
      this.#forget(label.key);
      this.#labels.set(label.key, label);
      if (label.key.startsWith(HALL)) this.#hall.set(label.key, text);
    }
    this.announce();
    return copied;
  }

  /** The record is gone at once for this tab, and for the others when this is done. */
  async remove(key: string): Promise<void> {
    this.#forget(key);
    const writing = (await this.#open()).transaction(["records", "labels"], "readwrite");
    await Promise.all([
      writing.objectStore("records").delete(key),
      writing.objectStore("labels").delete(key),
      writing.done,
    ]);
    // A load or a copy that was under way may have brought it back.
    this.#forget(key);
    this.announce();
  }

  #forget(key: string): void {
    for (const kept of [this.#labels, this.#hall, this.#fetched]) kept.delete(key);
  }

  async #read(keys: readonly string[]): Promise<(string | undefined)[]> {
    const { store, done } = (await this.#open()).transaction("records");
    const [texts] = await Promise.all([Promise.all(keys.map((key) => store.get(key))), done]);
    return texts;
  }

  /** After a failure or a lost connection, the next call tries again. */
  #open(): Promise<Database> {
    const reset = (): void => {
      this.#opening = null;
    };
    this.#opening ??= new Promise<Database>((resolve, reject) => {
      const opening = openDB<Tables>("web-of-rogues", 1, {
        upgrade(database) {
          database.createObjectStore("records");
          database.createObjectStore("labels", { keyPath: "key" });
        },
        // A later release, in another tab, cannot upgrade the database while this one has it open.
        blocking: () => void opening.then((database) => database.close()).then(reset),
        terminated: reset,
      });
      opening.then(resolve, reject);
      setTimeout(() => reject(new Error("IndexedDB did not answer")), PATIENCE_MS);
    }).catch((error: unknown) => {
      reset();
      throw error;
    });
    return this.#opening;
  }
}
