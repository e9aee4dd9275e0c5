import { releaseOf } from "../../../run/releases";
import type { Replay } from "../../../run/replay";
import { type AnyRecording, attempt, Fault, type Records } from "../../../saves";
import { newerVersion } from "../../../saves/fault";
import { LOAD_FAILED } from "../panel";

/** Commands played between pauses, so that the page stays alive while a long run is checked. */
const SLICE = 100;

function faultText({ kind, message }: Fault): string {
  const advice = kind === "newer" ? "Go online and reload to update the game." : "";
  return `This replay cannot be shown or verified: ${message}. ${advice}`;
}

/** A stored recording, or what can be seen to be wrong with it without playing it. */
export async function storedRecording(
  records: Records,
  id: string,
): Promise<AnyRecording | string> {
  await records.fetch(id);
  const found = records.read("replay", id);
  if (found === null) return "This replay is not stored here.";
  return found instanceof Fault ? faultText(found) : found.body;
}

/** Plays a whole recording and checks its hashes. Gives it, at its end, or why it is refused. */
export async function verify(
  recording: AnyRecording | string,
  signal: AbortSignal,
): Promise<Replay | string> {
  if (typeof recording === "string") return recording;
  const load = releaseOf(recording.rules);
  if (!load) return faultText(newerVersion());
  const release = await load().catch(() => null);
  if (!release) return LOAD_FAILED;
  const replay = attempt(() => release.openReplay(recording));
  if (replay instanceof Fault) return faultText(replay);

  while (replay.position < replay.length && !signal.aborted) {
    const fault = attempt(() => {
      for (let i = 0; i < SLICE; i++) replay.advance();
    });
    if (fault instanceof Fault) return faultText(fault);
    await new Promise((resume) => setTimeout(resume));
  }
  return replay;
}
