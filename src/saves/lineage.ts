/**
 * Tells copies of one run apart. Each time that a run is opened and played is a sitting, with a
 * random id. A copy leads to another if the other played the same command in the same sitting.
 */
import type { Progress } from "./bodies";

/** Past this, a very old copy counts as diverged, and is kept. */
const MOST_SITTINGS = 100;
/** The length of a run's id. A diverged copy is stored under that id and some more. */
const RUN_ID_LENGTH = 12;

/** Lower-case letters and digits, for ids and for the seeds of unseeded runs. */
export function randomWord(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

export function newRunId(): string {
  return randomWord(RUN_ID_LENGTH);
}

export function runIdOf(copyId: string): string {
  return copyId.slice(0, RUN_ID_LENGTH);
}

/** Called before the sitting's first command is counted. */
export function beginSitting(progress: Progress): void {
  const sitting = { id: randomWord(6), from: progress.commands };
  progress.sittings = [...progress.sittings, sitting].slice(-MOST_SITTINGS);
}

export function leadsTo(earlier: Progress, later: Progress): boolean {
  const sitting = later.sittings.findLast(({ from }) => from < earlier.commands);
  return earlier.commands <= later.commands && sitting?.id === earlier.sittings.at(-1)?.id;
}
