/** Reads an exported file. All of it is checked, so that a bad one is refused before any change. */

import * as v from "valibot";
import type { Champion, Progress } from "./bodies";
import { asEnvelope, checkEnvelope, type Envelope, PROFILE_ID, refuseNewer } from "./envelope";
import { GAME } from "./export";
import { attempt, Fault } from "./fault";
import { checkShape, isObject, parseJson } from "./json";
import { LimitedDecoder, MAX_RECORDS } from "./limits";
import { createPacer } from "./pacing";
import type { Brews, Codex, Settings } from "./profile";

/** What a file holds of one run. Large bodies are not kept, since a file may have thousands. */
export interface FiledRun {
  readonly id: string;
  save?: { readonly envelope: Envelope; readonly progress: Progress };
  champion?: Champion;
  replay?: Envelope;
}

export interface ExportFile {
  readonly runs: Map<string, FiledRun>;
  /** Only an export of everything has any of these. */
  readonly profile: { settings?: Settings; codex?: Codex; brews?: Brews };
}

const fileSchema = v.object({ records: v.array(v.unknown()) });

function recordsIn(contents: string): unknown[] {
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
  const { records } = checkShape(fileSchema, file);
  if (records.length > MAX_RECORDS) throw new Fault(`it holds more than ${MAX_RECORDS} records`);
  return records;
}

function addRecord(
  { runs, profile }: ExportFile,
  envelope: Envelope,
  decoder: LimitedDecoder,
): void {
  const { kind, id } = envelope;
  if (kind === "settings" || kind === "codex" || kind === "brews") {
    if (id !== PROFILE_ID) throw new Fault("it holds a record in the wrong place");
    Object.assign(profile, { [kind]: decoder.decode(kind, envelope) });
    return;
  }
  const run = runs.get(id) ?? { id };
  runs.set(id, run);
  if (kind === "champion") {
    run.champion = decoder.decode(kind, envelope);
  } else if (kind === "run") {
    const { commands, sittings } = decoder.decode(kind, envelope);
    run.save = { envelope, progress: { commands, sittings } };
  } else {
    decoder.decode(kind, envelope);
    run.replay = envelope;
  }
}

function packedSize({ parts }: Envelope): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

export async function readExport(contents: string): Promise<ExportFile | Fault> {
  const envelopes = attempt(() => recordsIn(contents).map(asEnvelope));
  if (envelopes instanceof Fault) return envelopes;
  const file: ExportFile = { runs: new Map(), profile: {} };
  const decoder = new LimitedDecoder();
  const pause = createPacer();
  // Smallest first, so that a small record that is past a limit waits behind no large ones.
  for (const envelope of envelopes.sort((a, b) => packedSize(a) - packedSize(b))) {
    await pause();
    const fault = attempt(() => addRecord(file, checkEnvelope(envelope), decoder));
    if (fault instanceof Fault) return fault;
  }
  return file;
}
