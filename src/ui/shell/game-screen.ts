/** The root of the play bundle: the play screen, its dialogs and its endings. */

import { followDare } from "./dare";
import "../../../styles/play.css";
import { isEnding, type LiveRun } from "../../run";
import { playScreen } from "../play";
import type { App } from "./app";
import { showEnding } from "./ending/ending";
import { pagePart } from "./page";
import { LOAD_FAILED } from "./panel";
import { parOf } from "./par";

/** The play screen, with an ending in place of its map once the run is won or over. */
export function mountGame(app: App, run: LiveRun, root: HTMLElement, signal: AbortSignal): void {
  const exitToMenu = (): void => app.router.reset();
  const headerTools = pagePart("#header-tools");
  const { setup } = run.view;
  document.body.dataset.screen = "game";
  playScreen({
    run,
    profile: app.saves,
    layouts: app.layouts,
    root,
    headerTools,
    signal,
    exitToMenu,
    continueElsewhere: () =>
      void import("./sharing/elsewhere").then(
        ({ continueElsewhere }) => continueElsewhere(app, run),
        () => app.warn(LOAD_FAILED),
      ),
    par: setup.quest === "battle" ? parOf(setup).then((par) => par?.score) : undefined,
  });
  followDare(app, run, signal);
  const place = pagePart("#ending");
  let lastPhase = "playing";

  function followPhase(): void {
    const { phase, won } = run.view;
    if (phase === lastPhase) return;
    lastPhase = phase;
    const outcome = phase === "dead" || !won ? "defeat" : "victory";
    document.body.dataset.screen = isEnding(phase) ? outcome : "game";
    place.replaceChildren();
    if (!isEnding(phase)) return;
    showEnding(app, run, place);
    void app.saves.tidy();
  }

  run.subscribe(followPhase, signal);
  followPhase();
}
