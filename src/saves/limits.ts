/**
 * What a file may hold. A life of 1,200 runs, a third of them wins never retired, exports as about
 * 30 MB and 2,800 records, and unpacks to some seven times that.
 */
import { type Bodies, decode } from "./decode";
import type { Envelope, Kind } from "./envelope";
import { Fault } from "./fault";
import { isObject } from "./json";
import { unpack } from "./packing";

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 150 * MB;
export const MAX_RECORDS = 20_000;

/** Real records unpack to between 2 and 13 times their size. */
const MAX_SWELLING = 25;
/** Covers the odd record that packs better than that, such as a recording of nothing but waiting. */
const SWELLING_ALLOWANCE = 2 * MB;
/** For a hall entry or a part of the profile, which is drawn whole. Real ones are under 10 KB. */
const MAX_SMALL_RECORD_BYTES = MB / 4;
/** The longest real text is a seed, of up to 1,000 characters that may each count twice. */
const LONGEST_TEXT = 4000;
const LONGEST_NAME = 200;

function refuseLongTexts(value: unknown, field = ""): void {
  if (typeof value === "string") {
    const [what, longest] = field === "name" ? ["name", LONGEST_NAME] : ["text", LONGEST_TEXT];
    if (value.length > longest) {
      throw new Fault(`it holds a ${what} of more than ${longest} characters`);
    }
  } else if (Array.isArray(value)) {
    for (const item of value) refuseLongTexts(item);
  } else if (isObject(value)) {
    for (const key in value) {
      refuseLongTexts(key);
      refuseLongTexts(value[key], key);
    }
  }
}

/** Decodes the records of one file. The work that it will do is in proportion to their size. */
export class LimitedDecoder {
  #room = SWELLING_ALLOWANCE;

  /** Throws a `Fault`, as soon as a limit is passed. */
  decode<K extends Kind>(kind: K, envelope: Envelope): Bodies[K] {
    const isSmall = kind !== "run" && kind !== "replay";
    for (const part of envelope.parts) this.#room += part.length * MAX_SWELLING;
    let size = 0;
    const unpacked = unpack(envelope.parts, (count) => {
      size += count;
      if (isSmall && size > MAX_SMALL_RECORD_BYTES) {
        throw new Fault("it holds a hall entry or a profile of more than 256 KB");
      }
      if (size > this.#room) {
        throw new Fault(`it unpacks to more than ${MAX_SWELLING} times its size`);
      }
    });
    this.#room -= size;
    refuseLongTexts(unpacked);
    return decode(kind, envelope, unpacked);
  }
}
