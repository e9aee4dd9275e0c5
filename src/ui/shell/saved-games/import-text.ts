/** How an import went, in words. */
import { counted, listOf } from "../../../log";
import type { Fault } from "../../../saves";
import type { Imported } from "../../../saves/import";

function takenText({ runs, champions, guests, replays, discoveries }: Imported): string {
  const own = champions - guests;
  const parts = [
    runs > 0 && counted(runs, "saved game"),
    own > 0 && `${counted(own, "run")} for the hall of champions`,
    guests > 0 && counted(guests, "guest"),
    replays.length > 0 && counted(replays.length, "replay"),
    discoveries && "your discoveries",
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Imported ${listOf(parts)}.` : "Nothing was imported.";
}

export function importedText(result: Imported): string {
  const { guests, updated, diverged, adopted, alreadyHere, ended, deleted, unfinished, own } =
    result;
  const sentences = [
    takenText(result),
    guests > 0 && "A guest is in the hall to be watched, outside your ranks and totals.",
    updated > 0 && `The file was further on in ${counted(updated, "run")} that you had.`,
    diverged > 0 && `You had played ${counted(diverged, "run")} differently, and both are kept.`,
    alreadyHere > 0 && `You already had ${counted(alreadyHere, "run")}.`,
    adopted > 0 && `The hall now counts ${counted(adopted, "former guest")} as your own.`,
    ended > 0 && `Left out: ${counted(ended, "run")} since ended here. The dead stay dead.`,
    deleted > 0 && `Left out: ${counted(deleted, "run")} that you have deleted.`,
    unfinished > 0 && `Left out: ${counted(unfinished, "unfinished run")}.`,
    own > 0 && `Left as they are here: ${counted(own, "run")} of your own.`,
    unfinished + own > 0 && "If the file is yours, import it under Saved games.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export const UNSTORED =
  "Not all of it could be stored. The rest lasts only while this tab is open.";

export function refusalText(name: string, { kind, message }: Fault): string {
  const advice = {
    newer: "Go online and reload to update.",
    away: "Reload the page, and try again.",
    damaged: "Try a fresh export.",
  }[kind];
  return `“${name}” was refused: ${message}. Nothing has changed. ${advice}`;
}
