import type { Champion } from "./bodies";
import { Fault } from "./fault";
import { keyOf, type Records } from "./records";

export interface HallEntry {
  /** That of the run, and of its recording. */
  readonly id: string;
  readonly champion: Champion;
}

export function findChampion(records: Records, id: string): Champion | null {
  const found = records.read("champion", id);
  if (!(found instanceof Fault)) return found?.body ?? null;
  records.report({ type: "unreadable", kind: "champion", fault: found });
  return null;
}

/** Best score first. */
export function listChampions(records: Records): HallEntry[] {
  const entries = records.ids("champion").flatMap((id) => {
    const champion = findChampion(records, id);
    return champion ? [{ id, champion }] : [];
  });
  return entries.sort((a, b) => b.champion.score.total - a.champion.score.total);
}

export function deleteChampion({ shelf }: Records, id: string): void {
  shelf.remove(keyOf("replay", id));
  shelf.remove(keyOf("champion", id));
  shelf.retryHeld();
}

/** The hall is also the register of deaths: no tab and no file brings back a run that it closes. */
export function hasEnded(records: Records, id: string): boolean {
  return findChampion(records, id)?.ended ?? false;
}
