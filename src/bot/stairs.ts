/** What every bot must do when the war bars the way down. */
import type { Command, View } from "../engine";

/** Of two oaths that the war has set against each other, it gives up the less valued. */
export function keepOneOath({ war, stairsDown }: View): Command | null {
  if (stairsDown?.refusal?.reason !== "twoOaths") return null;
  const sworn = war.factions.filter(({ sworn }) => sworn);
  const [least] = sworn
    .filter(({ rivals }) => sworn.some(({ kind }) => rivals.includes(kind)))
    .sort((a, b) => a.favour - b.favour);
  return least ? { type: "leave", faction: least.kind.id } : null;
}
