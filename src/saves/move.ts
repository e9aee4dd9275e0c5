/**
 * Moves what is finished from `localStorage` to the archive. Every record is first written to
 * `localStorage`, because only that can be done while a tab closes. So a run that has just ended,
 * an import, and whatever releases 1 and 2 stored or are still storing all take this one road.
 *
 * A record is copied, read back, and deleted only if nobody has changed it meanwhile. Until then
 * the original is the one that counts, so the move can stop anywhere and start again.
 */
import type { Archive, Parcel } from "./archive";
import { checkEnvelope, dateOf, type Folder, keyOf } from "./envelope";
import { attempt, Fault } from "./fault";
import { parseJson } from "./json";
import type { Records } from "./records";
import { closeSave, hasEnded } from "./runs";

/** With their spare copies and recordings, so many deep saves fill half of `localStorage`. */
const MOST_IN_PLAY = 20;
/** Records copied at a time. */
const BATCH = 20;
/** The entries come first, so that a database with little room has the most of the hall. */
const FOLDERS = ["champion", "run", "backup", "replay"] as const;

interface Place {
  readonly folder: Folder;
  readonly id: string;
}

interface Original extends Parcel {
  /** What `localStorage` had under the key. It is not the text, if that is only held in memory. */
  readonly stored: string | null;
}

function localIds({ store }: Records, folder: Folder): string[] {
  return store.keysAfter(keyOf(folder, ""));
}

/** After a crash `localStorage` may be a minute behind, and an old tab knows nothing of the archive. */
function removeOutdated(records: Records, archive: Archive): void {
  for (const folder of FOLDERS) {
    for (const id of localIds(records, folder)) {
      const key = keyOf(folder, id);
      const date = dateOf(records.store.stored(key) ?? "") ?? Infinity;
      if (date < (archive.label(key)?.savedAt ?? 0)) records.store.removeStored(key);
    }
  }
  for (const id of new Set([...localIds(records, "champion"), ...localIds(records, "run")])) {
    if (records.has("run", id) && hasEnded(records, id)) closeSave(records, id);
  }
}

/** The runs that stay: those played last, but for wins that wait for their postgame. */
function runsInPlay(records: Records): Set<string> {
  const staying = new Set(localIds(records, "backup").filter((id) => !records.has("run", id)));
  const saved = new Set(localIds(records, "run"));
  let room = MOST_IN_PLAY;
  for (const id of records.idsByAge("run").reverse()) {
    const summary = saved.has(id) ? records.summaries.run.of(id) : null;
    // An unreadable save stays where Saved games can list it.
    if (summary instanceof Fault || (summary && !summary.isAtVictory && room-- > 0))
      staying.add(id);
  }
  return staying;
}

/** Null for what is damaged, which must not replace a sound copy, or has gone since it was listed. */
function parcelOf(records: Records, { folder, id }: Place): Original | null {
  const key = keyOf(folder, id);
  const { store } = records;
  const text = store.get(key);
  if (text === null || store.isInDispute(key)) return null;
  const envelope = attempt(() => checkEnvelope(parseJson(text)));
  const summary = folder === "run" ? records.summaries.run.of(id) : null;
  if (envelope instanceof Fault || summary instanceof Fault) return null;
  return { label: { key, savedAt: envelope.savedAt, summary }, text, stored: store.stored(key) };
}

/** Throws what the browser throws, if the archive is full or blocked. */
export async function moveFinished(records: Records, archive: Archive): Promise<void> {
  const { store } = records;
  removeOutdated(records, archive);
  const inPlay = runsInPlay(records);
  const places = FOLDERS.flatMap((folder) =>
    localIds(records, folder)
      .filter((id) => folder === "champion" || !inPlay.has(id))
      .map((id) => ({ folder, id })),
  );
  while (places.length > 0) {
    const batch = places.splice(0, BATCH);
    const copied = await archive.copy(() => batch.flatMap((each) => parcelOf(records, each) ?? []));
    for (const { label, text, stored } of copied) {
      if (store.get(label.key) === text && store.stored(label.key) === stored)
        store.remove(label.key);
    }
  }
}
