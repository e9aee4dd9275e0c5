import { keep, PROFILE_KINDS } from "./kept";
import { DEFAULT_SETTINGS, EMPTY_CODEX, type Profile } from "./profile";
import { Records, type Trouble } from "./records";
import { type Backing, KNOCK, Shelf } from "./shelf";

export interface Saves extends Profile {
  readonly records: Records;
  /** Takes up another tab's changes to the profile. */
  refresh(): void;
}

/** With no storage, everything works and lasts for the visit. */
export function openSaves(backing: Backing | null, report?: (trouble: Trouble) => void): Saves {
  const shelf = new Shelf(backing);
  const records = new Records(shelf, (trouble) => report?.(trouble));
  const obstacle = shelf.store(KNOCK, "?");
  shelf.remove(KNOCK);
  // A full storage may yet make room by dropping replays, so that is told only when a save fails.
  if (obstacle === "blocked") records.report({ type: obstacle });

  const profile = {
    settings: keep(records, "settings", DEFAULT_SETTINGS),
    codex: keep(records, "codex", EMPTY_CODEX),
    brews: keep(records, "brews", { potions: [] }),
  };
  return {
    ...profile,
    records,
    refresh() {
      for (const kind of PROFILE_KINDS) profile[kind].refresh();
    },
  };
}
