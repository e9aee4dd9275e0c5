import { contentFor } from "../content";
import { createGame, layoutStyleAt, openingEvents, RULES_VERSION, type Setup } from "../engine";
import { describeEvents } from "../log";
import { newRunId, RunWriter, type Save, type SavedRun } from "../saves";
import { LiveRun, type Services } from "./live-run";
import { Recorder } from "./recorder";
import { addToLog } from "./story";

/** Starts a run under a new id, so no saved one is touched. `daily` is a daily run's day. */
export async function startRun(
  services: Services,
  setup: Setup,
  daily: string | null = null,
): Promise<LiveRun> {
  const content = contentFor(setup.brewed, setup.difficulty);
  const layout = await services.layouts.layoutFor(setup, 1, layoutStyleAt(1, content));
  const state = createGame(setup, layout, content);
  const save: Save = {
    rules: RULES_VERSION,
    beganUnder: RULES_VERSION,
    daily,
    usedApi: layout.source === "api",
    commands: 0,
    sittings: [],
    log: [],
    health: { stride: 1, lows: [] },
    state,
  };
  addToLog(save.log, describeEvents(openingEvents(state, content)));

  const { records } = services.saves;
  const writer = new RunWriter(records, newRunId());
  const recording = { rules: RULES_VERSION, setup, layout, commands: [], checks: [] };
  const recorder = new Recorder(records, writer.id, recording);
  recorder.save();
  writer.write(save);
  return new LiveRun(services, save, writer, recorder);
}

/** Also takes the run from any other tab that has it open. */
export function resumeRun(services: Services, { envelope, body }: SavedRun): LiveRun {
  const { records } = services.saves;
  const writer = new RunWriter(records, envelope.id);
  writer.claim(envelope);
  return new LiveRun(services, body, writer, Recorder.resume(records, writer.id, body.commands));
}
