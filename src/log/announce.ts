import type { LogLine, Tone } from "./lines";

const MOST_LINES = 4;
const BY_IMPORTANCE: readonly Tone[] = [
  "warning",
  "story",
  "hurt",
  "good",
  "plain",
  "step",
  "quiet",
];

/** One short passage for a screen reader: the lines that matter most, in the order they happened. */
export function announce(
  lines: readonly LogLine[],
  view: { readonly hero: { readonly health: number } },
): string {
  const rank = ({ tone }: LogLine): number => BY_IMPORTANCE.indexOf(tone);
  const chosen = new Set(lines.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_LINES));
  // A death is the last line, and must be heard whatever else happened.
  const last = lines.at(-1);
  if (last && view.hero.health === 0) chosen.add(last);

  const sentences = lines
    .filter((each) => chosen.has(each))
    .map(({ text, count }) => (count > 1 ? `${text.slice(0, -1)}, ${count} times.` : text));
  if (view.hero.health > 0 && lines.some(({ tone }) => tone === "hurt")) {
    sentences.push(`Health ${view.hero.health}.`);
  }
  return sentences.join(" ");
}
