import type {
  Command,
  Content,
  Foresight,
  GameEvent,
  Gear,
  Loadout,
  Preview,
  StepResult,
  View,
} from "../engine";
import type { LogLine } from "../log";

/** What one command changed. */
export interface Update {
  readonly view: View;
  readonly events: readonly GameEvent[];
  /** The events in words. They are already folded into the run's log. */
  readonly lines: readonly LogLine[];
}

/** One run in progress. It saves and records itself, and fetches its own levels. */
export interface Run {
  /** Good until the next command. */
  readonly view: View;
  /** Forecasts, and the foes' next turn. Good as long as the view is. */
  readonly foresight: Foresight;
  readonly content: Content;
  /** Folded, newest last. It is saved with the run, and drops its oldest lines as it grows. */
  readonly log: readonly LogLine[];
  /** A refused command changes nothing, is not logged and reaches no listener. */
  send(command: Command): StepResult;
  preview(command: Command): Preview;
  tryOn(gear: Gear): Loadout;
  /** Adds a line that no event caused, such as a refusal or a hint. It reaches no listener. */
  note(line: LogLine): void;
  /** Hears of every accepted command, the run's own `enter` included, until `signal` aborts. */
  subscribe(listener: (update: Update) => void, signal: AbortSignal): void;
}
