/** The shapes that events are shown with. Each only moves or fades an element, which is cheap. */
import type { Tint } from "../engine";
import type { Point } from "../grid/point";
import type { Actor } from "./actors";
import { cell, tileOffset } from "./dom";

/** A held key or a fast replay makes effects faster than they fade; past this the oldest go. */
const MOST_EFFECTS = 60;

/** Where an effect appears, and how many milliseconds from now. */
export interface Cue {
  readonly layer: HTMLElement;
  readonly delay: number;
}

const running = new WeakMap<Element, Animation>();

/** One at a time on an element: the browser runs two that overlap on its main thread, frame by frame. */
function animate(element: Element, frames: Keyframe[], duration: number, delay: number): Animation {
  running.get(element)?.cancel();
  const animation = element.animate(frames, { duration, delay, easing: "ease-out" });
  running.set(element, animation);
  return animation;
}

/** An animation goes on ticking even after its element has left the page. */
export function dismiss(effect: Element): void {
  running.get(effect)?.cancel();
  effect.remove();
}

function spawn(
  { layer, delay }: Cue,
  effect: HTMLElement,
  frames: Keyframe[],
  duration: number,
): void {
  const oldest = layer.childElementCount >= MOST_EFFECTS && layer.firstElementChild;
  if (oldest) dismiss(oldest);
  layer.append(effect);
  animate(effect, frames, duration, delay).onfinish = () => effect.remove();
}

/** Moves a creature by a share of a tile, and back. */
export function nudge({ delay }: Cue, actor: Actor | undefined, by: Point): void {
  const frames = [{ transform: `translate(${by.x * 100}%, ${by.y * 100}%)`, offset: 0.35 }];
  if (actor) animate(actor.element, frames, 170, delay);
}

export function redden({ delay }: Cue, veil: HTMLElement, opacity: number): void {
  animate(veil, [{ opacity, offset: 0 }], 450, delay);
}

export function missile(cue: Cue, from: Point, to: Point, tint: Tint, duration: number): void {
  const streak = cell(`missile ${tint}`, from);
  streak.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  const frames = [from, to].map((at) => ({ translate: tileOffset(at), opacity: 1 }));
  spawn(cue, streak, frames, duration);
}

/** Spreads outward from `centre`. Each tile is a shadow of one element, however large the area. */
export function blast(cue: Cue, area: readonly Point[], centre: Point, tint: Tint): void {
  const glow = cell(`blast ${tint}`, centre);
  const shadows = area.map(({ x, y }) => `${x - centre.x}em ${y - centre.y}em 0.45em 0.12em`);
  glow.style.boxShadow = shadows.join();
  const frames = [
    { opacity: 1, scale: 0.2 },
    { opacity: 0.85, scale: 1, offset: 0.4 },
    { opacity: 0, scale: 1.03 },
  ];
  spawn(cue, glow, frames, 520);
}

/** Grows until it is `size` tiles across. */
export function ring(cue: Cue, at: Point, tint: Tint, size: number): void {
  const frames = [
    { opacity: 1, scale: 0.4 },
    { opacity: 0, scale: size },
  ];
  spawn(cue, cell(`ring ${tint}`, at), frames, 300 + size * 70);
}

export function flash(cue: Cue, at: Point): void {
  spawn(cue, cell("hit", at), [{ opacity: 0.85 }, { opacity: 0 }], 220);
}

function remnant(className: string, at: Point, actor: Actor | undefined): HTMLElement {
  const element = cell(className, at);
  element.style.setProperty("--colour", actor?.appearance?.colour ?? "");
  return element;
}

/** A dead creature's glyph stays until the blow has landed. */
export function linger(layer: HTMLElement, at: Point, actor: Actor | undefined): void {
  if (!actor?.appearance) return;
  const ghost = remnant("ghost", at, actor);
  ghost.dataset.label = actor.appearance.glyph;
  const frames = [
    { opacity: 1 },
    { opacity: 1, scale: 1, offset: 0.4 },
    { opacity: 0, scale: 1.8 },
  ];
  spawn({ layer, delay: 0 }, ghost, frames, 500);
}

export function shatter(cue: Cue, at: Point, actor: Actor | undefined): void {
  const sparks = remnant("sparks", at, actor);
  sparks.style.rotate = `${at.x + at.y}rad`;
  const frames = [
    { opacity: 1, scale: 0.3 },
    { opacity: 0, scale: 1.2 },
  ];
  spawn(cue, sparks, frames, 520);
}

export function drift(cue: Cue, number: HTMLElement): void {
  const way = number.classList.contains("sinking") ? 1 : -1;
  const frames = [
    { opacity: 1, transform: `translateY(${-10 * way}%) scale(1.3)` },
    { opacity: 1, transform: `translateY(${60 * way}%)`, offset: 0.7 },
    { opacity: 0, transform: `translateY(${85 * way}%)` },
  ];
  spawn(cue, number, frames, 900);
}
