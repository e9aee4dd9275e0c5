/** The wrapping of every stored or exported record: what it is, its format, and a checksum. */
import * as v from "valibot";
import { hashText } from "../grid/random";
import { Fault, newerVersion } from "./fault";
import { checkShape, isObject } from "./json";
import { FORMAT } from "./migrations";

export const KINDS = ["run", "replay", "champion", "settings", "codex", "brews"] as const;
export type Kind = (typeof KINDS)[number];

const LAST_DATE = 8.64e15;
const MAX_PARTS = 200;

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

/** Always eight characters, so that sealing a record again never needs more room. */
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

export function sealNow(kind: Kind, id: string, parts: readonly string[]): Envelope {
  return seal({ format: FORMAT, kind, id, savedAt: Date.now(), parts: [...parts] });
}

/** Nothing else about a newer format is assumed, so this is asked first. */
export function refuseNewer(value: unknown): void {
  if (isObject(value) && typeof value.format === "number" && value.format > FORMAT) {
    throw newerVersion();
  }
}

export function checkEnvelope(value: unknown): Envelope {
  refuseNewer(value);
  const envelope = checkShape(envelopeSchema, value);
  if (envelope.checksum !== checksumOf(envelope)) {
    throw new Fault("it has been altered, and fails its checksum");
  }
  return envelope;
}
