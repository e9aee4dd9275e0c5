import type { Archive } from "./archive";
import type { Bodies } from "./decode";
import { keyOf, PROFILE_ID, sealNow } from "./envelope";
import { Fault } from "./fault";
import { moveFinished } from "./move";
import { pack } from "./packing";
import { DEFAULT_SETTINGS, EMPTY_CODEX, type Persisted, type Profile } from "./profile";
import { Records, type Trouble } from "./records";
import { type Backing, type Obstacle, obstacleOf, Store, TAB_OPENING } from "./store";

export interface Saves extends Profile {
  readonly records: Records;
  /** Takes up another tab's changes to the profile. */
  refresh(): void;
  /** Reads what the archive holds: at the start, and when another tab has changed it. Never fails. */
  loadArchive(): Promise<void>;
  /** Moves what is finished to the archive, and stores what then fits. Never fails. */
  tidy(): Promise<void>;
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

/** Does one thing to the archive at a time, and reports when it stops or starts working. */
function keepArchive(records: Records): Pick<Saves, "loadArchive" | "tidy"> {
  const { archive } = records;
  let queue = Promise.resolve();
  let obstacle: Obstacle | null = null;

  function tell(news: Obstacle | null): void {
    if (news !== obstacle) records.report({ type: "archive", obstacle: news });
    obstacle = news;
  }

  function inTurn(work: (archive: Archive) => Promise<void>): Promise<void> {
    if (archive) queue = queue.then(() => work(archive)).catch((error) => tell(obstacleOf(error)));
    return queue;
  }

  return {
    loadArchive: () => inTurn((archive) => archive.load()),
    async tidy() {
      await inTurn(async (archive) => {
        if (!archive.isLoaded) await archive.load();
        await moveFinished(records, archive);
        tell(null);
      });
      records.retryHeld();
    },
  };
}

/** With no storage, everything works and lasts for the visit. */
export function openSaves(
  backing: Backing | null,
  archive: Archive | null = null,
  report?: (trouble: Trouble) => void,
): Saves {
  const store = new Store(backing);
  const records = new Records(store, archive, (trouble) => report?.(trouble));
  const obstacle = store.set(TAB_OPENING, "?");
  store.remove(TAB_OPENING);
  // Moving what is finished may yet make room in a full storage, so that is told only when a save fails.
  if (obstacle === "blocked") records.report({ type: obstacle });

  const profile = {
    settings: persist(records, "settings", DEFAULT_SETTINGS),
    codex: persist(records, "codex", EMPTY_CODEX),
    brews: persist(records, "brews", { potions: [] }),
  };
  return {
    ...profile,
    ...keepArchive(records),
    records,
    refresh() {
      for (const part of Object.values(profile)) part.refresh();
    },
  };
}
