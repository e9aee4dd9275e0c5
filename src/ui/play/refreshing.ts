/**
 * When the panels are brought up to date. However much one input changes, that is done once, and as a
 * rule before the next frame. Where a turn is much work to foretell, the map gets a frame to itself
 * first. That costs a second frame, so an ordinary step goes without.
 */
import { afterFrame } from "../../render";

export interface Refresher {
  request(): void;
  /** Holds the panels back until the map has been drawn, or the player acts again. */
  letMapGoFirst(): void;
}

export function createRefresher(refresh: () => void, signal: AbortSignal): Refresher {
  let isDue = false;
  let isWaiting = false;

  function run(): void {
    if (isDue && !isWaiting && !signal.aborted) refresh();
    isDue = false;
  }

  function catchUp(): void {
    if (!isWaiting) return;
    [isWaiting, isDue] = [false, true];
    run();
  }

  // No key or tap is taken while the screen still shows the danger of the turn before.
  for (const type of ["keydown", "pointerdown", "click"]) {
    addEventListener(type, catchUp, { capture: true, signal });
  }

  return {
    request() {
      if (!isDue) queueMicrotask(run);
      isDue = true;
    },
    letMapGoFirst() {
      if (!isWaiting) afterFrame(catchUp);
      isWaiting = true;
    },
  };
}
