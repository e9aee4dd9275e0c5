/**
 * All that the viewer knows of a recording, whichever rules it was made under. Frozen releases
 * were built against these types and cannot be built again, so only optional parts may be added.
 */

export interface Cell {
  readonly glyph: string;
  /** CSS colours of the glyph and of the square behind it. */
  readonly ink: string;
  readonly paper: string;
}

export interface Picture {
  readonly width: number;
  readonly hero: { readonly x: number; readonly y: number };
  /** Row by row. Null where the hero knows nothing. */
  readonly cells: readonly (Cell | null)[];
}

export interface Bar {
  readonly value: number;
  readonly maximum: number;
}

export interface Status {
  readonly depth: number;
  readonly turn: number;
  readonly health: Bar;
  readonly mana: Bar;
  /** The latest lines, newest last. A tone is the name of a style. */
  readonly log: readonly { readonly text: string; readonly tone: string }[];
}

/** The arrival on a level, or another moment to jump to. */
export interface Chapter {
  /** Commands played before it. */
  readonly position: number;
  readonly title: string;
}

export interface Replay {
  /** In commands. */
  readonly length: number;
  readonly position: number;
  /** Complete once the recording has been played to its end. */
  readonly chapters: readonly Chapter[];
  /** Each clash, boss, betrayal and death, complete as the chapters are. From rules 3. */
  readonly marks?: readonly Chapter[];
  /** Plays one command, if any is left. */
  advance(): void;
  seek(position: number): void;
  status(): Status;
  picture(highContrast: boolean): Picture;
  /** What the rules make of the commands played so far, in a sentence or two. */
  verdict(): string;
}

/** What a frozen release exports. */
export interface Release {
  /**
   * Takes the unpacked body of a recording. This and `advance` throw if it is not of a real game.
   * The message of an error whose `name` is "Fault" is a reason fit for the player.
   */
  openReplay(recording: unknown): Replay;
  /** Takes the bytes of a link, and gives its run as the text of an export. It throws alike. From rules 3. */
  openLink?(bytes: Uint8Array): Promise<string>;
}
