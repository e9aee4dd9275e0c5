import {
  type Advice,
  type Automation,
  type Errand,
  graveRiskOf,
  type Hazard,
  hazardEntered,
  isWadingOn,
  type Risk,
  rememberSleepers,
  riskOf,
  type Stop,
  startErrand,
} from "../../assist";
import type { Command, GameEvent, View } from "../../engine";
import { type Direction, type Point, pointOf, samePoint } from "../../grid/point";
import { describeRefusal, describeStop, line } from "../../log";
import { questionAbout } from "../../log/captions";
import type { Run } from "../../run";
import { confirmFirst } from "../kit";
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
  /** The view that walks go by, which also has the sleepers who are out of sight. */
  recall(): View;
  /** Gives whether the command was carried out. One that would kill the hero asks first. */
  send(command: Command): boolean;
  /** As `send`, for a step or a blow whose forecast has not been shown: any risk asks first. */
  attempt(command: Command): boolean;
  /** Whether the hero is already on the way through this kind of hazard. */
  isWadingIn(hazard: Hazard): boolean;
  /** Says why automation stopped, unless `onStop` deals with it. */
  explain(stop: Stop, onStop?: StopHandler): void;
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
  let lastEntered: Hazard | null = null;
  const withSleepers = rememberSleepers();
  const recall = (): View => withSleepers(run.view);

  function carryOut(command: Command): boolean {
    // The command may take the hero out of sight of a sleeper.
    recall();
    const start = pointOf(run.view.hero);
    const entered = hazardEntered(run.view, command);
    const result = run.send(command);
    lastObstacle = null;
    if (!samePoint(start, run.view.hero)) lastEntered = entered?.hazard ?? null;
    if (result.ok) lastEvents = result.events;
    else narrator.note(describeRefusal(result.refusal));
    return result.ok;
  }

  function carryOutUnless(risk: Risk | null, command: Command): boolean {
    if (!risk) return carryOut(command);
    const question = questionAbout(run.view, run.foresight, command, risk);
    confirmFirst({ ...question, onConfirm: () => carryOut(command), className: "high" });
    changed();
    return false;
  }

  function send(command: Command): boolean {
    const outcome = run.foresight.forecast(command);
    return carryOutUnless(outcome.ok ? graveRiskOf(outcome) : null, command);
  }

  function attempt(command: Command): boolean {
    const outcome = run.foresight.forecast(command);
    return carryOutUnless(
      outcome.ok ? riskOf(run.view, command, outcome, lastEntered) : null,
      command,
    );
  }

  /** The next level arrives by itself, in events that no automation is shown. */
  function canGoOn(): boolean {
    return run.view.phase === "playing";
  }

  function explain(stop: Stop, onStop?: StopHandler): void {
    if (!canGoOn() || !onStop?.(stop)) narrator.note(describeStop(stop));
    changed();
  }

  /** Gives whether the advice was a command, and it was carried out. */
  function follow(advice: Advice, onStop?: StopHandler): boolean {
    if ("command" in advice) return send(advice.command);
    explain(advice.stop, onStop);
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
    const automation = startErrand(errand, recall());
    const advance = (): void => {
      timer = null;
      for (let steps = reducedMotion() ? STRIDE : 1; steps > 0; steps--) {
        if (!follow(automation.next(recall(), lastEvents), onStop) || !canGoOn()) return;
      }
      timer = setTimeout(advance, reducedMotion() ? 0 : STEP_MS);
    };
    advance();
  }

  return {
    get isWalking() {
      return timer !== null;
    },
    recall,
    send,
    attempt,
    explain,
    isWadingIn: (hazard) => isWadingOn(run.view, hazard, lastEntered),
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
      const accepted = attempt(direction ? { type: "move", direction } : { type: "wait" });
      held = accepted && canGoOn() ? { direction, automation } : null;
    },
    repeat(direction) {
      if (held?.direction !== direction) return;
      if (!follow(held.automation.next(run.view, lastEvents))) held = null;
    },
  };
}
