import { type Bodies, decode } from "./decode";
import { checkEnvelope, type Envelope, fingerprint, type Kind } from "./envelope";
import { attempt, Fault } from "./fault";
import { parseJson } from "./json";
import type { Obstacle, Shelf } from "./shelf";

/** Something about storage that the player should hear of. */
export type Trouble =
  | { readonly type: Obstacle | "replaysDropped" }
  | { readonly type: "unreadable"; readonly kind: Kind; readonly fault: Fault };

export interface Reading<K extends Kind> {
  readonly envelope: Envelope;
  readonly body: Bodies[K];
}

/** A key is `folder:id`. A run's last good copy is in `backup`, and damaged data moves to `bad`. */
export type Folder = Kind | "backup" | "bad";

export function keyOf(folder: Folder, id: string): string {
  return `${folder}:${id}`;
}

export function envelopeIn(text: string): Envelope | Fault {
  return attempt(() => checkEnvelope(parseJson(text)));
}

export function readText<K extends Kind>(kind: K, id: string, text: string): Reading<K> | Fault {
  return attempt(() => {
    const envelope = checkEnvelope(parseJson(text));
    if (envelope.kind !== kind || envelope.id !== id) throw new Fault("it is in the wrong place");
    return { envelope, body: decode(kind, envelope) };
  });
}

/** Reads and writes whole records, and decides what gives way when storage is full. */
export class Records {
  constructor(
    readonly shelf: Shelf,
    readonly report: (trouble: Trouble) => void,
  ) {}

  ids(folder: Folder): string[] {
    const prefix = keyOf(folder, "");
    const keys = this.shelf.keys().filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  }

  has(folder: Folder, id: string): boolean {
    return this.shelf.get(keyOf(folder, id)) !== null;
  }

  /** Whether anything but a replay is held for this visit only. */
  hasUnsaved(): boolean {
    return this.shelf.heldKeys().some((key) => !key.startsWith(keyOf("replay", "")));
  }

  /** Unpacks nothing. A record too damaged to have a date counts as the newest. */
  idsByAge(folder: Folder): string[] {
    const dated = this.ids(folder).map((id) => {
      const envelope = envelopeIn(this.shelf.get(keyOf(folder, id)) ?? "");
      return { id, savedAt: envelope instanceof Fault ? Number.MAX_VALUE : envelope.savedAt };
    });
    return dated.sort((a, b) => a.savedAt - b.savedAt).map(({ id }) => id);
  }

  /** Null if there is no such record. Reading never changes the storage. */
  read<K extends Kind>(kind: K, id: string, folder: Folder = kind): Reading<K> | Fault | null {
    const text = this.shelf.get(keyOf(folder, id));
    return text === null ? null : readText(kind, id, text);
  }

  /** Moves damaged data out of a write's way. Gives whether the place may now be written to. */
  vacate(kind: Kind, id: string, folder: Folder = kind): boolean {
    const text = this.shelf.stored(keyOf(folder, id));
    if (text === null) return true;
    const found = readText(kind, id, text);
    if (!(found instanceof Fault)) return true;
    if (found.kind === "newer") return false;
    const obstacle = this.#store(keyOf("bad", `${kind}:${fingerprint(text)}`), text);
    if (obstacle) this.report({ type: obstacle });
    else this.shelf.removeStored(keyOf(folder, id));
    return obstacle === null;
  }

  /** Writes over nothing unreadable. Gives whether the record reached the storage. */
  put(envelope: Envelope): boolean {
    if (this.vacate(envelope.kind, envelope.id)) return this.overwrite(envelope);
    this.shelf.hold(keyOf(envelope.kind, envelope.id), JSON.stringify(envelope));
    return false;
  }

  /** For a writer that knows what is there. What cannot be stored is held for this visit. */
  overwrite(envelope: Envelope): boolean {
    const key = keyOf(envelope.kind, envelope.id);
    const text = JSON.stringify(envelope);
    const obstacle = this.#store(key, text);
    if (obstacle === null) return true;
    this.shelf.hold(key, text, this.shelf.stored(key));
    if (envelope.kind !== "replay") this.report({ type: obstacle });
    return false;
  }

  /** Makes room by dropping replays, oldest first, and puts them back if that does not help. */
  #store(key: string, text: string): Obstacle | null {
    const obstacle = this.shelf.store(key, text);
    if (obstacle !== "full") return obstacle;
    const dropped = new Map<string, string>();
    for (const id of this.idsByAge("replay")) {
      const replay = keyOf("replay", id);
      const stored = this.shelf.stored(replay);
      if (replay === key || stored === null) continue;
      this.shelf.removeStored(replay);
      dropped.set(replay, stored);
      if (this.shelf.store(key, text) !== null) continue;
      this.report({ type: "replaysDropped" });
      return null;
    }
    for (const [replay, stored] of dropped) this.shelf.storeBeneath(replay, stored);
    return obstacle;
  }
}
