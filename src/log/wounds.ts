/** All the health that one input cost the hero, in one sentence, for when the log is short of room. */
import type { GameEvent } from "../engine";
import { isHero, mergeClauses, nameGroup } from "./clauses";
import { describeWound, type EventOf } from "./combat";
import { counted, listOf, the } from "./words";

export interface Wound {
  readonly event: EventOf<"damaged">;
  /** The line of the log that tells of it. */
  readonly text: string;
}

const HAZARDS: Readonly<Record<string, string>> = {
  fire: "fire",
  burning: "fire",
  gas: "gas",
  poison: "poison",
};

export function woundsIn(events: readonly GameEvent[]): Wound[] {
  return events.flatMap((event) => {
    if (event.type !== "damaged" || !isHero(event.who) || event.amount === 0) return [];
    const draft = describeWound(event, events);
    return mergeClauses(draft ? [draft] : []).map(({ text }) => ({ event, text }));
  });
}

function sourceOf({ means, by }: Wound["event"]): string {
  const hazard = HAZARDS[means.kind];
  if (hazard) return hazard;
  if (by && !isHero(by) && means.kind !== "trap") return nameGroup([by]);
  if ("name" in means) return the(means.name);
  return means.kind === "collision" ? "the impact" : "something unseen";
}

/** The heaviest first. Creatures of one name count as one source. */
function sharesOf(wounds: readonly Wound[]): { source: string; amount: number }[] {
  const events = wounds.map(({ event }) => event);
  const shares = [...new Set(events.map(sourceOf))].map((source) => {
    const alike = events.filter((event) => sourceOf(event) === source);
    const dealers = new Map(alike.flatMap(({ by }) => (by ? [[by.id, by] as const] : [])));
    const isPack = dealers.size > 1 && !Object.values(HAZARDS).includes(source);
    return {
      source: isPack ? nameGroup([...dealers.values()]) : source,
      amount: alike.reduce((sum, { amount }) => sum + amount, 0),
    };
  });
  return shares.sort((a, b) => b.amount - a.amount);
}

/** "You lose 89 health: 63 to the ogre, 22 to 2 rats and 4 to poison." Past `most`, the rest are one. */
export function describeLoss(wounds: readonly Wound[], most = Infinity): string {
  const shares = sharesOf(wounds);
  const total = (some: typeof shares): number => some.reduce((sum, { amount }) => sum + amount, 0);
  const lost = `You lose ${total(shares)} health`;
  if (shares.length === 1) return `${lost} to ${shares[0]?.source}.`;
  const rest = shares.length > most + 1 ? shares.splice(most) : [];
  if (rest.length > 0) shares.push({ source: counted(rest.length, "other"), amount: total(rest) });
  return `${lost}: ${listOf(shares.map(({ source, amount }) => `${amount} to ${source}`))}.`;
}
