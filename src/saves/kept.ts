import type { Bodies } from "./decode";
import { sealNow } from "./envelope";
import { Fault } from "./fault";
import { pack } from "./packing";
import type { Kept } from "./profile";
import { keyOf, type Records } from "./records";

export const PROFILE_KINDS = ["settings", "codex", "brews"] as const;
const PROFILE_ID = "player";

export interface Refreshable {
  /** Takes up what another tab has written, if anything. */
  refresh(): void;
}

export function keep<K extends (typeof PROFILE_KINDS)[number]>(
  records: Records,
  kind: K,
  initial: Bodies[K],
): Kept<Bodies[K]> & Refreshable {
  const key = keyOf(kind, PROFILE_ID);
  const changes = new EventTarget();
  let value = initial;
  let lastText: string | null = null;

  function refresh(): void {
    const text = records.shelf.get(key);
    if (text === lastText) return;
    lastText = text;
    const found = records.read(kind, PROFILE_ID);
    if (found instanceof Fault) records.report({ type: "unreadable", kind, fault: found });
    else if (found) value = found.body;
    changes.dispatchEvent(new Event("change"));
  }

  refresh();
  return {
    refresh,
    get: () => value,
    update(change) {
      refresh();
      value = { ...value, ...change };
      records.put(sealNow(kind, PROFILE_ID, [pack(value)]));
      lastText = records.shelf.get(key);
      changes.dispatchEvent(new Event("change"));
    },
    subscribe(listener, signal) {
      changes.addEventListener("change", () => listener(value), { signal });
    },
  };
}
