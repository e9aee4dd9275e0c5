/** The pictures of events. Each is drawn at an `age`, from 0 as it starts to 1 as it ends. */
import { type Point, tilesBetween } from "../../grid/point";
import type { Brush } from "./brush";
import { chance, easeOut, outward, scattered, shifted, swell } from "./curves";
import type { Burst } from "./orders";

type Of<Shape> = Burst & { readonly shape: Shape };

const WHITE = "#ffffff";
const GOLD = "#ffd070";
const CIRCLE = 2 * Math.PI;

function seedOf({ x, y }: Point): number {
  return x * 97 + y;
}

function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

interface Spray {
  readonly count: number;
  /** In tiles. */
  readonly reach: number;
  readonly colour: string;
  /** In radians. Without them it goes every way. */
  readonly aim?: number;
  readonly spread?: number;
}

function spray(brush: Brush, at: Point, age: number, options: Spray): void {
  const { count, reach, colour, aim = 0, spread = CIRCLE } = options;
  for (let spark = 0; spark < count; spark++) {
    const seed = seedOf(at) * count + spark;
    const angle = aim + (chance(seed, 1) - 0.5) * spread;
    const distance = reach * (0.3 + 0.7 * chance(seed, 2));
    const placeAt = (time: number): Point =>
      shifted(outward(at, angle, distance * easeOut(time)), 0, 0.4 * time ** 2);
    brush.line(placeAt(age * 0.75), placeAt(age), 0.08, colour, 1.5 * (1 - age));
  }
}

function missile(brush: Brush, { from, at, colour }: Of<"missile" | "strike">, age: number): void {
  const [angle, flown] = [heading(from, at), tilesBetween(from, at) * age];
  const behind = (gap: number): Point => outward(from, angle, Math.max(0, flown - gap));
  brush.line(behind(2.2), behind(0), 0.16, colour, 0.35);
  brush.line(behind(0.8), behind(0), 0.1, WHITE, 0.9);
  brush.glow(behind(0), 0.8, colour, 0.7);
}

/** A cut across the side that was struck, and sparks that fly on past it. */
function strike(brush: Brush, { from, at, colour }: Of<"missile" | "strike">, age: number): void {
  const aim = heading(from, at);
  const edge = outward(at, aim, -0.45);
  const cut = (share: number): Point => outward(edge, aim + 2, 1.5 * (easeOut(share) - 0.5));
  brush.glow(at, 1.1, colour, 0.9 * (1 - age) ** 2);
  brush.line(cut(age ** 2), cut(Math.min(1, age * 3)), 0.12, WHITE, 1 - age);
  spray(brush, at, age, { count: 8, reach: 1.7, colour, aim, spread: 2 });
}

/** A wave from the middle outward, which lights exactly the tiles that were covered. */
function blast(brush: Brush, { at, area, colour }: Of<"blast">, age: number): void {
  const radius = Math.max(1, ...area.map((tile) => tilesBetween(at, tile)));
  for (const tile of area) {
    const since = (age - (0.3 * tilesBetween(at, tile)) / radius) / 0.7;
    if (since < 0) continue;
    const heat = Math.max(0, 1 - since);
    brush.tile(tile, colour, 0.4 * heat);
    brush.glow(scattered(tile, seedOf(tile), 0.5), 0.7 + since * 0.6, colour, 0.6 * heat);
    brush.glow(tile, 0.7, WHITE, 0.7 * heat ** 4);
    brush.glow(shifted(scattered(tile, -seedOf(tile)), 0, -since), 0.12, WHITE, heat);
  }
}

function ring(brush: Brush, at: Point, size: number, colour: string, age: number): void {
  if (age < 0 || age > 1) return;
  const radius = (size / 2) * easeOut(age);
  brush.ring(at, radius, 0.6 * (1 - age), colour, 0.35 * (1 - age));
  brush.ring(at, radius, 0.1, colour, 1 - age);
}

/** The share of a boss's death for which it shudders and gathers light, before it bursts. */
const DOOM_GATHERS = 0.25;

function doom(
  brush: Brush,
  { at, glyph, colour }: Of<"shatter" | "fall" | "doom">,
  age: number,
): void {
  const gathered = Math.min(1, age / DOOM_GATHERS);
  const since = Math.max(0, (age - DOOM_GATHERS) / (1 - DOOM_GATHERS));
  for (let ray = 0; ray < 14; ray++) {
    const angle = (ray / 14) * CIRCLE + chance(ray, 1) * 0.4 + age * 0.6;
    const length = (2 + 6 * chance(ray, 2)) * (0.5 * gathered + easeOut(since));
    for (const share of [1, 0.7, 0.4]) {
      const tip = outward(at, angle, length * share);
      brush.line(at, tip, 0.1 / share, GOLD, 0.22 * gathered * (1 - since) ** 2);
    }
  }
  brush.glow(at, 2.5 * gathered + 9 * easeOut(since), colour, 0.8 * (1 - since) ** 2);
  if (since === 0) {
    brush.letter(scattered(at, Math.floor(age * 100), 0.2), glyph, 1.1 + gathered, WHITE, 1);
    return;
  }
  brush.glow(at, 12, WHITE, 0.8 * (1 - since) ** 8);
  for (const lag of [0, 0.15, 0.3]) ring(brush, at, 22, lag ? colour : WHITE, (since - lag) / 0.7);
  spray(brush, at, since, { count: 60, reach: 9, colour: GOLD });
  spray(brush, at, since, { count: 45, reach: 5, colour });
}

export function drawBurst(brush: Brush, burst: Burst, age: number): void {
  const { at, colour } = burst;
  switch (burst.shape) {
    case "missile":
      missile(brush, burst, age);
      break;
    case "strike":
      strike(brush, burst, age);
      break;
    case "blast":
      blast(brush, burst, age);
      break;
    case "ring":
      ring(brush, at, burst.size, colour, age);
      break;
    case "shatter":
      brush.letter(at, burst.glyph, 1 + age, colour, 1 - 1.5 * age);
      brush.glow(at, 1.4, colour, 0.7 * (1 - age) ** 2);
      spray(brush, at, age, { count: 16, reach: 2, colour });
      break;
    case "fall":
      brush.letter(shifted(at, 0, 0.4 * age), burst.glyph, 1.1 * (1 - age), colour, 1 - age ** 2);
      ring(brush, at, 2, colour, age);
      break;
    case "doom":
      doom(brush, burst, age);
      break;
    case "mend":
      for (let speck = 0; speck < 8; speck++) {
        const place = shifted(scattered(at, seedOf(at) + speck, 1.4), 0, 0.4 - 1.1 * age);
        brush.glow(place, 0.16, colour, swell(age));
      }
      break;
  }
}
