/**
 * A record's body is stored as parts, each deflated JSON in base64. Parts that have not changed
 * are not packed again, which keeps an autosave as cheap on level 10 as on level 1.
 */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { Fault } from "./fault";
import { isObject, parseJson } from "./json";

export const MAX_UNPACKED_BYTES = 5 * 1024 * 1024;
/** Deflate expands about a thousandfold at most, so a slice never overshoots the limit by much. */
const SLICE_BYTES = 1024;

/** `quick` is for what changes every second, and `tight` for what is packed once and kept. */
const EFFORTS = { quick: { level: 1, mem: 2 }, tight: { level: 7, mem: 4 } } as const;

export function pack(part: object, effort: keyof typeof EFFORTS = "quick"): string {
  const deflated = deflateSync(strToU8(JSON.stringify(part)), EFFORTS[effort]);
  return btoa(strFromU8(deflated, true));
}

/** Objects merge and lists join, in the order of the parts. */
function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return earlier.concat(later);
  if (!isObject(earlier) || !isObject(later)) return later;
  const merged = new Map(Object.entries(earlier));
  for (const [key, value] of Object.entries(later)) merged.set(key, merge(merged.get(key), value));
  return Object.fromEntries(merged);
}

/** `onBytes` hears of each stretch before any of it is parsed, and may throw to stop the work. */
export function unpack(parts: readonly string[], onBytes?: (count: number) => void): unknown {
  let size = 0;

  function inflate(part: string): string {
    const deflated = strToU8(atob(part), true);
    const decoder = new TextDecoder();
    let text = "";
    const inflater = new Inflate((bytes, isLast) => {
      onBytes?.(bytes.length);
      size += bytes.length;
      if (size > MAX_UNPACKED_BYTES) throw new Fault("it holds a record that unpacks past 5 MB");
      text += decoder.decode(bytes, { stream: !isLast });
    });
    for (let start = 0; start < deflated.length; start += SLICE_BYTES) {
      const end = start + SLICE_BYTES;
      inflater.push(deflated.subarray(start, end), end >= deflated.length);
    }
    return text;
  }

  return parts.map(inflate).map(parseJson).reduce(merge, {});
}
