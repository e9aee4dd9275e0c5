import { type Direction, directionTowards, type Point, tilesBetween } from "../grid/point";

const REPEAT_DELAY_MS = 350;
const REPEAT_EVERY_MS = 110;
const LONG_PRESS_MS = 450;
/** A finger that travels this far is swiping, not tapping. */
const SWIPE_PX = 24;
/** Each time that two fingers spread or close by this factor, the map zooms one step. */
const PINCH_STEP = 1.25;

/** Fires at once and then like a held key, until the returned function is called. */
function startRepeating(fire: (repeat: boolean) => void): () => void {
  const again = (): void => {
    timer = setTimeout(again, REPEAT_EVERY_MS);
    fire(true);
  };
  let timer = setTimeout(again, REPEAT_DELAY_MS);
  fire(false);
  return () => clearTimeout(timer);
}

/** Stops a touch from zooming, selecting, or clicking on a dialog that opens under the finger. */
function claimTouches(element: HTMLElement, signal: AbortSignal): void {
  const claim = (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchstart", claim, { signal, passive: false });
}

/** Hears of every release, even one that lands on a dialog which the press has opened. */
function onRelease(listener: (event: PointerEvent) => void, signal: AbortSignal): void {
  window.addEventListener("pointerup", listener, { signal });
  window.addEventListener("pointercancel", listener, { signal });
}

/** Makes a button act as a key does: on the way down, and again while it is held. */
export function onHold(
  button: HTMLElement,
  fire: (repeat: boolean) => void,
  signal: AbortSignal,
): void {
  let stop: (() => void) | undefined;
  let mouseHasFired = false;
  claimTouches(button, signal);
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    mouseHasFired = event.pointerType !== "touch";
    stop?.();
    stop = startRepeating(fire);
  });
  // A keyboard or a screen reader clicks without pressing.
  button.addEventListener("click", (event) => {
    if (!mouseHasFired || event.detail === 0) fire(false);
    mouseHasFired = false;
  });
  onRelease(() => stop?.(), signal);
  signal.addEventListener("abort", () => stop?.());
}

/** A finger that rests on a button asks about it, and then does not press it. */
export function onLongPress(button: HTMLElement, ask: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasAsked = false;
  button.addEventListener("pointerdown", ({ pointerType }) => {
    hasAsked = false;
    if (pointerType === "mouse") return;
    timer = setTimeout(() => {
      hasAsked = true;
      ask();
    }, LONG_PRESS_MS);
  });
  for (const end of ["pointerup", "pointerleave"]) {
    button.addEventListener(end, () => clearTimeout(timer));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("touchend", (event) => {
    if (hasAsked && event.cancelable) event.preventDefault();
  });
}

/** Points are in client pixels. */
export interface Gestures {
  tap(at: Point, byTouch: boolean): void;
  /** A long press, or a right click. A long press that finds no use here goes on to be a tap. */
  inspect(at: Point): boolean;
  /** Repeats while the finger stays down. */
  swipe(direction: Direction, repeat: boolean): void;
  pinch(zoom: "zoomIn" | "zoomOut"): void;
  /** Null when the mouse leaves. */
  hover(at: Point | null): void;
}

function placeOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

export function watchGestures(surface: HTMLElement, on: Gestures, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  /** Where a press began, for as long as it may still be a tap. */
  let origin: Point | null = null;
  let spread = 0;
  let stopTimer: (() => void) | undefined;

  function fingerSpread(): number {
    const [first, second] = fingers.values();
    return first && second ? tilesBetween(first, second) : 0;
  }

  function press(event: PointerEvent): void {
    // On a Mac, a click with Ctrl is a right click.
    if (event.button !== 0 || event.ctrlKey) return;
    const at = placeOf(event);
    stopTimer?.();
    fingers.set(event.pointerId, at);
    spread = fingerSpread();
    origin = fingers.size === 1 ? at : null;
    if (!origin || event.pointerType === "mouse") return;
    const timer = setTimeout(() => {
      if (on.inspect(at)) origin = null;
    }, LONG_PRESS_MS);
    stopTimer = () => clearTimeout(timer);
  }

  function move(event: PointerEvent): void {
    const at = placeOf(event);
    if (event.pointerType === "mouse") {
      on.hover(at);
      return;
    }
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, at);
    if (origin && tilesBetween(origin, at) >= SWIPE_PX) {
      const direction = directionTowards(origin, at);
      origin = null;
      stopTimer?.();
      stopTimer = startRepeating((repeat) => on.swipe(direction, repeat));
    }
    const now = fingerSpread();
    if (now > 0 && Math.max(now / spread, spread / now) >= PINCH_STEP) {
      on.pinch(now > spread ? "zoomIn" : "zoomOut");
      spread = now;
    }
  }

  function release(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    stopTimer?.();
    const byTouch = event.pointerType !== "mouse";
    // A finger rolls as it lifts, so a touch counts where it landed.
    if (origin && event.type === "pointerup") on.tap(byTouch ? origin : placeOf(event), byTouch);
    origin = null;
  }

  claimTouches(surface, signal);
  surface.addEventListener("pointerdown", press);
  surface.addEventListener("pointermove", move);
  surface.addEventListener("pointerleave", () => on.hover(null));
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (on.inspect(placeOf(event))) origin = null;
  });
  onRelease(release, signal);
  signal.addEventListener("abort", () => stopTimer?.());
}
