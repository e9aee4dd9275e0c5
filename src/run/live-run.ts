import { contentFor } from "../content";
import type { LayoutSource } from "../dungeon";
import type { Base } from "../engine";
import {
  type Command,
  type Content,
  type Foresight,
  Game,
  type Gear,
  type Loadout,
  layoutNeeded,
  nextDepth,
  type Preview,
  RULES_VERSION,
  type StepResult,
  type View,
} from "../engine";
import type { LogLine } from "../log";
import type { Practice } from "../saves";
import {
  beginSitting,
  type Champion,
  enterHall,
  type RunWriter,
  type Save,
  type Saves,
} from "../saves";
import type { BuiltAhead } from "./look-ahead";
import { lookAhead } from "./look-ahead";
import { isEnding, isOver } from "./phases";
import type { Recorder } from "./recorder";
import { createSightings, type Sightings } from "./sightings";
import { addToLog, championOf, noteStep } from "./story";
import type { Run, Update } from "./types";

const SAVE_INTERVAL_MS = 1000;
/** Lets the step be drawn before it is saved. */
const SAVE_DELAY_MS = 100;

export interface Services {
  readonly saves: Saves;
  readonly layouts: LayoutSource;
  /** The run has stopped: another tab has it, or the engine has thrown. Its last save stands. */
  readonly onHalt: (cause: "elsewhere" | "error", id: string) => void;
}

/** The only owner of a game's state. */
export class LiveRun implements Run {
  readonly content: Content;
  readonly #game: Game;
  readonly #services: Services;
  readonly #save: Save;
  readonly #writer: RunWriter;
  readonly #recorder: Recorder | null;
  readonly #sightings: Sightings;
  readonly #listeners = new Set<(update: Update) => void>();
  /** Set while there is something to save. */
  #timer: ReturnType<typeof setTimeout> | null = null;
  #savedAt = -Infinity;
  #isOpen = true;
  #ahead: BuiltAhead | null = null;
  #hasPlayed = false;

  constructor(services: Services, save: Save, writer: RunWriter, recorder: Recorder | null) {
    this.#services = services;
    this.#save = { ...save, rules: RULES_VERSION };
    this.#writer = writer;
    this.#recorder = recorder;
    this.content = contentFor(save.state.setup.brewed, save.state.setup.difficulty);
    this.#game = new Game(save.state, this.content);
    this.#sightings = createSightings(
      services.saves.codex,
      !save.practice && save.state.setup.quest !== "battle",
    );
    this.#sightings.note(this.view);
    this.#sightings.save();
    this.#seeToLayouts();
  }

  get view(): View {
    return this.#game.view;
  }

  get foresight(): Foresight {
    return this.#game.foresight;
  }

  get id(): string {
    return this.#writer.id;
  }

  get practice(): Practice | undefined {
    return this.#save.practice;
  }

  get log(): readonly LogLine[] {
    return this.#save.log;
  }

  /** The run so far, as the hall would show it. */
  get champion(): Champion {
    return championOf(this.view, this.#save);
  }

  send(command: Command): StepResult {
    const result = this.#step(command);
    if (!result.ok) return result;
    if (!this.#hasPlayed) beginSitting(this.#save);
    this.#hasPlayed = true;
    const lines = noteStep(this.#save, command, result.events);
    this.#recorder?.add(command, this.#save.state);
    this.#sightings.note(this.view);
    this.#saveSoon();
    if (isEnding(this.view.phase)) this.#enterHall();
    if (command.type === "enter" || this.view.phase === "needsLayout") this.#seeToLayouts();
    for (const listener of this.#listeners)
      listener({ view: this.view, events: result.events, lines });
    return result;
  }

  preview(command: Command): Preview {
    return this.foresight.preview(command);
  }

  tryOn(gear: Gear): Loadout {
    return this.foresight.tryOn(gear);
  }

  note(line: LogLine): void {
    addToLog(this.#save.log, [line]);
    this.#saveSoon();
  }

  subscribe(listener: (update: Update) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Saves at once whatever is not saved yet. */
  flush(): void {
    if (this.#timer === null || !this.checkHold()) return;
    this.#cancelSave();
    this.#savedAt = performance.now();
    // In this order a recording is never behind its save, and can always go on.
    this.#recorder?.save();
    if (!isOver(this.view.phase)) this.#writer.write(this.#save);
    this.#sightings.save();
  }

  /** Gives whether this tab still has the run, and halts it if not. */
  checkHold(): boolean {
    if (this.#isOpen && this.#writer.isLost()) this.#halt("elsewhere");
    return this.#isOpen;
  }

  close(): void {
    this.flush();
    this.#isOpen = false;
  }

  #step(command: Command): StepResult {
    const refused = { ok: false, refusal: { reason: "wrongPhase" } } as const;
    if (!this.#isOpen) return refused;
    try {
      const result = this.#game.step(command, this.#baseFor(command));
      // A state that cannot be shown must not be saved either.
      void this.#game.view;
      return result;
    } catch (error) {
      // The state may be half changed, so it must never be saved.
      this.#halt("error");
      throw error;
    }
  }

  /** The base that was built while the browser was idle, if this command enters that very level. */
  #baseFor(command: Command): Base | undefined {
    const ahead = this.#ahead;
    if (command.type !== "enter" || ahead?.layout !== command.layout) return undefined;
    return ahead.base.level.depth === nextDepth(this.#save.state) ? ahead.base : undefined;
  }

  #enterHall(): void {
    this.flush();
    if (!this.#isOpen) return;
    enterHall(this.#services.saves.records, this.id, this.champion);
    if (isOver(this.view.phase)) this.#isOpen = false;
  }

  /** Fetches the level that the engine is waiting for, or else gets the next one ready. */
  #seeToLayouts(): void {
    const { layouts } = this.#services;
    const { state } = this.#save;
    const needed = layoutNeeded(state, this.content);
    if (needed) {
      const fetched = layouts.layoutFor(state.setup, needed.depth, needed.style);
      void fetched.then((layout) => this.send({ type: "enter", layout }));
    } else {
      void lookAhead(layouts, state, this.content).then((ahead) => {
        this.#ahead = ahead;
      });
    }
  }

  #saveSoon(): void {
    if (!this.#isOpen || this.#timer !== null) return;
    const untilDue = this.#savedAt + SAVE_INTERVAL_MS - performance.now();
    this.#timer = setTimeout(() => this.flush(), Math.max(SAVE_DELAY_MS, untilDue));
  }

  #cancelSave(): void {
    if (this.#timer !== null) clearTimeout(this.#timer);
    this.#timer = null;
  }

  #halt(cause: "elsewhere" | "error"): void {
    this.#cancelSave();
    this.#isOpen = false;
    this.#services.onHalt(cause, this.id);
  }
}
