/** Turns looks and light into the pixels of the map's canvases, one pixel a tile. */
import type { View } from "../engine";
import { indexOf } from "../grid/point";
import { grain, type Rgb } from "./colour";
import type { Look } from "./looks";
import type { Scene } from "./scene";

export interface Pixels {
  readonly under: Uint8ClampedArray;
  readonly over: Uint8ClampedArray;
  readonly bloom: Uint8ClampedArray;
}

/** Remembered tiles lose most of their colour and take this cast. */
const MEMORY: Rgb = [0.33, 0.39, 0.62];
const MEMORY_COLOUR = 0.5;
const MEMORY_INK = 1.35;
const MEMORY_PRESENCE = { ink: 0.62, paper: 0.42 };
/** How much of a surface's roughness is in its hue. */
const MOTTLING = 0.35;
const CONTRAST_MEMORY = 0.55;
/** Light past this counts for ever less, so that many fires together bleach nothing. */
const KNEE = 0.85;
const HEADROOM = 0.5;

/** A chasm darkens with the distance from its far side. */
function depthOf(terrain: View["terrain"], index: number, width: number): number {
  if (terrain[index - width] !== "chasm") return 1;
  return terrain[index - 2 * width] === "chasm" ? 0.55 : 0.8;
}

/** Lit from the south: a wall's face is brighter than its top, and it shades the floor below it. */
function relief({ terrain, width }: View, index: number): number {
  if (terrain[index] === "chasm") return depthOf(terrain, index, width);
  if (terrain[index] !== "wall") return terrain[index - width] === "wall" ? 0.78 : 1;
  const below = terrain[index + width];
  return below && below !== "wall" ? 1.15 : 0.8;
}

function expose(light: number): number {
  const excess = light - KNEE;
  return excess > 0 ? KNEE + (excess * HEADROOM) / (excess + HEADROOM) : light;
}

function remembered(colour: Rgb, channel: 0 | 1 | 2): number {
  const grey = (colour[0] + colour[1] + colour[2]) / 3;
  return (grey + (colour[channel] - grey) * MEMORY_COLOUR) * MEMORY[channel];
}

/**
 * The text between the canvases is white, and the browser shows the difference between `over` and what
 * is beneath it. So `over` is the negative of the glyph's colour, and `under` differs from it by the
 * cell's. That allows any glyph that is lighter than its cell, and any dark one on a light cell.
 */
function store(pixels: Pixels, at: number, ink: number, paper: number, inverse: boolean): void {
  const cell = Math.min(255, paper);
  const over = inverse ? Math.max(255 - ink, cell) : Math.max(0, 255 - Math.max(ink, cell));
  pixels.over[at] = over;
  pixels.under[at] = inverse ? over - cell : over + cell;
}

/** The colours that the browser makes of a tile's pixels. */
export function coloursAt({ under, over }: Pixels, index: number): Pick<Look, "ink" | "paper"> {
  const colour = (value: (at: number) => number): Rgb => [
    value(index * 4),
    value(index * 4 + 1),
    value(index * 4 + 2),
  ];
  return {
    ink: colour((at) => 255 - (over[at] ?? 0)),
    paper: colour((at) => Math.abs((under[at] ?? 0) - (over[at] ?? 0))),
  };
}

const CHANNELS = [0, 1, 2] as const;

function paintBloom(pixels: Pixels, index: number, { glow }: Look, texture: number): void {
  if (!glow) return;
  const peak = Math.max(glow.colour[0], glow.colour[1], glow.colour[2]);
  for (const channel of CHANNELS)
    pixels.bloom[index * 4 + channel] = (255 * glow.colour[channel]) / peak;
  pixels.bloom[index * 4 + 3] = 255 * glow.bloom * texture;
}

/** With no `light`, colours are flat. */
export function paint(view: View, scene: Scene, light: Float32Array | null, pixels: Pixels): void {
  const covered = new Set([view.hero, ...view.creatures].map((each) => indexOf(view, each)));
  pixels.bloom.fill(0);

  for (let index = 0; index < scene.length; index++) {
    const look = scene[index];
    if (!look) continue;
    const inSight = view.visible[index] === 1;
    const brightness = light ? (1 + look.roughness * grain(index)) * relief(view, index) : 1;
    const isCovered = inSight && covered.has(index);

    for (const channel of CHANNELS) {
      const tinge = light ? 1 + look.roughness * MOTTLING * grain(index * 3 + channel) : 1;
      const texture = brightness * tinge;
      let ink = look.ink[channel];
      let paper = look.paper[channel];
      let presence = look.presence;
      if (light && inSight) {
        const lit = expose((light[index * 3 + channel] ?? 0) / 255) * texture;
        ink *= lit;
        paper *= look.shines ? lit + (texture - lit) * presence : lit;
      } else if (light) {
        ink = remembered(look.ink, channel) * texture * MEMORY_INK;
        paper = remembered(look.paper, channel) * texture;
        const kept = look.shines ? presence ** 2 * MEMORY_PRESENCE.paper : 0;
        paper += (look.paper[channel] * texture - paper) * kept;
        presence = presence ** 2 * MEMORY_PRESENCE.ink;
      } else if (!inSight && !look.shines) {
        ink *= CONTRAST_MEMORY;
        paper *= CONTRAST_MEMORY;
      }
      ink += (look.ink[channel] - ink) * presence;
      // A creature hides the glyph that it stands on.
      store(
        pixels,
        index * 4 + channel,
        isCovered ? paper : ink,
        paper,
        look.inverse && !isCovered,
      );
    }
    pixels.under[index * 4 + 3] = 255;
    pixels.over[index * 4 + 3] = 255;
    if (inSight) paintBloom(pixels, index, look, brightness);
  }
}
