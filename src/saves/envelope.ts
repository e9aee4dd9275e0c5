/** The wrapping of every stored or exported record: what it is, its format, and a checksum. */
import * as v from "valibot";
import { hashText } from "../grid/random";
import { Fault, newerVersion } from "./fault";
import { checkShape, isObject } from "./json";
import { FORMAT } from "./migrations";

export const KINDS = ["run", "replay", "champion", "settings", "codex", "brews"] as const;
export type Kind = (typeof KINDS)[number];

/** The id of the records that belong to the player and not to a run. */
export const PROFILE_ID = "player";

/** Where things are stored. docs/saves.md says what each of these holds. */
export type Folder = Kind | "backup" | "bad" | "deleted" | "summaries";

export function keyOf(folder: Folder, id: string): string {
  return `${folder}:${id}`;
}

export const LAST_DATE = 8.64e15;
const MAX_PARTS = 200;
const CHECKSUM_LABEL = '"checksum":"';

/** Milliseconds since 1970. */
export const timeSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_DATE));

export const envelopeSchema = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  kind: v.picklist(KINDS),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/)),
  savedAt: timeSchema,
  checksum: v.string(),
  parts: v.pipe(v.array(v.string()), v.maxLength(MAX_PARTS)),
});
export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** Always eight characters. */
export function fingerprint(text: string): string {
  return hashText(text).toString(16).padStart(8, "0");
}

function checksumOf({ format, kind, id, savedAt, parts }: Omit<Envelope, "checksum">): string {
  return fingerprint([format, kind, id, savedAt, ...parts].join());
}

/** Deflate has no checksum of its own, and often unpacks altered data without complaint. */
export function seal(contents: Omit<Envelope, "checksum">): Envelope {
  const { format, kind, id, savedAt, parts } = contents;
  return { format, kind, id, savedAt, checksum: checksumOf(contents), parts };
}

export function sealNow(
  kind: Kind,
  id: string,
  parts: readonly string[],
  savedAt = Date.now(),
): Envelope {
  return seal({ format: FORMAT, kind, id, savedAt, parts: [...parts] });
}

/** Reads the date off the head of a stored record, where `seal` puts it, without parsing the rest. */
export function dateOf(text: string): number | null {
  const digits = /"savedAt":(\d+)/.exec(text)?.[1];
  return digits === undefined ? null : Number(digits);
}

/** Changes whenever a stored record is written again or cut short, and costs as little. */
export function stampOf(text: string): string {
  const start = text.indexOf(CHECKSUM_LABEL) + CHECKSUM_LABEL.length;
  return text.slice(start, start + 8) + text.length;
}

/** Nothing else about a newer format is assumed, so this is asked first. */
export function refuseNewer(value: unknown): void {
  if (isObject(value) && typeof value.format === "number" && value.format > FORMAT) {
    throw newerVersion();
  }
}

/** Its shape alone, which is quick to check however large it is. */
export function asEnvelope(value: unknown): Envelope {
  refuseNewer(value);
  return checkShape(envelopeSchema, value);
}

export function checkEnvelope(value: unknown): Envelope {
  const envelope = asEnvelope(value);
  if (envelope.checksum !== checksumOf(envelope)) {
    throw new Fault("it has been altered, and fails its checksum");
  }
  return envelope;
}
