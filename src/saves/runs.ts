/** Finding and deleting saved runs. Writing one is the job of its `Slot`. */
import { Fault } from "./fault";
import { hasEnded } from "./hall";
import { keyOf, type Reading, type Records, readText } from "./records";

export interface SavedRun extends Reading<"run"> {
  /** Why this is the last good copy and not the save itself, if so. */
  readonly recoveredFrom: Fault | null;
}

/** What this tab had no room to store gives way once another tab has played the run further. */
function releaseOvertaken(records: Records, id: string): void {
  const { shelf } = records;
  const key = keyOf("run", id);
  const text = shelf.heldKeys().includes(key) ? shelf.stored(key) : null;
  if (text === null) return;
  const [held, stored] = [records.read("run", id), readText("run", id, text)];
  if (held === null || held instanceof Fault || stored instanceof Fault) return;
  if (stored.body.commands <= held.body.commands) return;
  shelf.release(key);
  shelf.release(keyOf("replay", id));
}

/** Null if the run has ended or been deleted. */
export function findRun(records: Records, id: string): SavedRun | Fault | null {
  if (hasEnded(records, id)) return null;
  releaseOvertaken(records, id);
  const found = records.read("run", id);
  if (found && !(found instanceof Fault)) return { ...found, recoveredFrom: null };
  if (found?.kind === "newer") return found;
  const backup = records.read("run", id, "backup");
  if (backup === null || backup instanceof Fault) return found ?? backup;
  return { ...backup, recoveredFrom: found ?? new Fault("it is missing") };
}

/** Last played first. Each is unpacked only when it is reached. */
export function* savedRuns(records: Records): Generator<SavedRun> {
  for (const id of new Set([...records.idsByAge("run").reverse(), ...records.ids("backup")])) {
    const found = findRun(records, id);
    if (found instanceof Fault) records.report({ type: "unreadable", kind: "run", fault: found });
    else if (found) yield found;
  }
}

/** Damaged data is set aside, not deleted. The copy goes first, or it could bring the run back. */
export function removeSave(records: Records, id: string): void {
  for (const folder of ["backup", "run"] as const) {
    if (records.vacate("run", id, folder)) records.shelf.remove(keyOf(folder, id));
  }
  records.shelf.retryHeld();
}

/** A win keeps its place in the hall, and its recording. */
export function deleteRun(records: Records, id: string): void {
  if (!records.has("champion", id)) records.shelf.remove(keyOf("replay", id));
  removeSave(records, id);
}
