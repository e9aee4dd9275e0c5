/** The root of all that the menu can do without: the saves, the rules and the screens of a run. */

import { guardAgainstDoubleTaps } from "../../input/double-taps";
import { listRuns } from "../../saves";
import { refreshSharedPotions } from "../apothecary/catalogue";
import { App } from "./app";
import { applyAppearance } from "./appearance";
import { heroLabel } from "./hero";
import type { MenuHost } from "./menu/menu";
import { notify } from "./notices";
import { keepUpToDate } from "./offline/updates";
import type { Router } from "./router";
import { gameScreen, haltedScreen } from "./run-screens";
import { openPanel } from "./screens";
import { SAFARI_ADVICE } from "./troubles";

export { followLink } from "./links";

export async function createApp(router: Router): Promise<App> {
  const app = new App(router, { game: gameScreen, halted: haltedScreen });
  applyAppearance(app.saves.settings);
  guardAgainstDoubleTaps();
  void refreshSharedPotions();
  void keepUpToDate(app);
  await app.saves.loadArchive();
  void app.saves.tidy();
  return app;
}

function warnOfSafari({ saves: { settings } }: App, signal: AbortSignal): void {
  // Every browser on an iPhone or iPad is Safari underneath, and none of them says "Chrome".
  const { userAgent } = navigator;
  const isSafari = /iPhone|iPad|Macintosh/.test(userAgent) && !/Chrome|Firefox/.test(userAgent);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (!isSafari || isInstalled || settings.get().hintsSeen.includes("safari")) return;
  const takeDown = notify({
    text: SAFARI_ADVICE,
    onDismiss: () => settings.update({ hintsSeen: [...settings.get().hintsSeen, "safari"] }),
  });
  signal.addEventListener("abort", takeDown);
}

export function hostMenu(app: App): MenuHost {
  return {
    open: (name) => openPanel(app, name),
    arrive(signal) {
      app.closeRun();
      const { records } = app.saves;
      void app.saves.tidy();
      const [run] = listRuns(records, 1);
      if (run || records.ids("champion").length > 0) warnOfSafari(app, signal);
      if (!run) return null;
      const where = run.isAtVictory ? "victorious" : `depth ${run.depth}`;
      return { about: [heroLabel(run), `, ${where}`], resume: () => app.resume(run.id) };
    },
  };
}
