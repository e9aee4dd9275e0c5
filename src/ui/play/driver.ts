import {
  type Advice,
  type Automation,
  type Errand,
  foesInView,
  graveRiskOf,
  type Hazard,
  hazardEntered,
  isEncamped,
  isWadingOn,
  type Risk,
  rememberSleepers,
  riskOf,
  type Stop,
  startErrand,
} from "../../assist";
import type { Command, CreatureView, GameEvent, View } from "../../engine";
import { type Direction, type Point, pointOf, samePoint, stepsBetween } from "../../grid/point";
import { describeRefusal, describeStop, line } from "../../log";
import { questionAbout } from "../../log/captions";
import type { Run } from "../../run";
import { confirmFirst } from "../kit";
import type { Narrator } from "./narrator";

/** Slow enough to follow by eye, and quick enough not to be a wait. */
const STEP_MS = 30;
/** With motion reduced there is no walk to watch, so it goes in strides. */
const STRIDE = 8;
/** A risk that was accepted is not asked about again until it has been absent for so many turns. */
const ACCEPTED_FOR = { peril: 3, ownGoal: 3, raid: 40 };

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
  /** As `attempt`, for what Attack has chosen. It also asks, once, before a raid or a likely death. */
  assist(command: Command, target: CreatureView | null): boolean;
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
  /** The last turn on which the hero knowingly ran each kind of risk. */
  const acceptedOn = new Map<Risk["kind"], number>();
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
    const onConfirm = (): void => {
      acceptedOn.set(risk.kind, run.view.turn);
      carryOut(command);
    };
    confirmFirst({ ...question, onConfirm, className: "high" });
    changed();
    return false;
  }

  function graveRisk(command: Command): Risk | null {
    const outcome = run.foresight.forecast(command);
    return outcome.ok ? graveRiskOf(outcome) : null;
  }

  function anyRisk(command: Command): Risk | null {
    const outcome = run.foresight.forecast(command);
    const risk = outcome.ok ? riskOf(run.view, command, outcome, lastEntered) : null;
    return risk?.kind === "ownGoal" ? unlessAccepted(risk) : risk;
  }

  function unlessAccepted(risk: Risk & { kind: keyof typeof ACCEPTED_FOR }): Risk | null {
    const { turn } = run.view;
    if (turn - (acceptedOn.get(risk.kind) ?? -Infinity) > ACCEPTED_FOR[risk.kind]) return risk;
    acceptedOn.set(risk.kind, turn);
    return null;
  }

  /** The player did not choose this command, and so has not weighed it against the red figure. */
  function peril(command: Command): Risk | null {
    const { view, foresight } = run;
    if (foesInView(view).length === 0) return null;
    // The red figure already covers a blow at a neighbour, so that turn need not be imagined again.
    const isCovered = command.type === "attack" && stepsBetween(view.hero, command.target) === 1;
    if (isCovered && foresight.outlook().danger < view.hero.health) return null;
    const isFatal = foresight.dangerAfter(command) >= view.hero.health;
    return isFatal ? unlessAccepted({ kind: "peril" }) : null;
  }

  function raid(target: CreatureView | null): Risk | null {
    const isRaid = target !== null && isEncamped(run.view, target);
    return isRaid ? unlessAccepted({ kind: "raid", name: target.name }) : null;
  }

  function attempt(command: Command): boolean {
    return carryOutUnless(anyRisk(command), command);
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
    if ("command" in advice) {
      const { command } = advice;
      return carryOutUnless(graveRisk(command) ?? peril(command), command);
    }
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
    send: (command) => carryOutUnless(graveRisk(command), command),
    attempt,
    assist: (command, target) =>
      carryOutUnless(anyRisk(command) ?? raid(target) ?? peril(command), command),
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
