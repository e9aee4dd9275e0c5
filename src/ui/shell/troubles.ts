/** What went wrong with storage, and what to do about it, in plain words. */
import type { Fault, Kind, Trouble } from "../../saves";

export const KIND_NAMES: Record<Kind, string> = {
  run: "A saved game",
  replay: "A replay",
  champion: "An entry in the hall",
  settings: "The record of your settings",
  codex: "Your codex",
  brews: "The list of your brewed potions",
};

export const SAFARI_ADVICE =
  "Safari clears the saves of a site that goes unused for a week. To avoid that, export them, or " +
  "install the game (Share, then Add to Home Screen or Add to Dock) and import them there.";

export function troubleText(trouble: Exclude<Trouble, { type: "recovered" }>): string {
  switch (trouble.type) {
    case "full":
      return (
        "This browser's storage is full, so new progress lasts only while this tab is open. " +
        "Older saves are safe. Export now, or delete a saved game to make room."
      );
    case "blocked":
      return (
        "This browser is blocking storage, so the game cannot be saved and lasts only while this " +
        "tab is open. Export before you leave, or allow site data for this page."
      );
    case "copiesDropped":
      return "Storage is nearly full, so spare copies of saves were dropped. No run was lost.";
    case "replaysDropped":
      return "Storage is full, so the oldest replays were dropped to make room. No run was lost.";
    case "unreadable": {
      const advice =
        trouble.fault.kind === "newer"
          ? "It is untouched. Go online and reload to update the game."
          : "The damaged data is kept under Saved games, where you can import an export instead.";
      return `${KIND_NAMES[trouble.kind]} cannot be read: ${trouble.fault.message}. ${advice}`;
    }
  }
}

export function recoveryText(fault: Fault): string {
  return (
    `The latest save of this run cannot be read: ${fault.message}. You are playing on from the ` +
    "last good copy. Any damaged data is kept under Saved games."
  );
}
