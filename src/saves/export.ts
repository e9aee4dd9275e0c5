/** The file that an export makes and an import reads: a list of the same records that are stored. */
import * as v from "valibot";
import { decode } from "./decode";
import { checkEnvelope, type Envelope, KINDS, type Kind, refuseNewer } from "./envelope";
import { Fault } from "./fault";
import { checkShape, isObject, parseJson } from "./json";
import { FORMAT } from "./migrations";
import { REPLAY_ROOM, type Records, storedSize } from "./records";
import { findRun } from "./runs";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Marks a file as an export. */
export const GAME = "web-of-rogues";

export interface Exported {
  /** Plain ASCII, with no white space that matters. */
  readonly text: string;
  readonly isEmpty: boolean;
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
  return {
    text: `${JSON.stringify(file, null, 1)}\n`,
    isEmpty: envelopes.length === 0,
    unreadable,
  };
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

const fileSchema = v.object({ records: v.array(v.unknown()) });

/** Checks the whole file, so that a bad one is refused before any change. Throws a `Fault`. */
export function readExport(contents: string): Envelope[] {
  // An export has no white space of its own, so this undoes any indenting or wrapping of lines.
  const text = contents.replace(/\s+/g, "");
  if (text === "") throw new Fault("it is empty");
  const notAnExport = new Fault("it is not a file exported from Web of Rogues");
  const isMarked = text.includes(`"game":"${GAME}"`);
  if (!isMarked && !/^[[{]/.test(text)) throw notAnExport;
  // One that was pasted into a message may have a greeting before it and a signature after.
  const file = parseJson(
    isMarked ? text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1) : text,
  );
  if (!isObject(file) || file.game !== GAME) throw notAnExport;
  refuseNewer(file);

  return checkShape(fileSchema, file).records.map((record) => {
    const envelope = checkEnvelope(record);
    decode(envelope.kind, envelope);
    // No game makes one so large.
    if (storedSize(envelope) > REPLAY_ROOM) throw new Fault("it holds a record larger than 1.5 MB");
    return envelope;
  });
}
