/** Motion of the page's own elements. Each only moves or fades one, which the compositor does alone. */
import type { Point } from "../grid/point";

/** In milliseconds. */
const GLIDE = 130;
/** Exactly 1 − (1 − t)², so that how far a glide has come can be worked out without asking the browser. */
const EASE_OUT = "cubic-bezier(0.333, 0.667, 0.667, 1)";
/** What is left of one glide is rounded to this as the next begins, so that glides repeat. */
const GRAIN = { px: 4, "%": 15 };

const running = new WeakMap<Element, Animation>();
/** Playing an animation again costs the browser less than working out a new one. */
const made = new WeakMap<Element, Map<string, Animation>>();
const glides = new WeakMap<Element, { from: Point; start: number }>();

function now(): number {
  return Number(document.timeline.currentTime);
}

/** One at a time on an element: the browser runs two that overlap on its main thread, frame by frame. */
function animate(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  halt(element);
  const known = made.get(element) ?? new Map<string, Animation>();
  const key = JSON.stringify([frames, timing]);
  const animation = known.get(key) ?? element.animate(frames, timing);
  made.set(element, known.set(key, animation));
  // Left to choose the start itself, the browser spends a further frame on agreeing it.
  animation.startTime = now();
  running.set(element, animation);
}

export function halt(element: Element): void {
  running.get(element)?.cancel();
  glides.delete(element);
}

/** Eases an element that has just been moved `by` so much, from wherever it was showing. */
export function glide(element: Element, by: Point, unit: "px" | "%"): void {
  if (by.x === 0 && by.y === 0) return;
  const last = glides.get(element);
  const left = last ? Math.max(0, 1 - (now() - last.start) / GLIDE) ** 2 : 0;
  const rest = (from = 0): number => GRAIN[unit] * Math.round((from * left) / GRAIN[unit]);
  const from = { x: rest(last?.from.x) - by.x, y: rest(last?.from.y) - by.y };
  const frames = [{ translate: `${from.x}${unit} ${from.y}${unit}` }, { translate: "0 0" }];
  animate(element, frames, { duration: GLIDE, easing: EASE_OUT });
  glides.set(element, { from, start: now() });
}

/** Moves a creature by a share of a tile, and back. */
export function nudge(element: Element, by: Point, delay: number): void {
  const frames = [{ translate: `${by.x * 100}% ${by.y * 100}%`, offset: 0.35 }];
  animate(element, frames, { duration: GLIDE, delay, easing: EASE_OUT });
}

export function redden(veil: Element, opacity: number): void {
  animate(veil, [{ opacity: opacity.toFixed(1), offset: 0 }], { duration: 450, easing: EASE_OUT });
}

export function quake(element: Element, delay: number): void {
  const frames = [0, 9, -8, 6, -5, 3, -2, 0].map((by) => ({ translate: `${by}px ${-by / 2}px` }));
  animate(element, frames, { duration: 600, delay });
}

/** Shows the turn's figures long enough to be read. The style sheet leaves them hidden afterwards. */
export function flourish(numbers: Element): void {
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }];
  animate(numbers, frames, { duration: 1500 });
}
