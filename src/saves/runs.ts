/** Finding, listing, ending and deleting runs. Writing one as it is played is for `RunWriter`. */
import * as v from "valibot";
import type { Champion } from "./bodies";
import { type Reading, readRecord } from "./decode";
import { keyOf, sealNow } from "./envelope";
import { attempt, Fault } from "./fault";
import { runIdOf } from "./lineage";
import { pack } from "./packing";
import type { Codex, Profile } from "./profile";
import type { Records } from "./records";
import { type HallSummary, type RunSummary, summariseRun } from "./summaries";

export interface SavedRun extends Reading<"run"> {
  /** Why this is the last good copy and not the save itself, if so. */
  readonly recoveredFrom: Fault | null;
}

export interface ListedRun extends RunSummary {
  readonly id: string;
  readonly savedAt: number;
  readonly isRecovered: boolean;
}

type Keeper = Profile & { readonly records: Records };

export interface HallEntry {
  /** That of the run, and of its recording. */
  readonly id: string;
  readonly summary: HallSummary;
}

/** What this tab had no room to store gives way once another tab has played the run further. */
function releaseOvertaken(records: Records, id: string): void {
  const { store } = records;
  const key = keyOf("run", id);
  const text = store.isHeld(key) ? store.stored(key) : null;
  if (text === null) return;
  const [held, stored] = [records.read("run", id), readRecord("run", id, text)];
  if (held === null || held instanceof Fault || stored instanceof Fault) return;
  if (stored.body.commands <= held.body.commands) return;
  store.release(key);
  store.release(keyOf("replay", id));
}

/** Null if the run has ended or been deleted. Needs `records.fetch` first. */
export function findRun(records: Records, id: string): SavedRun | Fault | null {
  if (hasEnded(records, id)) return null;
  releaseOvertaken(records, id);
  const found = records.read("run", id);
  if (found && !(found instanceof Fault)) return { ...found, recoveredFrom: null };
  if (found && found.kind !== "damaged") return found;
  const backup = records.read("run", id, "backup");
  if (backup === null || backup instanceof Fault) return found ?? backup;
  return { ...backup, recoveredFrom: found ?? new Fault("it is missing") };
}

function listedRun(records: Records, id: string): ListedRun | null {
  const summary = records.summaries.run.of(id);
  if (summary && !(summary instanceof Fault)) {
    const savedAt = records.dateOf("run", id) ?? 0;
    return hasEnded(records, id) ? null : { ...summary, id, savedAt, isRecovered: false };
  }
  const found = findRun(records, id);
  if (found instanceof Fault) records.report({ type: "unreadable", kind: "run", fault: found });
  if (found === null || found instanceof Fault) return null;
  return { ...summariseRun(found.body), id, savedAt: found.envelope.savedAt, isRecovered: true };
}

/** Last played first, and no more than `most`. */
export function listRuns(records: Records, most = Infinity): ListedRun[] {
  const runs: ListedRun[] = [];
  const spares = records.store.keysAfter(keyOf("backup", ""));
  for (const id of new Set([...records.idsByAge("run").reverse(), ...spares])) {
    if (runs.length === most) break;
    const run = listedRun(records, id);
    if (run) runs.push(run);
  }
  records.summaries.run.save();
  return runs;
}

export function findChampion(records: Records, id: string): Champion | null {
  const found = records.read("champion", id);
  if (!(found instanceof Fault)) return found?.body ?? null;
  records.report({ type: "unreadable", kind: "champion", fault: found });
  return null;
}

/** The hall is also the register of deaths: no tab and no file brings back a run that it closes. */
export function hasEnded(records: Records, id: string): boolean {
  return findChampion(records, id)?.ended ?? false;
}

/** Best score first. */
export function listHall(records: Records): HallEntry[] {
  const entries: HallEntry[] = [];
  for (const id of records.ids("champion")) {
    const summary = records.summaries.champion.of(id);
    if (summary instanceof Fault) {
      records.report({ type: "unreadable", kind: "champion", fault: summary });
    } else if (summary) entries.push({ id, summary });
  }
  records.summaries.champion.save();
  return entries.sort((a, b) => b.summary.points - a.summary.points);
}

/** Only the player's own long runs have a rank, add to totals and unlock anything. */
export function isRanked({ guest, isPractice, quest }: HallSummary): boolean {
  return !guest && !isPractice && quest !== "battle";
}

