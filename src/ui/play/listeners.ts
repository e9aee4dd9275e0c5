/** Connects the keyboard and the map's gestures to the controls. */
import type { Point } from "../../grid/point";
import { actionFor, belongsToControl, watchGestures } from "../../input";
import type { MapView } from "../../render";
import { isEnding } from "../../run";
import { isDialogOpen } from "../kit";
import { perform, performHeld, pointAt } from "./controls";
import type { Play } from "./play";

export function listenToKeys(play: Play): void {
  const { run, profile, cursor, signal } = play;
  const onKey = (event: KeyboardEvent): void => {
    // A dialog may have closed on this very key, and is then no longer above its target.
    const wasInDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
    if (wasInDialog || isDialogOpen() || isEnding(run.view.phase) || belongsToControl(event))
      return;
    const cyclesTargets = event.key === "Tab" && !event.shiftKey && !event.ctrlKey && cursor.at;
    const action = cyclesTargets ? "examine" : actionFor(event, profile.settings.get().bindings);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) performHeld(play, action);
    else perform(play, action);
  };
  document.addEventListener("keydown", onKey, { signal });
}

export function listenToMap(play: Play, surface: HTMLElement, map: MapView): void {
  const { driver, cursor, camera, signal } = play;
  const tileUnder = ({ x, y }: Point): Point | null => map.tileAt(x, y);
  watchGestures(
    surface,
    {
      tap(at, byTouch) {
        const tile = tileUnder(at);
        if (tile) pointAt(play, tile, byTouch);
        else driver.halt();
      },
      inspect(at) {
        const tile = tileUnder(at);
        driver.halt();
        if (tile) cursor.open(null, tile);
      },
      hover(at) {
        const tile = at && tileUnder(at);
        if (tile && cursor.aiming) cursor.moveTo(tile, "pointer");
        else if (!driver.isWalking) cursor.hover(tile);
      },
      swipe: (direction, repeat) => (repeat ? performHeld : perform)(play, direction),
      pinch: (which) => camera.zoom(which),
    },
    signal,
  );
}
