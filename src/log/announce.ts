import type { GameEvent } from "../engine";
import { describeDeeds } from "./deeds";
import { byImportance, isGrave, type LogLine } from "./lines";

/** Lesser news is spoken only while the passage is shorter than this. */
const MOST_LINES = 4;

/** One short passage for a screen reader: the lines that matter most, in the order they happened. */
export function announce(
  lines: readonly LogLine[],
  view: { readonly hero: { readonly health: number } },
  events: readonly GameEvent[] = [],
): string {
  const foremost = lines.toSorted(byImportance).slice(0, MOST_LINES);
  const deeds = describeDeeds(events).texts;
  const sentences = lines
    .filter((each) => isGrave(each.tone) || deeds.includes(each.text) || foremost.includes(each))
    .map(({ text, count }) => (count > 1 ? `${text.slice(0, -1)}, ${count} times.` : text));
  if (view.hero.health > 0 && lines.some(({ tone }) => tone === "hurt")) {
    sentences.push(`Health ${view.hero.health}.`);
  }
  return sentences.join(" ");
}
