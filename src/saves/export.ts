import type { Envelope, Kind } from "./envelope";
import { KINDS } from "./envelope";
import { Fault } from "./fault";
import { FORMAT } from "./migrations";
import type { Records } from "./records";
import { findRun } from "./runs";

/** Marks a file as an export. */
export const GAME = "web-of-rogues";

export interface Exported {
  /** Plain ASCII, with no white space that matters. */
  readonly text: string;
  /** Records left out because they cannot be read. With them the file would not import. */
  readonly unreadable: number;
}

function exportRecords(records: Records, wanted: readonly (readonly [Kind, string])[]): Exported {
  const envelopes: Envelope[] = [];
  let unreadable = 0;
  for (const [kind, id] of wanted) {
    const found = kind === "run" ? findRun(records, id) : records.read(kind, id);
    if (found instanceof Fault) unreadable++;
    else if (found) envelopes.push(found.envelope);
  }
  const file = { game: GAME, format: FORMAT, records: envelopes };
  return { text: `${JSON.stringify(file, null, 1)}\n`, unreadable };
}

/** Whatever there is of one run: its save, its place in the hall and its recording. */
export function exportRun(records: Records, id: string): Exported {
  const kinds = ["run", "champion", "replay"] as const;
  return exportRecords(
    records,
    kinds.map((kind) => [kind, id]),
  );
}

/** Includes what the storage had no room for. */
export function exportEverything(records: Records): Exported {
  const wanted = KINDS.flatMap((kind) => {
    const ids = [...records.ids(kind), ...(kind === "run" ? records.ids("backup") : [])];
    return [...new Set(ids)].map((id) => [kind, id] as const);
  });
  return exportRecords(records, wanted);
}
