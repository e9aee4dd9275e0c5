import { contentFor } from "../content";
import { createGame, layoutStyleAt, RULES_VERSION, type Setup } from "../engine";
import type { Recording } from "../saves";
import { newRunId, RunWriter, type Save, type SavedRun } from "../saves";
import { LiveRun, type Services } from "./live-run";
import { Recorder } from "./recorder";
import type { Occasion } from "./story";
import { openingSave } from "./story";

/** Opens a run under a new id, so no saved one is touched. */
export function openRun(services: Services, save: Save, recording: Recording): LiveRun {
  const { records } = services.saves;
  const writer = new RunWriter(records, newRunId());
  const recorder = new Recorder(records, writer.id, recording);
  recorder.save();
  writer.write(save);
  return new LiveRun(services, save, writer, recorder);
}

export async function startRun(
  services: Services,
  setup: Setup,
  occasion: Occasion = { daily: null },
): Promise<LiveRun> {
  const content = contentFor(setup.brewed, setup.difficulty);
  const layout = await services.layouts.layoutFor(setup, 1, layoutStyleAt(1, content));
  const save = openingSave(createGame(setup, layout, content), content, layout, occasion);
  return openRun(services, save, { rules: RULES_VERSION, setup, layout, commands: [], checks: [] });
}

/** Also takes the run from any other tab that has it open. */
export function resumeRun(services: Services, { envelope, body }: SavedRun): LiveRun {
  const { records } = services.saves;
  const writer = new RunWriter(records, envelope.id);
  writer.claim(envelope);
  return new LiveRun(services, body, writer, Recorder.resume(records, writer.id, body.commands));
}
