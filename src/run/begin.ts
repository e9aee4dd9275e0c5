import { contentFor } from "../content";
import { createGame, layoutStyleAt, openingEvents, RULES_VERSION, type Setup } from "../engine";
import { describeEvents } from "../log";
import { type Save, type SavedRun, Slot } from "../saves";
import { LiveRun, type Services } from "./live-run";
import { Recorder } from "./recorder";
import { addToLog } from "./story";

/** Lower-case letters and digits, for ids and for the seeds of unseeded runs. */
export function randomWord(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

/** Starts a run under a new id, so no saved one is touched. `daily` is a daily run's day. */
export async function startRun(
  services: Services,
  setup: Setup,
  daily: string | null = null,
): Promise<LiveRun> {
  const content = contentFor(setup.brewed);
  const layout = await services.layouts.layoutFor(setup, 1, layoutStyleAt(1, content));
  const state = createGame(setup, layout, content);
  const save: Save = {
    rules: RULES_VERSION,
    beganUnder: RULES_VERSION,
    daily,
    usedApi: layout.source === "api",
    commands: 0,
    log: [],
    health: { stride: 1, lows: [] },
    state,
  };
  addToLog(save.log, describeEvents(openingEvents(state, content)));

  const { records } = services.saves;
  const slot = new Slot(records, randomWord(12));
  const recording = { rules: RULES_VERSION, setup, layout, commands: [], checks: [] };
  const recorder = new Recorder(records, slot.id, recording);
  recorder.save();
  slot.write(save);
  return new LiveRun(services, save, slot, recorder);
}

/** Also takes the run from any other tab that has it open. */
export function resumeRun(services: Services, { envelope, body }: SavedRun): LiveRun {
  const { records } = services.saves;
  const slot = new Slot(records, envelope.id);
  slot.claim(envelope);
  return new LiveRun(services, body, slot, Recorder.resume(records, slot.id, body.commands));
}
