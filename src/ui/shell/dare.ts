/** What a dare asks, and the word that it has been answered. */

import { isEnding, type LiveRun } from "../../run";
import type { App } from "./app";
import { turnsLabel } from "./hero";
import { notify } from "./notices";
import { linkSharer } from "./sharing/share";

/** A hero who is alive so many turns after the first one died has answered the dare. */
export const TURNS_TO_OUTLIVE = 10;

export function followDare(app: App, run: LiveRun, signal: AbortSignal): void {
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
