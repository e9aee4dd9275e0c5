import { byImportance, type LogLine, type Tone } from "./lines";

/** Lesser news is spoken only while the passage is shorter than this. */
const MOST_LINES = 4;
const ALWAYS_SPOKEN: readonly Tone[] = ["warning", "story", "hurt"];

/** One short passage for a screen reader: the lines that matter most, in the order they happened. */
export function announce(
  lines: readonly LogLine[],
  view: { readonly hero: { readonly health: number } },
): string {
  const foremost = lines.toSorted(byImportance).slice(0, MOST_LINES);
  const sentences = lines
    .filter((each) => ALWAYS_SPOKEN.includes(each.tone) || foremost.includes(each))
    .map(({ text, count }) => (count > 1 ? `${text.slice(0, -1)}, ${count} times.` : text));
  if (view.hero.health > 0 && lines.some(({ tone }) => tone === "hurt")) {
    sentences.push(`Health ${view.hero.health}.`);
  }
  return sentences.join(" ");
}
