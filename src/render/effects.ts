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
  const sparks = piece("sparks");
  sparks.style.rotate = `${at.x + at.y}rad`;
  spawn(
    cue,
    sparks,
    [
      { opacity: 1, scale: 0.3 },
      { opacity: 0, scale: 1.2 },
    ],
    520,
  );
}

export function rise(cue: Cue, number: HTMLElement): void {
  const frames = [
    { opacity: 1, transform: "translateY(10%) scale(1.3)" },
    { opacity: 1, transform: "translateY(-60%)", offset: 0.7 },
    { opacity: 0, transform: "translateY(-85%)" },
  ];
  spawn(cue, number, frames, 900);
}
