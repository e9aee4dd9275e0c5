import { type Reading, readRecord } from "./decode";
import {
  dateOf,
  type Envelope,
  type Folder,
  fingerprint,
  type Kind,
  keyOf,
  LAST_DATE,
} from "./envelope";
import { Fault } from "./fault";
import type { Obstacle, Store } from "./store";
import { hallSummaries, runSummaries } from "./summaries";

/** Shared by all recordings. Records are ASCII, so a character is a byte. */
export const REPLAY_ROOM = 1_500_000;
const REPLAYS = keyOf("replay", "");

/** Something about storage that the player should hear of. `recovered` takes back `full`. */
export type Trouble =
  | { readonly type: Obstacle | "copiesDropped" | "replaysDropped" }
  | { readonly type: "recovered" }
  | { readonly type: "unreadable"; readonly kind: Kind; readonly fault: Fault };

export function storedSize(envelope: Envelope): number {
  return JSON.stringify(envelope).length;
}

/** Reads and writes whole records, and decides what gives way when room runs short. */
export class Records {
  readonly summaries: {
    readonly run: ReturnType<typeof runSummaries>;
    readonly champion: ReturnType<typeof hallSummaries>;
  };
  /** The only replays that may be dropped, while there is such a limit. */
  #droppable: readonly string[] | null = null;
  #latestDate = 0;

  constructor(
    readonly store: Store,
    readonly report: (trouble: Trouble) => void,
  ) {
    this.summaries = { run: runSummaries(store), champion: hallSummaries(store) };
  }

  ids(folder: Folder): string[] {
    return this.store.keysAfter(keyOf(folder, ""));
  }

  has(folder: Folder, id: string): boolean {
    return this.store.get(keyOf(folder, id)) !== null;
  }

  /** Unpacks nothing. Null if there is no such record, or it is too damaged to have a date. */
  dateOf(folder: Folder, id: string): number | null {
    return dateOf(this.store.get(keyOf(folder, id)) ?? "");
  }

  /** Oldest first. A record with no date counts as the newest. */
  idsByAge(folder: Folder): string[] {
    const dated = this.ids(folder).map((id) => ({
      id,
      date: this.dateOf(folder, id) ?? LAST_DATE,
    }));
    return dated.sort((a, b) => a.date - b.date).map(({ id }) => id);
  }

  /** Null if there is no such record. */
  read<K extends Kind>(kind: K, id: string, folder: Folder = kind): Reading<K> | Fault | null {
    const text = this.store.get(keyOf(folder, id));
    const found = text === null ? null : readRecord(kind, id, text);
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
    const text = this.store.stored(keyOf(folder, id));
    if (text === null) return true;
    const found = readRecord(kind, id, text);
    if (!(found instanceof Fault)) return true;
    if (found.kind === "newer") return false;
    const obstacle = this.#write(keyOf("bad", `${kind}:${fingerprint(text)}`), text);
    if (obstacle) this.report({ type: obstacle });
    else this.store.removeStored(keyOf(folder, id));
    return obstacle === null;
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
    const wasHeld = this.store.isHeld(key);
    const obstacle = this.#write(key, JSON.stringify(envelope));
    if (obstacle === null && wasHeld) this.#recover(envelope.kind);
    if (obstacle === null) return true;
    this.hold(envelope);
    if (envelope.kind !== "replay") this.report({ type: obstacle });
    return false;
  }

  /** Keeps a record for this visit, and for `retryHeld`. */
  hold(envelope: Envelope): void {
    const key = keyOf(envelope.kind, envelope.id);
    this.store.hold(key, JSON.stringify(envelope), this.store.stored(key));
  }

  /** Whether anything but a replay is held for this visit only. */
  hasUnsaved(): boolean {
    return this.store.heldKeys().some((key) => !key.startsWith(REPLAYS));
  }

  /** Stores whatever is held and now fits, at the cost of no replays but `droppable`. */
  retryHeld(droppable: readonly string[] = []): void {
    const hadUnsaved = this.hasUnsaved();
    const held = this.store.retriable();
    const replays = held.filter(({ key }) => key.startsWith(REPLAYS));
    this.droppingOnly(droppable, () => {
      for (const { key, text } of held) if (!key.startsWith(REPLAYS)) this.#write(key, text);
      for (const { key, text } of replays) {
        const room = this.makeRoomForReplay(key.slice(REPLAYS.length), text.length);
        if (room >= text.length) this.#write(key, text);
      }
    });
    if (hadUnsaved && !this.hasUnsaved()) this.report({ type: "recovered" });
  }

  /** Does some writing for which no replays but these may be dropped. */
  droppingOnly(replays: readonly string[], write: () => void): void {
    const before = this.#droppable;
    this.#droppable = replays;
    try {
      write();
    } finally {
      this.#droppable = before;
    }
  }

  /** What the storage itself gives to a recording. */
  replaySize(id: string): number {
    return this.store.stored(keyOf("replay", id))?.length ?? 0;
  }

  /**
   * Drops the oldest other recordings, if that brings this one within `REPLAY_ROOM`.
   * Gives the size to which it may grow before this must be asked again.
   */
  makeRoomForReplay(id: string, size: number): number {
    const sizeOfOthers = (ids: readonly string[]): number =>
      ids.reduce((sum, other) => (other === id ? sum : sum + this.replaySize(other)), 0);
    const droppable = this.#droppableReplays().filter((other) => other !== id);
    let room = REPLAY_ROOM - sizeOfOthers(this.ids("replay"));
    if (room + sizeOfOthers(droppable) < size) return room;
    for (const other of droppable) {
      if (room >= size) break;
      room += this.replaySize(other);
      this.store.removeStored(keyOf("replay", other));
    }
    return room;
  }

  /** A record that was held has now been stored, so there may be room for the rest. */
  #recover(kind: Kind): void {
    if (this.hasUnsaved()) this.retryHeld();
    else if (kind !== "replay") this.report({ type: "recovered" });
  }

  #droppableReplays(): readonly string[] {
    return this.#droppable ?? this.idsByAge("replay");
  }

  /** What can give way to a write, least missed first, with what the player is then told. */
  *#expendable(): Generator<{ key: string; news?: Trouble }> {
    for (const id of this.idsByAge("backup")) {
      // The copy of a save that is missing or damaged is no spare: it is the run.
      const isSpare =
        this.store.stored(keyOf("run", id)) !== null &&
        !(this.summaries.run.of(id) instanceof Fault);
      if (isSpare) yield { key: keyOf("backup", id), news: { type: "copiesDropped" } };
    }
    for (const { key } of Object.values(this.summaries)) yield { key };
    for (const id of this.#droppableReplays()) {
      yield { key: keyOf("replay", id), news: { type: "replaysDropped" } };
    }
  }

  /** Makes room if it must, and puts everything back if that does not help. */
  #write(key: string, text: string): Obstacle | null {
    const obstacle = this.store.set(key, text);
    if (obstacle !== "full") return obstacle;
    const dropped = new Map<string, string>();
    let worstNews: Trouble | undefined;
    for (const { key: other, news = worstNews } of this.#expendable()) {
      const stored = this.store.stored(other);
      if (other === key || stored === null) continue;
      this.store.removeStored(other);
      dropped.set(other, stored);
      worstNews = news;
      if (this.store.set(key, text) !== null) continue;
      if (news) this.report(news);
      return null;
    }
    for (const [other, stored] of dropped) this.store.setStored(other, stored);
    return obstacle;
  }
}
