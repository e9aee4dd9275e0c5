/** The root of the play bundle: the play screen, its dialogs and its endings. */

import { isEnding, type LiveRun } from "../../run";
import { playScreen } from "../play";
import type { App } from "./app";
import { showEnding } from "./ending/ending";
import { turnsLabel } from "./hero";
import { notify } from "./notices";
import { pagePart } from "./page";
import { LOAD_FAILED } from "./panel";
import { parOf } from "./par";
import { linkSharer } from "./sharing/share";

/** A hero who is alive so many turns after the first one died has answered the dare. */
const TURNS_TO_OUTLIVE = 10;

function followPractice(app: App, run: LiveRun, signal: AbortSignal): void {
  const deathTurn = run.practice?.deathTurn ?? null;
  if (deathTurn === null || run.view.turn >= deathTurn + TURNS_TO_OUTLIVE) return;
  const goal = deathTurn + TURNS_TO_OUTLIVE;
  const watching = new AbortController();
  const send = (): void => {
    run.flush();
    void linkSharer(app, run.id, run.view.setup.name)("replay");
  };
  const takeDown = notify({
    text: `Practice. The first hero died within ${turnsLabel(deathTurn - run.view.turn)} of here. Live through the next ${goal - run.view.turn}.`,
  });
  run.subscribe(({ view }) => {
    takeDown();
    if (view.turn < goal || isEnding(view.phase)) return;
    watching.abort();
    const text = "You have lived, where the first hero died.";
    signal.addEventListener(
      "abort",
      notify({ text, action: { label: "Send your result", run: send } }),
    );
  }, watching.signal);
  signal.addEventListener("abort", takeDown);
}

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
  followPractice(app, run, signal);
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
