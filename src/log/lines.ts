/**
 * What a line means to the hero: `step` is walking, waiting and other news of every turn, `quiet` is
 * others' business, `warning` is about to hurt, `hurt` has done so, and `story` moves the quest on.
 */
export type Tone = "step" | "quiet" | "plain" | "good" | "warning" | "hurt" | "story";

export interface LogLine {
  readonly text: string;
  readonly tone: Tone;
  /** How many times in a row it happened. */
  readonly count: number;
}

const TONES: readonly Tone[] = ["warning", "story", "hurt", "good", "plain", "step", "quiet"];

/** For sorting, the most important first. */
export function byImportance(one: LogLine, other: LogLine): number {
  return TONES.indexOf(one.tone) - TONES.indexOf(other.tone);
}

/** A warning, a wound, or news of the quest or the war. */
export function isGrave(tone: Tone): boolean {
  return tone === "warning" || tone === "story" || tone === "hurt";
}

export function line(text: string, tone: Tone = "plain"): LogLine {
  return { text, tone, count: 1 };
}

/**
 * Adds a line to the history, or folds it into the last one. A step replaces the step before it,
 * whatever its direction, so that walking never pushes a warning out of sight.
 */
export function appendLine(history: LogLine[], next: LogLine): "added" | "replacedLast" {
  const last = history.at(-1);
  if (last?.text === next.text) {
    history[history.length - 1] = { ...next, count: last.count + next.count };
    return "replacedLast";
  }
  if (last?.tone === "step" && next.tone === "step") {
    history[history.length - 1] = next;
    return "replacedLast";
  }
  history.push(next);
  return "added";
}

/** The history keeps a step between any two pieces of news. Elsewhere, walking takes one line. */
export function withoutOldSteps(lines: readonly LogLine[]): LogLine[] {
  const latest = lines.findLastIndex(({ tone }) => tone === "step");
  return lines.filter(({ tone }, index) => tone !== "step" || index === latest);
}

/** "You move West. ×3" */
export function lineText({ text, count }: LogLine): string {
  return count > 1 ? `${text} ×${count}` : text;
}
