/** The road to the forge in words. */

import type { FactionView, Forge, Holding, WarView } from "../../engine";
import { sentences } from "../captions/caption";
import { listOf } from "../words";
import { subject, titleOf } from "./names";

export function forgeLine({ holder, stormer }: Forge): string {
  if (!holder || !stormer) return "Nobody leads, so King Anvil would still hold the forge.";
  return `${subject(holder)} would hold the forge, and ${titleOf(stormer)} would storm it.`;
}

function tieText({ sworn, band, kind }: FactionView): string {
  const ties = {
    champion: "a friend of",
    trusted: "a friend of",
    stranger: "a stranger to",
    hostile: "an enemy of",
    hunted: "an enemy of",
  };
  return `${sworn ? "sworn to" : ties[band]} the ${kind.shortName}`;
}

/** Who would meet at the forge today, and what the hero is to each. */
export function roadLine({ forge, factions }: WarView): string {
  const pair = [forge.holder, forge.stormer].flatMap(
    (each) => factions.find(({ kind }) => kind.id === each?.id) ?? [],
  );
  return sentences(
    forgeLine(forge),
    pair.length > 0 && `You are ${listOf(pair.map(tieText))}.`,
  ).join(" ");
}

/** "the well (a healer)". */
export function holdingText({ name, text }: Holding): string {
  return `${name} (${text})`;
}
