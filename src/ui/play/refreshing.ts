/**
 * When the panels are brought up to date. However much one input changes, that is done once, and as a
 * rule before the next frame. Where a turn is much work to foretell, the map gets a frame to itself
 * first. That costs a second frame, so an ordinary step goes without.
 */

export interface Refresher {
  request(): void;
  /** Holds the panels back until the map has been drawn, or the player acts again. */
  letMapGoFirst(): void;
}

export function createRefresher(refresh: () => void, signal: AbortSignal): Refresher {
  let isDue = false;
  /** The request for a frame, while the panels wait for the map. */
  let awaited: number | null = null;

  function run(): void {
    if (isDue && awaited === null && !signal.aborted) refresh();
    isDue = false;
  }

  function catchUp(): void {
    if (awaited === null) return;
    // Left standing, it would bring the next turn's panels into that turn's first frame.
    cancelAnimationFrame(awaited);
    awaited = null;
    isDue = true;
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
      awaited ??= requestAnimationFrame(() => {
        awaited = requestAnimationFrame(catchUp);
      });
    },
  };
}
