import { type Advice, type Automation, type Errand, type Stop, startErrand } from "../../assist";
import type { Command, GameEvent } from "../../engine";
import { type Direction, type Point, samePoint } from "../../grid/point";
import { describeRefusal, describeStop, line } from "../../log";
import type { Run } from "../../run";
import type { Narrator } from "./narrator";

/** Slow enough to follow by eye, and quick enough not to be a wait. */
const STEP_MS = 30;
/** With motion reduced there is no walk to watch, so it goes in strides. */
const STRIDE = 8;

/** Gives whether it has dealt with the stop, which then needs no explaining. */
export type StopHandler = (stop: Stop) => boolean;

/** Sends the hero's commands, one at a time or as a walk, and says why any of them stopped. */
export interface Driver {
  readonly isWalking: boolean;
  /** Whether the command was accepted. */
  send(command: Command): boolean;
  /** Whether the advice was a command, and it was accepted. */
  follow(advice: Advice, onStop?: StopHandler): boolean;
  walk(errand: Errand, onStop?: StopHandler): void;
  /** Makes a walk of the step just taken, unless something in that step would have stopped one. */
  walkOn(errand: Errand): void;
  /** The first press of a key that may be held: a step, or with no direction a wait. */
  press(direction: Direction | null): void;
  /** A repeat of the key last pressed. Once it has stopped, only a fresh press goes on. */
  repeat(direction: Direction | null): void;
  /** Notes that an obstacle stopped the hero, and gives whether it did so just before, too. */
  insistsOn(obstacle: Point): boolean;
  /** Ends any walk or held key. */
  halt(): void;
}

export interface DriverParts {
  readonly run: Run;
  readonly narrator: Narrator;
  readonly reducedMotion: () => boolean;
  readonly changed: () => void;
}

export function createDriver({ run, narrator, reducedMotion, changed }: DriverParts): Driver {
  let timer: ReturnType<typeof setTimeout> | null = null;
  let held: { direction: Direction | null; automation: Automation } | null = null;
  let lastEvents: readonly GameEvent[] = [];
  let lastObstacle: Point | null = null;

  function send(command: Command): boolean {
    const result = run.send(command);
    lastObstacle = null;
    if (result.ok) lastEvents = result.events;
    else narrator.note(describeRefusal(result.refusal));
    return result.ok;
  }

  /** The next level arrives by itself, in events that no automation is shown. */
  function canGoOn(): boolean {
    return run.view.phase === "playing";
  }

  function follow(advice: Advice, onStop?: StopHandler): boolean {
    if ("command" in advice) return send(advice.command);
    if (!canGoOn() || !onStop?.(advice.stop)) narrator.note(describeStop(advice.stop));
    changed();
    return false;
  }

  function halt(): void {
    held = null;
    if (timer === null) return;
    clearTimeout(timer);
    timer = null;
    narrator.note(line("You stop.", "step"));
  }

  function walkOn(errand: Errand, onStop?: StopHandler): void {
    const automation = startErrand(errand, run.view);
    const advance = (): void => {
      timer = null;
      for (let steps = reducedMotion() ? STRIDE : 1; steps > 0; steps--) {
        if (!follow(automation.next(run.view, lastEvents), onStop) || !canGoOn()) return;
      }
      timer = setTimeout(advance, reducedMotion() ? 0 : STEP_MS);
    };
    advance();
  }

  return {
    get isWalking() {
      return timer !== null;
    },
    send,
    follow,
    walk(errand, onStop) {
      halt();
      lastEvents = [];
      walkOn(errand, onStop);
    },
    walkOn,
    halt,
    insistsOn(obstacle) {
      const isRepeat = lastObstacle !== null && samePoint(lastObstacle, obstacle);
      lastObstacle = obstacle;
      return isRepeat;
    },
    press(direction) {
      // Begun before the step, so that a foe which the step reveals counts as newly seen.
      const automation = startErrand({ kind: "hold", direction }, run.view);
      const accepted = send(direction ? { type: "move", direction } : { type: "wait" });
      held = accepted && canGoOn() ? { direction, automation } : null;
    },
    repeat(direction) {
      if (held?.direction !== direction) return;
      if (!follow(held.automation.next(run.view, lastEvents))) held = null;
    },
  };
}
