import * as v from "valibot";
import { Fault } from "./fault";

/** The game's own data is about ten deep. */
const MAX_NESTING = 40;
/** An export of 1,200 runs has about 60,000, and no one record more than 150,000. */
const MAX_VALUES = 1_000_000;

/** Counted on the text, so that a hostile file is turned away before anything is built from it. */
function refuseUnwieldy(text: string): void {
  let depth = 0;
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') i = endOfString(text, i);
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
    else if (character === ",") values++;
    if (depth > MAX_NESTING) throw new Fault("it is nested too deeply");
    if (values > MAX_VALUES) throw new Fault("it holds more than a million values");
  }
}

/** The index of the quote that closes the one at `start`. Most of a file is strings, so it jumps. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

export function parseJson(text: string): unknown {
  refuseUnwieldy(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Fault("it is cut short or garbled");
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function checkShape<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0])?.slice(0, 60);
  throw new Fault(path ? `it has the wrong shape at “${path}”` : "it has the wrong shape");
}
