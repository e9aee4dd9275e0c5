import * as v from "valibot";
import { Fault } from "./fault";

/** The game's own data is about ten deep. */
const MAX_NESTING = 40;

/** Counted on the text, so that a hostile file is turned away before anything recurses into it. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length && depth <= MAX_NESTING; i++) {
    const character = text[i];
    if (character === '"') inString = !inString;
    else if (inString) i += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_NESTING;
}

export function parseJson(text: string): unknown {
  if (isTooDeep(text)) throw new Fault("it is nested too deeply");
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
