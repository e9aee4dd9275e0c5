import { announce, appendLine, type LogLine } from "../../log";
import type { Run } from "../../run";
import { setText } from "../kit";

/** Gathers all that one input causes, so that a screen reader hears it as one passage. */
export interface Narrator {
  /** Takes lines that are already in the log. */
  hear(lines: readonly LogLine[]): void;
  /** Writes a line in the log, and says it. */
  note(line: LogLine | null): void;
  /** Says something that the screen shows elsewhere than in the log. */
  speak(text: string): void;
  /** Hands what has gathered to the live region. */
  flush(): void;
}

export function createNarrator(
  run: Run,
  region: HTMLElement | null,
  changed: () => void,
): Narrator {
  let lines: LogLine[] = [];
  let asides: string[] = [];

  function hear(heard: readonly LogLine[]): void {
    for (const each of heard) appendLine(lines, each);
    changed();
  }

  return {
    hear,
    note(line) {
      if (!line) return;
      run.note(line);
      hear([line]);
    },
    speak(text) {
      asides.push(text);
      changed();
    },
    flush() {
      const text = [announce(lines, run.view), ...asides].join(" ").trim();
      lines = [];
      asides = [];
      if (!text || !region) return;
      // A live region stays silent when its text does not change, so a repeat gains a space.
      setText(region, region.textContent === text ? `${text}\u00a0` : text);
    },
  };
}
