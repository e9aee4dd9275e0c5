import type { GameEvent } from "../../engine";
import { announce, appendLine, type LogLine, withoutOldSteps } from "../../log";
import type { Run } from "../../run";
import { say } from "../kit";

/** All that one input has put in the log. A walk is one input. */
export interface Passage {
  readonly lines: LogLine[];
  readonly events: GameEvent[];
}

/** Gathers all that one input causes, so that it is shown and heard as one passage. */
export interface Narrator {
  /** The latest, which stays until another input has something to tell. */
  readonly passage: Passage;
  /** Takes lines that are already in the log, and the events that they tell of. */
  hear(lines: readonly LogLine[], events?: readonly GameEvent[]): void;
  /** Writes a line in the log, and says it. */
  note(line: LogLine | null): void;
  /** Says something that the screen shows elsewhere than in the log. */
  speak(text: string): void;
  /** Ends the passage, and hands what has gathered to the live region. */
  flush(): void;
}

export function createNarrator(run: Run, changed: () => void): Narrator {
  let passage: Passage = { lines: [], events: [] };
  let isOpen = false;
  let asides: string[] = [];

  function hear(lines: readonly LogLine[], events: readonly GameEvent[] = []): void {
    changed();
    if (lines.length === 0) return;
    if (!isOpen) passage = { lines: [], events: [] };
    isOpen = true;
    for (const each of lines) appendLine(passage.lines, each);
    passage.events.push(...events);
  }

  return {
    get passage() {
      return passage;
    },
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
      const news = isOpen
        ? [announce(withoutOldSteps(passage.lines), run.view, passage.events)]
        : [];
      say([...news, ...asides].join(" "));
      isOpen = false;
      asides = [];
    },
  };
}
