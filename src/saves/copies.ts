/** A run as it stands here or in a file, and which of two such copies has gone further. */
import type { AnyRecording, Champion, Progress } from "./bodies";
import { decode } from "./decode";
import { Fault } from "./fault";
import { leadsTo, runIdOf } from "./lineage";
import type { FiledRun } from "./read-export";
import type { Records } from "./records";
import { findChampion, findRun } from "./runs";

export interface Copy {
  readonly id: string;
  readonly hasSave: boolean;
  readonly champion: Champion | null;
  readonly progress: Progress;
  readonly ended: boolean;
  /** Unpacked only when it is asked for. */
  recording(): AnyRecording | null;
}

/** Null for a recording that belongs to no save and no entry. */
function copyOf(
  id: string,
  save: Progress | null,
  champion: Champion | null,
  recording: Copy["recording"],
): Copy | null {
  const ended = champion?.ended ?? false;
  const progress = ended ? champion : (save ?? champion);
  return progress && { id, hasSave: save !== null, champion, progress, ended, recording };
}

export function copyInFile({ id, save, champion, replay }: FiledRun): Copy | null {
  const recording = (): AnyRecording | null => (replay ? decode("replay", replay) : null);
  return copyOf(id, save?.progress ?? null, champion ?? null, recording);
}

/** Needs `records.fetch` first. */
export function storedCopy(records: Records, id: string): Copy | null {
  const run = findRun(records, id);
  const save = run === null || run instanceof Fault ? null : run.body;
  return copyOf(id, save, findChampion(records, id), () => {
    const replay = records.read("replay", id);
    return replay === null || replay instanceof Fault ? null : replay.body;
  });
}

/** For each run that is here, the ids of its copies. */
export function storedCopyIds(records: Records): Map<string, string[]> {
  const byRun = new Map<string, string[]>();
  const folders = ["run", "backup", "champion"] as const;
  for (const id of new Set(folders.flatMap((folder) => records.ids(folder)))) {
    byRun.set(runIdOf(id), [...(byRun.get(runIdOf(id)) ?? []), id]);
  }
  return byRun;
}

/** Format 1 noted no sittings, so only their recordings can show that two such copies diverged. */
function recordingsDisagree(one: Copy, other: Copy): boolean {
  if (one.progress.sittings.length > 0) return false;
  const [ours, theirs] = [one.recording()?.commands, other.recording()?.commands];
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return false;
  const shared = Math.min(ours.length, theirs.length, one.progress.commands);
  return JSON.stringify(ours.slice(0, shared)) !== JSON.stringify(theirs.slice(0, shared));
}

/** Whether `later` is `earlier`, or was played on from it. Nothing is played on from an ending. */
export function continues(earlier: Copy, later: Copy): boolean {
  const isAsLong = earlier.progress.commands === later.progress.commands;
  if (earlier.ended && !(later.ended && isAsLong)) return false;
  return leadsTo(earlier.progress, later.progress) && !recordingsDisagree(earlier, later);
}
