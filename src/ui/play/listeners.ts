/** Connects the keyboard and the map's gestures to the controls. */
import type { Point } from "../../grid/point";
import { actionFor, belongsToControl, watchGestures } from "../../input";
import type { MapView } from "../../render";
import { isEnding } from "../../run";
import { isDialogOpen } from "../kit";
import { perform, performHeld } from "./controls";
import type { Play } from "./play";
import { pointAt } from "./pointing";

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
  let errands = 0;
  surface.dataset.meaning = String(errands);
  watchGestures(
    surface,
    {
      tap(at, byTouch) {
        // The spot now means something else, so the tail of a double tap is ignored.
        if (!pointAt(play, map, at, byTouch)) surface.dataset.meaning = String(++errands);
      },
      inspect(at) {
        // While aiming, a slow tap is still a tap.
        if (cursor.aiming) return false;
        const tile = tileUnder(at);
        driver.halt();
        if (tile) cursor.open(null, tile);
        return true;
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
