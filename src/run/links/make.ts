import * as v from "valibot";
import { hashState, RULES_VERSION } from "../../engine";
import type { Champion, Recording, Save } from "../../saves";
import { findChampion, findRun, MAX_COMMANDS, type Records } from "../../saves";
import { recordingSchema } from "../../saves/bodies";
import { Fault } from "../../saves/fault";
import { packRun } from "./packing";

/** Why a run can go only as a file. */
export type NoLink = "olderRules" | "updated" | "tooLong" | "noRecording";

/** The recording of a stored run under today's rules, as far as the run has got. Needs `records.fetch` first. */
function wholeRecording(records: Records, id: string, run: Save | Champion): Recording | NoLink {
  if (run.beganUnder !== RULES_VERSION) return "state" in run ? "updated" : "olderRules";
  if (run.commands > MAX_COMMANDS) return "tooLong";
  const found = records.read("replay", id);
  if (found === null || found instanceof Fault || !v.is(recordingSchema, found.body))
    return "noRecording";
  const commands = found.body.commands.slice(0, run.commands);
  return commands.length < run.commands ? "noRecording" : { ...found.body, commands };
}

/** A stored run, packed for a link. */
export async function packStoredRun(records: Records, id: string): Promise<Uint8Array | NoLink> {
  await records.fetch(id);
  const saved = findRun(records, id);
  const run = saved === null || saved instanceof Fault ? findChampion(records, id) : saved.body;
  if (!run) return "noRecording";
  const recording = wholeRecording(records, id, run);
  if (typeof recording === "string") return recording;
  const lastCheck = recording.checks.find(({ after }) => after === run.commands);
  const hash = "state" in run ? hashState(run.state) : lastCheck?.hash;
  if (!hash) return "noRecording";
  const { daily, practice, sittings } = run;
  return packRun({ ...recording, id, hash, daily, practice, sittings });
}
