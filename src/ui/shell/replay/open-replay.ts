import type { AnyRecording, Champion, Save } from "../../../saves";
import type { App } from "../app";
import { figure } from "../hero";
import type { PanelContent } from "../panel";
import { panelScreen } from "../panel";

/** What the viewer says of a run, beyond what its recording shows. */
export interface ReplayNote {
  readonly text: string;
  /** Where it starts playing, in commands. */
  readonly from: number;
  /** How many the run had, which a recording that was cut short does not reach. */
  readonly commands: number;
}

export function runNote(run: Save | Champion): ReplayNote {
  const { practice, commands } = run;
  const from = practice?.from ?? 0;
  if (!practice) return { text: "", from, commands };
  if (practice.deathTurn === null) return { text: "This was practice.", from, commands };
  return {
    text: `This answers a dare: the first hero died on turn ${figure(practice.deathTurn)}.`,
    from,
    commands,
  };
}

/** The viewer loads when it is opened. `find` gives the recording, or why there is none. */
export function openReplay(
  app: App,
  find: () => Promise<AnyRecording | string>,
  note?: ReplayNote,
): void {
  const content: PanelContent = async (signal) =>
    (await import("./replay")).replayPanel(app, await find(), signal, note);
  app.router.open(panelScreen(app, "replay", "Replay", content));
}
