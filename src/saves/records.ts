import type { Archive } from "./archive";
import { type Reading, readRecord } from "./decode";
import {
  dateOf,
  type Envelope,
  type Folder,
  fingerprint,
  type Kind,
  keyOf,
  LAST_DATE,
  seal,
} from "./envelope";
import { Fault } from "./fault";
import type { Obstacle, Store } from "./store";
import { hallSummaries, runSummaries } from "./summaries";

/** Something about storage that the player should hear of. */
export type Trouble =
  /** Of `localStorage`. `recovered` takes back `full`. */
  | { readonly type: Obstacle | "recovered" }
  /** Null takes back an earlier obstacle. */
  | { readonly type: "archive"; readonly obstacle: Obstacle | null }
  | { readonly type: "unreadable"; readonly kind: Kind; readonly fault: Fault };

/** Reads and writes whole records. A write goes to the store, whose text hides the archive's. */
export class Records {
  readonly summaries: {
    readonly run: ReturnType<typeof runSummaries>;
    readonly champion: ReturnType<typeof hallSummaries>;
  };
  #latestDate = 0;
  #isFailing = false;

  constructor(
    readonly store: Store,
    readonly archive: Archive | null,
    readonly report: (trouble: Trouble) => void,
  ) {
    this.summaries = { run: runSummaries(this), champion: hallSummaries(this) };
  }

  ids(folder: Folder): string[] {
    const start = keyOf(folder, "");
    return [
      ...new Set([...this.store.keysAfter(start), ...(this.archive?.keysAfter(start) ?? [])]),
    ];
  }

  has(folder: Folder, id: string): boolean {
    const key = keyOf(folder, id);
    return this.store.get(key) !== null || Boolean(this.archive?.label(key));
  }

  /** Null if there is no such record, or it is in the archive and has yet to be fetched. */
  text(folder: Folder, id: string): string | null {
    const key = keyOf(folder, id);
    return this.store.get(key) ?? this.archive?.text(key) ?? null;
  }

  /** The same, but leaves out what is only held for this visit. */
  storedText(folder: Folder, id: string): string | null {
    const key = keyOf(folder, id);
    return this.store.stored(key) ?? this.archive?.text(key) ?? null;
  }

  /** Unpacks nothing. Null if there is no such record, or it is too damaged to have a date. */
  dateOf(folder: Folder, id: string): number | null {
    const key = keyOf(folder, id);
    const text = this.store.get(key);
    return text === null ? (this.archive?.label(key)?.savedAt ?? null) : dateOf(text);
  }

  /** Oldest first. A record with no date counts as the newest. */
  idsByAge(folder: Folder): string[] {
    const dated = this.ids(folder).map((id) => ({
      id,
      date: this.dateOf(folder, id) ?? LAST_DATE,
    }));
    return dated.sort((a, b) => a.date - b.date).map(({ id }) => id);
  }

  /** Lets the saves and recordings of these runs be read, until the next `await`. */
  async fetch(...ids: string[]): Promise<void> {
    if (!this.archive?.isLoaded) return;
    const folders = ["run", "backup", "replay"] as const;
    const keys = ids.flatMap((id) => folders.map((folder) => keyOf(folder, id)));
    if (keys.every((key) => this.store.get(key) !== null)) return;
    // All of them, since one may be moving there just now. `read` reports what does not arrive.
    await this.archive.fetch(keys).catch(() => null);
  }

  /** Null if there is no such record. A save or a recording needs `fetch` first. */
  read<K extends Kind>(kind: K, id: string, folder: Folder = kind): Reading<K> | Fault | null {
    const text = this.text(folder, id);
    if (text === null) {
      return this.has(folder, id)
        ? new Fault("the browser's database did not answer", "away")
        : null;
    }
    const found = readRecord(kind, id, text);
    if (found instanceof Fault && (folder === "run" || folder === "champion")) {
      this.summaries[folder].forget(id);
    }
    return found;
  }

  /** Makes `nextDate` later than every save here, even if the clock has been set back. */
  noteDates(): void {
    const dates = this.ids("run").map((id) => this.dateOf("run", id) ?? 0);
    this.#latestDate = Math.max(this.#latestDate, ...dates);
  }

  nextDate(): number {
    this.#latestDate = Math.min(Math.max(Date.now(), this.#latestDate + 1), LAST_DATE);
    return this.#latestDate;
  }

  /** Moves damaged data out of a write's way. Gives whether the place may now be written to. */
  setAsideDamage(kind: Kind, id: string, folder: Folder = kind): boolean {
    const text = this.storedText(folder, id);
    if (text === null) return true;
    const found = readRecord(kind, id, text);
    if (!(found instanceof Fault)) return true;
    if (found.kind === "newer") return false;
    const obstacle = this.store.set(keyOf("bad", `${kind}:${fingerprint(text)}`), text);
    if (obstacle) this.#fail(obstacle);
    else this.removeDamaged(keyOf(folder, id));
    return obstacle === null;
  }

  /** Removes the text that `storedText` gives, and no sound copy behind or before it. */
  removeDamaged(key: string): void {
    if (this.store.stored(key) === null) this.#removeArchived(key);
    else this.store.removeStored(key);
  }

  remove(folder: Folder, id: string): void {
    if (!this.has(folder, id)) return;
    this.store.remove(keyOf(folder, id));
    this.#removeArchived(keyOf(folder, id));
  }

  /** Writes over nothing unreadable. Gives whether the record reached the storage. */
  put(envelope: Envelope): boolean {
    if (this.setAsideDamage(envelope.kind, envelope.id)) return this.overwrite(envelope);
    this.store.hold(keyOf(envelope.kind, envelope.id), JSON.stringify(envelope));
    return false;
  }

  /** For a writer that knows what is there. What cannot be stored is held for this visit. */
  overwrite(envelope: Envelope): boolean {
    const key = keyOf(envelope.kind, envelope.id);
    // The date tells which of two copies is the later, so a wrong clock must not decide it.
    const savedAt = this.archive?.label(key)?.savedAt ?? 0;
    const text = JSON.stringify(
      savedAt > envelope.savedAt ? seal({ ...envelope, savedAt }) : envelope,
    );
    const wasHeld = this.store.isHeld(key);
    const obstacle = this.store.set(key, text);
    if (obstacle) {
      this.store.hold(key, text, this.store.stored(key));
      this.#fail(obstacle);
    } else if (wasHeld) this.retryHeld();
    return obstacle === null;
  }

  /** Whether anything is held for this visit only. */
  hasUnsaved(): boolean {
    return this.store.heldKeys().length > 0;
  }

  /** Stores whatever is held and now fits. Recordings come last, so that they take no run's room. */
  retryHeld(): void {
    const isRecording = (key: string): number => Number(key.startsWith(keyOf("replay", "")));
    const held = this.store.retriable().sort((a, b) => isRecording(a.key) - isRecording(b.key));
    for (const { key, text } of held) this.store.set(key, text);
    if (!this.#isFailing || this.hasUnsaved()) return;
    this.#isFailing = false;
    this.report({ type: "recovered" });
  }

  #fail(obstacle: Obstacle): void {
    this.#isFailing = true;
    this.report({ type: obstacle });
  }

  #removeArchived(key: string): void {
    // If this fails, the record is there again at the next visit, and nothing is lost.
    if (this.archive?.isLoaded) this.archive.remove(key).catch(() => null);
  }
}
