import { findChampion, type Records } from "../../../saves";
import type { Child } from "../../kit";
import { heroLabel } from "../labels";
import { verify } from "../replay/verify";

/** Plays recordings through, for as long as anyone is listening, and reports each that fails. */
export async function checkReplays(
  records: Records,
  ids: readonly string[],
  signal: AbortSignal,
  report: (warning: Child) => void,
): Promise<void> {
  for (const id of ids) {
    // A run that is still going has no replay to watch yet.
    const champion = findChampion(records, id);
    if (!champion || signal.aborted) continue;
    const outcome = await verify(records, id, signal);
    if (typeof outcome === "string") report([heroLabel(champion), ": ", outcome]);
  }
}
