/**
 * The part of a link after the `#`, as in `#replay=3.eNq…Qk.212`: what it is for, the rules version,
 * the packed run in base64url, and the length of that. Every release reads this, so it never changes.
 */

import { strFromU8, strToU8 } from "fflate";
import { attempt } from "../../saves";
import { Fault } from "../../saves/fault";

/** To go on with a run, to watch it, or to try to outlive its hero. */
const PURPOSES = ["run", "replay", "dare"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** In characters. A run of `MAX_COMMANDS` takes about a third of it. */
export const LONGEST_LINK = 60_000;

export interface RunLink {
  readonly purpose: Purpose;
  readonly rules: number;
  readonly bytes: Uint8Array;
}

/** It ends in a digit, so that no messenger takes its last character for punctuation. */
export function writeFragment({ purpose, rules, bytes }: RunLink): string {
  const base64 = btoa(strFromU8(bytes, true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${purpose}=${rules}.${packed}.${packed.length}`;
}

/** Null if the fragment is not about a run. */
export function readFragment(fragment: string): RunLink | Fault | null {
  const purpose = PURPOSES.find((each) => fragment.startsWith(`#${each}=`));
  if (!purpose) return null;
  if (fragment.length > LONGEST_LINK) return new Fault("it is over 60,000 characters long");
  // Mail wraps a long line and quotes it, and the browser then escapes what was added.
  const unwrapped = fragment.replace(/%[\da-f]{2}|[\s>]/gi, "");
  const [, rules, packed, length] = /=(\d{1,6})\.([\w-]+)\.(\d+)/.exec(unwrapped) ?? [];
  if (!packed || packed.length > Number(length)) return new Fault("its end is missing");
  if (packed.length < Number(length)) return new Fault("a part of it is missing");
  const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
  return attempt(() => ({ purpose, rules: Number(rules), bytes: strToU8(atob(base64), true) }));
}
