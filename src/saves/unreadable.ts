import { KINDS, type Kind } from "./envelope";
import { Fault } from "./fault";
import { keyOf, type Records, readText } from "./records";

/** Stored data that this version cannot use. It stays until the player deletes it. */
export interface Unreadable {
  readonly key: string;
  readonly kind: Kind;
  readonly fault: Fault;
  readonly text: string;
}

/** Recordings are left out, because unpacking them all is slow. Watching one reports its fault. */
export function listUnreadable(records: Records): Unreadable[] {
  const places = KINDS.filter((kind) => kind !== "replay").map((kind) => [kind, kind] as const);
  const inPlace = [...places, ["run", "backup"] as const].flatMap(([kind, folder]) =>
    records.ids(folder).flatMap((id) => {
      const key = keyOf(folder, id);
      const text = records.shelf.stored(key);
      const found = text === null ? null : readText(kind, id, text);
      return found instanceof Fault ? [{ key, kind, fault: found }] : [];
    }),
  );
  const setAside = records.ids("bad").map((id) => ({
    key: keyOf("bad", id),
    kind: KINDS.find((kind) => id.startsWith(kind)) ?? "run",
    fault: new Fault("it was found damaged, and has been set aside"),
  }));
  return [...inPlace, ...setAside].map((found) => ({
    ...found,
    text: records.shelf.stored(found.key) ?? "",
  }));
}

export function deleteUnreadable(records: Records, key: string): void {
  records.shelf.removeStored(key);
  records.shelf.retryHeld();
}
