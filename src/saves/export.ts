/** Makes an export: a list of the same records that are stored. */
import { type Envelope, KINDS, type Kind, PROFILE_ID } from "./envelope";
import { attempt, Fault } from "./fault";
import { LimitedDecoder } from "./limits";
import { FORMAT } from "./migrations";
import { createPacer } from "./pacing";
import type { Records } from "./records";
import { findRun } from "./runs";

/** Marks a file as an export. */
export const GAME = "web-of-rogues";

export interface Exported {
  /** Plain ASCII, with no white space that matters. */
  readonly text: string;
  readonly isEmpty: boolean;
  /** Records left out because they cannot be read. With them the file would not import. */
  readonly unreadable: number;
}

/** Null if there is no such record. */
function exportable(records: Records, kind: Kind, id: string): Envelope | Fault | null {
  const found = kind === "run" ? findRun(records, id) : records.read(kind, id);
  if (found === null || found instanceof Fault) return found;
  // Release 2 imported entries that are past today's limits.
  const checked =
    kind === "champion" && attempt(() => new LimitedDecoder().decode(kind, found.envelope));
  return checked instanceof Fault ? checked : found.envelope;
}

export function exportText(records: readonly Envelope[]): string {
  return `${JSON.stringify({ game: GAME, format: FORMAT, records }, null, 1)}\n`;
}

async function exportRecords(records: Records, ids: Iterable<string>): Promise<Exported> {
  const envelopes: Envelope[] = [];
  let unreadable = 0;
  const pause = createPacer();
  for (const id of ids) {
    await pause();
    await records.fetch(id);
    for (const kind of KINDS) {
      const found = exportable(records, kind, id);
      if (found instanceof Fault) unreadable++;
      else if (found) envelopes.push(found);
    }
  }
  return { text: exportText(envelopes), isEmpty: envelopes.length === 0, unreadable };
}

/** Whatever there is of one run: its save, its place in the hall and its recording. */
export function exportRun(records: Records, id: string): Promise<Exported> {
  return exportRecords(records, [id]);
}

/** Includes what the storage had no room for. */
export function exportEverything(records: Records): Promise<Exported> {
  const folders = ["run", "backup", "champion", "replay"] as const;
  const ids = folders.flatMap((folder) => records.ids(folder));
  return exportRecords(records, new Set([...ids, PROFILE_ID]));
}
