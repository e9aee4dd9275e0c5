import { readRecord } from "./decode";
import { type Folder, KINDS, type Kind, keyOf, PROFILE_ID } from "./envelope";
import { Fault } from "./fault";
import type { Records } from "./records";

/** Stored data that this version cannot use. It stays until the player deletes it. */
export interface Unreadable {
  readonly key: string;
  readonly kind: Kind;
  readonly fault: Fault;
  readonly text: string;
}

/** Recordings are left out, because unpacking them all is slow. Watching one reports its fault. */
export function listUnreadable(records: Records): Unreadable[] {
  const { store, summaries } = records;

  function check(kind: Kind, id: string, folder: Folder = kind): Unreadable[] {
    const key = keyOf(folder, id);
    const text = records.storedText(folder, id);
    if (text === null) return [];
    const fault = readRecord(kind, id, text);
    return fault instanceof Fault ? [{ key, kind, fault, text }] : [];
  }

  /** A sound summary vouches for a record, and makes its spare copy of no interest. */
  function suspects(kind: "run" | "champion", folder: Folder = kind): Unreadable[] {
    const ids = records.ids(folder).filter((id) => {
      const summary = summaries[kind].of(id);
      return summary === null || summary instanceof Fault || store.isHeld(keyOf(kind, id));
    });
    summaries[kind].save();
    return ids.flatMap((id) => check(kind, id, folder));
  }

  const profile = (["settings", "codex", "brews"] as const).flatMap((kind) =>
    check(kind, PROFILE_ID),
  );
  const setAside = records.ids("bad").map((id) => ({
    key: keyOf("bad", id),
    kind: KINDS.find((kind) => id.startsWith(kind)) ?? "run",
    fault: new Fault("it was found damaged, and has been set aside"),
    text: store.stored(keyOf("bad", id)) ?? "",
  }));
  const runs = [...suspects("run"), ...suspects("run", "backup")];
  return [...runs, ...suspects("champion"), ...profile, ...setAside];
}

export function deleteUnreadable(records: Records, key: string): void {
  records.removeDamaged(key);
  records.retryHeld();
}
