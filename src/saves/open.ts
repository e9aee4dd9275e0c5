import type { Bodies } from "./decode";
import { keyOf, PROFILE_ID, sealNow } from "./envelope";
import { Fault } from "./fault";
import { pack } from "./packing";
import { DEFAULT_SETTINGS, EMPTY_CODEX, type Persisted, type Profile } from "./profile";
import { Records, type Trouble } from "./records";
import { type Backing, Store, TAB_OPENING } from "./store";

export interface Saves extends Profile {
  readonly records: Records;
  /** Takes up another tab's changes to the profile. */
  refresh(): void;
}

function persist<K extends keyof Profile>(
  records: Records,
  kind: K,
  initial: Bodies[K],
): Persisted<Bodies[K]> & Pick<Saves, "refresh"> {
  const key = keyOf(kind, PROFILE_ID);
  const changes = new EventTarget();
  let value = initial;
  let lastText: string | null = null;

  function refresh(): void {
    const text = records.store.get(key);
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
      lastText = records.store.get(key);
      changes.dispatchEvent(new Event("change"));
    },
    subscribe(listener, signal) {
      changes.addEventListener("change", () => listener(value), { signal });
    },
  };
}

/** With no storage, everything works and lasts for the visit. */
export function openSaves(backing: Backing | null, report?: (trouble: Trouble) => void): Saves {
  const store = new Store(backing);
  const records = new Records(store, (trouble) => report?.(trouble));
  const obstacle = store.set(TAB_OPENING, "?");
  store.remove(TAB_OPENING);
  // A full storage may yet make room, so that is told only when a save fails.
  if (obstacle === "blocked") records.report({ type: obstacle });

  const profile = {
    settings: persist(records, "settings", DEFAULT_SETTINGS),
    codex: persist(records, "codex", EMPTY_CODEX),
    brews: persist(records, "brews", { potions: [] }),
  };
  return {
    ...profile,
    records,
    refresh() {
      for (const part of Object.values(profile)) part.refresh();
    },
  };
}