/** The entries that are ranked. Of a run that diverged, only the best copy is. */
export function ownEntries(hall: readonly HallEntry[]): HallEntry[] {
  const best = new Map<string, HallEntry>();
  for (const entry of hall) {
    const run = runIdOf(entry.id);
    const rival = best.get(run);
    const isBetter = !rival || (entry.summary.won && !rival.summary.won);
    if (isBetter && isRanked(entry.summary)) best.set(run, entry);
  }
  return [...best.values()];
}

/** Gives whether the entry reached the storage. */
export function putChampion(records: Records, id: string, champion: Champion): boolean {
  return records.put(sealNow("champion", id, [pack(champion)]));
}

/** Damaged data is set aside, not deleted. */
function removeSave(records: Records, id: string, folder: "run" | "backup"): void {
  if (records.setAsideDamage("run", id, folder)) records.remove(folder, id);
}

/** Removes the save of a run that has ended or is being deleted. */
export function closeSave(records: Records, id: string): void {
  // The copy goes first, or it could bring the run back.
  removeSave(records, id, "backup");
  removeSave(records, id, "run");
  leaveTombstone(records, id, findChampion(records, id));
}

/** Enters a run in the hall and, if it is over, ends its save. No death replaces a win. */
export function enterHall(records: Records, id: string, champion: Champion): void {
  const earlier = findChampion(records, id);
  const entry = earlier?.won && !champion.won ? { ...earlier, ended: true } : champion;
  // The entry comes first, so that the run is never nowhere.
  const isStored = putChampion(records, id, { ...entry, guest: earlier?.guest ?? champion.guest });
  if (!champion.ended || !(records.has("run", id) || records.has("backup", id))) return;
  closeSave(records, id);
  if (!isStored) records.retryHeld();
}

/**
 * Left where a save or an entry was removed, so that no old backup brings it back unasked. It stays
 * in `localStorage`, where a tab that still has the run open sees it at once, whatever its release.
 */
const tombstoneSchema = v.object({ ended: v.boolean(), guest: v.boolean() });
type Tombstone = v.InferOutput<typeof tombstoneSchema>;

function readTombstone(records: Records, id: string): Tombstone | null {
  const text = records.store.get(keyOf("deleted", id));
  const tombstone =
    text === null ? null : attempt(() => v.parse(tombstoneSchema, JSON.parse(text)));
  return tombstone instanceof Fault ? null : tombstone;
}

/** Null unless the player deleted something. A run that merely ended is still in the hall. */
export function tombstoneOf(records: Records, id: string): Tombstone | null {
  return hasEnded(records, id) ? null : readTombstone(records, id);
}

/** What another tab has done with a run. Its tombstone can arrive here before its entry in the hall. */
export function fateOf(records: Records, id: string): "ended" | "deleted" | null {
  if (hasEnded(records, id) || readTombstone(records, id)?.ended) return "ended";
  return records.has("deleted", id) ? "deleted" : null;
}

function leaveTombstone(records: Records, id: string, champion: Champion | null): void {
  const tombstone = { ended: champion?.ended ?? false, guest: champion?.guest ?? false };
  records.store.set(keyOf("deleted", id), JSON.stringify(tombstone));
}

/** A win keeps its place in the hall, and its recording. */
export function deleteRun(records: Records, id: string): void {
  if (!records.has("champion", id)) records.remove("replay", id);
  closeSave(records, id);
  records.retryHeld();
}

/** What the player has achieved, whether or not the runs that did it are still in the hall. */
export function featsOf({ records, codex }: Keeper): Pick<Codex, "victories" | "endings"> {
  const runs = listHall(records).filter(({ summary }) => isRanked(summary));
  const victories = runs.flatMap(({ summary }) => (summary.won ? summary.difficulty : []));
  const endings = runs.flatMap(({ summary }) => summary.ending ?? []);
  return {
    victories: [...new Set([...codex.get().victories, ...victories])],
    endings: [...new Set([...codex.get().endings, ...endings])],
  };
}

export function deleteChampion(saves: Keeper, id: string): void {
  const { records } = saves;
  const champion = findChampion(records, id);
  if (champion?.won) saves.codex.update(featsOf(saves));
  records.remove("replay", id);
  records.remove("champion", id);
  leaveTombstone(records, id, champion);
  records.retryHeld();
}
