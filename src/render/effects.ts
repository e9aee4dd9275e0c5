/** The shapes that events are shown with. Each only moves or fades an element, which is cheap. */
import type { Tint } from "../engine";
import { type Point, tilesBetween } from "../grid/point";
import type { Actor } from "./actors";
import { cell, tileOffset } from "./dom";

/** A held key or a fast replay makes effects faster than they fade; past this the oldest go. */
const MOST_EFFECTS = 150;
/** In milliseconds, as are all times here. */
const RIPPLE_PER_TILE = 35;
const SPARKS = 5;

/** Where an effect appears, and how long from now. */
export interface Cue {
  readonly layer: HTMLElement;
  readonly delay: number;
}

function spawn(
  { layer, delay }: Cue,
  effect: HTMLElement,
  frames: Keyframe[],
  duration: number,
): void {
  if (layer.childElementCount >= MOST_EFFECTS) layer.firstElementChild?.remove();
  layer.append(effect);
  effect.animate(frames, { duration, delay, easing: "ease-out" }).onfinish = () => effect.remove();
}

/** Moves a creature by a share of a tile, and back. */
export function nudge({ delay }: Cue, actor: Actor | undefined, by: Point): void {
  const frames = [{ transform: `translate(${by.x * 100}%, ${by.y * 100}%)`, offset: 0.35 }];
  actor?.element.animate(frames, { duration: 170, delay, easing: "ease-out" });
}

export function missile(cue: Cue, from: Point, to: Point, tint: Tint, duration: number): void {
  const streak = cell(`missile ${tint}`, from);
  streak.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
  const frames = [from, to].map((at) => ({ translate: tileOffset(at), opacity: 1 }));
  spawn(cue, streak, frames, duration);
}

/** Ripples outward from `centre`. */
export function blast(cue: Cue, area: readonly Point[], centre: Point, tint: Tint): void {
  const frames = [
    { opacity: 0.9, scale: 0.6 },
    { opacity: 0.75, scale: 1.9, offset: 0.25 },
    { opacity: 0, scale: 1.7 },
  ];
  for (const tile of area) {
    const delay = cue.delay + tilesBetween(centre, tile) * RIPPLE_PER_TILE;
    spawn({ ...cue, delay }, cell(`blast ${tint}`, tile), frames, 420);
  }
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

/** The dead creature's glyph lingers until the blow has landed, then bursts. A prop only bursts. */
export function shatter(cue: Cue, at: Point, actor: Actor | undefined): void {
  const { glyph, colour = "" } = actor?.appearance ?? {};
  const piece = (className: string, label?: string): HTMLElement => {
    const element = cell(className, at, label);
    element.style.setProperty("--colour", colour);
    return element;
  };
  const fading = [
    { opacity: 1 },
    { opacity: 1, scale: 1, offset: 0.4 },
    { opacity: 0, scale: 1.8 },
  ];
  if (glyph) spawn({ ...cue, delay: 0 }, piece("ghost", glyph), fading, cue.delay + 380);
  for (let index = 0; index < SPARKS; index++) {
    const angle = at.x + at.y + (index * 2 * Math.PI) / SPARKS;
    const reach = 80 + (index % 3) * 30;
    const transform = `translate(${Math.cos(angle) * reach}%, ${Math.sin(angle) * reach}%)`;
    spawn(cue, piece("spark"), [{ opacity: 1 }, { opacity: 0, transform }], 480);
  }
}

export function rise(cue: Cue, number: HTMLElement): void {
  const frames = [
    { opacity: 1, transform: "translateY(10%) scale(1.3)" },
    { opacity: 1, transform: "translateY(-60%)", offset: 0.7 },
    { opacity: 0, transform: "translateY(-85%)" },
  ];
  spawn(cue, number, frames, 900);
}
