/** What went wrong with storage, and what to do about it, in plain words. */
import type { Fault, Kind, Obstacle } from "../../saves";

export const KIND_NAMES: Record<Kind, string> = {
  run: "A saved game",
  replay: "A replay",
  champion: "An entry in the hall",
  settings: "The record of your settings",
  codex: "Your codex",
  brews: "The list of your brewed potions",
};

export const SAFARI_ADVICE =
  "Safari clears the saves and the hall of a site that goes unused for a week. To avoid that, " +
  "export them, or install the game (Share, then Add to Home Screen or Add to Dock) and import " +
  "them there.";

export const STORE_TROUBLES: Record<Obstacle, string> = {
  full:
    "This browser's storage is full, so new progress lasts only while this tab is open. " +
    "Older saves are safe. Export now, or delete a saved game.",
  blocked:
    "This browser is blocking storage, so the game cannot be saved and lasts only while this " +
    "tab is open. Export before you leave, or allow site data for this page.",
};

export const ARCHIVE_TROUBLES: Record<Obstacle, string> = {
  full:
    "The database for your hall, replays and wins is full. New ones are kept with your saves " +
    "instead, where only a few dozen fit. Export now, or free some disk space.",
  blocked:
    "This browser is blocking the database for your hall, replays and wins. Those in it cannot " +
    "be shown or exported. New ones are kept with your saves, where only a few dozen fit.",
};

const FAULT_ADVICE: Record<Fault["kind"], string> = {
  newer: "It is untouched. Go online and reload to update the game.",
  away: "It is untouched. Reload the page and try again.",
  damaged: "The damaged data is kept under Saved games, where you can import an export instead.",
};

export function unreadableText(kind: Kind, fault: Fault): string {
  return `${KIND_NAMES[kind]} cannot be read: ${fault.message}. ${FAULT_ADVICE[fault.kind]}`;
}

export function recoveryText(fault: Fault): string {
  return (
    `The latest save of this run cannot be read: ${fault.message}. You are playing on from the ` +
    "last good copy. Any damaged data is kept under Saved games."
  );
}
