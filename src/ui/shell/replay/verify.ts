import type { View } from "../../../engine";
import { isEnding } from "../../../run";
import { Playback } from "../../../run/playback";
import { attempt, Fault, type Records } from "../../../saves";
import { figure } from "../labels";
import { faultText, storedRecording } from "./stored";

/** Commands played between pauses, so that the page stays alive while a long run is checked. */
const SLICE = 100;

/** Plays a whole recording and checks its hashes. Gives it, at its end, or why it is refused. */
export async function verify(
  records: Records,
  id: string,
  signal: AbortSignal,
): Promise<Playback | string> {
  const recording = storedRecording(records, id);
  if (typeof recording === "string") return recording;
  const playback = attempt(() => new Playback(recording));
  if (playback instanceof Fault) return faultText(playback);

  while (!playback.isAtEnd && !signal.aborted) {
    const fault = attempt(() => {
      for (let i = 0; i < SLICE; i++) playback.advance();
    });
    if (fault instanceof Fault) return faultText(fault);
    await new Promise((resume) => setTimeout(resume));
  }
  return playback;
}

/** What the engine itself makes of the recording, whatever the hall's entry claims. */
export function verdict({ won, phase, depth, turn, score }: View): string {
  const points = `${figure(score.total)} points`;
  if (phase === "dead" && !won) return `Verified: a death at depth ${depth}, with ${points}.`;
  if (isEnding(phase)) return `Verified: a victory, with ${points}.`;
  const soFar = won ? "a victory, and on" : "only";
  return `Verified: ${soFar} as far as turn ${figure(turn)}, where the recording ends.`;
}
