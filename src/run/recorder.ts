import * as v from "valibot";
import { type Command, type GameState, hashState, RULES_VERSION } from "../engine";
import {
  Fault,
  MAX_COMMANDS,
  pack,
  type Recording,
  type Records,
  recordingSchema,
  sealNow,
} from "../saves";
import { isEnding } from "./phases";

/** Divides `MAX_COMMANDS`, so that a recording cut off there ends on a check. */
const CHECK_EVERY = 250;

type Stretch = Pick<Recording, "commands" | "checks">;

/** Whether a recording notes the state's hash after so many commands. */
export function isChecked(commands: number, { phase }: GameState): boolean {
  return commands % CHECK_EVERY === 0 || isEnding(phase);
}

/** Writes down a run's commands, with hashes of the state by which a replay is checked. */
export class Recorder {
  readonly #records: Records;
  readonly #id: string;
  /** Finished stretches, which are never packed again. */
  readonly #parts: string[];
  #stretch: Stretch = { commands: [], checks: [] };
  #length: number;
  #isSaved = false;

  constructor(records: Records, id: string, soFar: Recording) {
    this.#records = records;
    this.#id = id;
    this.#parts = [pack(soFar)];
    this.#length = soFar.commands.length;
  }

  /** Null if the recording has ended: it is missing, is full, or was made under other rules. */
  static resume(records: Records, id: string, commands: number): Recorder | null {
    const found = records.read("replay", id);
    if (found === null || found instanceof Fault || found.body.rules !== RULES_VERSION) return null;
    const recording = v.parse(recordingSchema, found.body);
    if (recording.commands.length < commands) return null;
    // It is ahead of the save when the run has fallen back to its last good copy.
    return new Recorder(records, id, {
      ...recording,
      commands: recording.commands.slice(0, commands),
      checks: recording.checks.filter(({ after }) => after <= commands),
    });
  }

  /** `state` is what the command led to. */
  add(command: Command, state: GameState): void {
    if (this.#length === MAX_COMMANDS) return;
    this.#length++;
    this.#isSaved = false;
    this.#stretch.commands.push(command);
    if (isChecked(this.#length, state)) {
      this.#stretch.checks.push({ after: this.#length, hash: hashState(state) });
    }
    if (this.#length % CHECK_EVERY !== 0) return;
    this.#parts.push(pack(this.#stretch));
    this.#stretch = { commands: [], checks: [] };
  }

  save(): void {
    if (this.#isSaved) return;
    this.#isSaved = true;
    const parts = [...this.#parts, pack(this.#stretch)];
    this.#records.overwrite(sealNow("replay", this.#id, parts, this.#records.nextDate()));
  }
}
