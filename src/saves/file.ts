/** Reads an exported file and checks all of it, so that a bad one is refused before any change. */
import * as v from "valibot";
import { decode } from "./decode";
import { checkEnvelope, type Envelope, refuseNewer } from "./envelope";
import { GAME } from "./export";
import { Fault } from "./fault";
import { checkShape, isObject, parseJson } from "./json";
import { REPLAY_ROOM, storedSize } from "./replays";

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

const fileSchema = v.object({ records: v.array(v.unknown()) });

export function refuseOversized(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Fault("it is larger than 10 MB");
}

/** An export starts with an ASCII character, so UTF-16 shows even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || (first !== 0 && second === 0)) return "utf-16le";
  if (first === 0xfe || first === 0) return "utf-16be";
  return "utf-8";
}

/** Throws a `Fault` that names the cause. */
export function readExport(bytes: Uint8Array): Envelope[] {
  refuseOversized(bytes.length);
  // An export has no white space of its own, so this undoes any indenting or wrapping of lines.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\s+/g, "");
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
    // No game makes one so large, and it would push every replay out.
    if (storedSize(envelope) > REPLAY_ROOM) throw new Fault("it holds a record larger than 1.5 MB");
    return envelope;
  });
}
