/** How each kind of tile moves while nothing happens. `time` is in seconds. */
import type { Point } from "../../grid/point";
import type { Brush } from "./brush";
import { chance, particle, scattered, shifted, swell, waver } from "./curves";
import type { Stir } from "./orders";

type Drawing = (brush: Brush, at: Point, time: number, seed: number) => void;

/** Swells that cross many tiles, from 0 to 1, so that a lake moves as one body. */
function swells({ x, y }: Point, time: number): number {
  const along = Math.sin(x * 0.9 + y * 0.55 - time * 1.5);
  const across = Math.sin(x * 0.45 - y * 1.1 + time * 1.1);
  return (2 + along + across) / 4;
}

/** A speck on one tile in `rarity`, which drifts so far in its life. */
function motes(colour: string, rarity: number, life: number, drift: Point): Drawing {
  return (brush, at, time, seed) => {
    const { age, own } = particle(seed, time, life);
    if (chance(own, 3) * rarity > 1) return;
    const sway = 0.2 * Math.sin(age * 7 + own);
    const place = shifted(scattered(at, own), drift.x * age + sway, drift.y * age);
    brush.glow(place, 0.07 + 0.07 * chance(own, 4), colour, swell(age));
  };
}

/** Two soft puffs a tile, which swell, drift and thin. */
function vapour(colour: string, alpha: number, life: number, drift: Point): Drawing {
  return (brush, at, time, seed) => {
    for (const puff of [seed, -seed]) {
      const { age, own } = particle(puff, time, life);
      const place = shifted(scattered(at, own), drift.x * (age - 0.5), drift.y * (age - 0.5));
      brush.glow(place, 0.6 + 0.6 * age, colour, alpha * swell(age));
    }
  };
}

/** Tongues of fire that rise from `at`, in a blaze `size` tiles wide. */
function blaze(brush: Brush, at: Point, time: number, seed: number, size: number): void {
  for (let tongue = 0; tongue < 4; tongue++) {
    const { age, own } = particle(seed * 4 + tongue, time, 0.7);
    const across = (chance(own, 1) - 0.5) * (1 - 0.6 * age) * 0.8;
    const place = shifted(at, across * size, -age * size);
    const radius = size * 0.34 * (1 - 0.7 * age);
    brush.glow(place, radius, "#ff6a14", 0.7 * swell(age), 1.8);
    brush.glow(place, radius * 0.55, "#ffe27a", 0.8 * swell(age * 1.4), 1.8);
  }
}

const sparks = motes("#ffc060", 1.5, 1.5, { x: 0.3, y: -2 });
const fewSparks = motes("#ffc060", 5, 2.2, { x: 0.3, y: -1.8 });
const sinkingGrit = motes("#8494d8", 4, 3, { x: 0, y: 1 });
const chasmMist = vapour("#4654b8", 0.07, 7, { x: 1, y: 0 });
const graveMist = vapour("#a8b8ff", 0.035, 8, { x: 1.6, y: 0 });
const dustCloud = vapour("#c8a878", 0.12, 2.4, { x: 1, y: -0.5 });

export const AMBIENCE: Readonly<Record<Stir, Drawing>> = {
  flame(brush, at, time, seed) {
    brush.glow(at, 1.9, "#ff7a20", 0.02 + 0.07 * waver(seed, time * 6));
    blaze(brush, shifted(at, 0, 0.35), time, seed, 1);
    sparks(brush, at, time, seed);
  },
  hearth(brush, at, time, seed) {
    brush.glow(at, 3, "#ff9030", 0.04 + 0.11 * waver(seed, time * 6));
    blaze(brush, shifted(at, 0, -0.1), time, seed, 0.6);
    sparks(brush, at, time, seed);
  },
  lava(brush, at, time, seed) {
    const heat = 0.7 * swells(at, time * 0.45) + 0.3 * waver(seed, time);
    brush.tile(at, "#ffb030", 0.55 * heat ** 2.5);
    const { age, own } = particle(seed, time, 2);
    if (chance(own, 3) < 0.18)
      brush.glow(scattered(at, own, 0.6), 0.45, "#ffe890", swell(age) * 0.6);
    fewSparks(brush, at, time, -seed);
  },
  water(brush, at, time, seed) {
    const height = 0.65 * swells(at, time) + 0.35 * waver(seed, time * 1.6);
    brush.tile(at, "#3fa8ff", 0.2 * height ** 2.5);
    const { age, own } = particle(seed, time, 1.6);
    if (chance(own, 3) > 0.25) return;
    const glint = shifted(scattered(at, own, 0.6), 0.2 * age, 0);
    brush.glow(glint, 0.3 * swell(age), "#e0f6ff", 0.8 * swell(age), 0.25);
  },
  gas: vapour("#a0d848", 0.15, 3.2, { x: 0.9, y: -0.5 }),
  smoke: vapour("#b4b8c4", 0.22, 3.6, { x: 0.5, y: -0.9 }),
  abyss(brush, at, time, seed) {
    chasmMist(brush, at, time, seed);
    sinkingGrit(brush, at, time, seed);
  },
  glimmer(brush, at, time, seed) {
    brush.glow(at, 0.8, "#50ffc8", 0.16 * swells(at, time * 0.6) * waver(seed, time * 0.7));
  },
  twinkle(brush, at, time, seed) {
    const { age, own } = particle(seed, time, 2.6);
    const [star, brightness] = [scattered(at, own, 0.6), swell(age * 4)];
    brush.glow(star, 0.4 * brightness, "#ffffff", brightness, 0.2);
    brush.glow(star, 0.08 * brightness, "#ffffff", brightness, 5);
  },
  threat(brush, at, time) {
    brush.tile(at, "#ff4030", 0.14 + 0.14 * Math.sin(time * 6));
  },
  melee: dustCloud,
  torch(brush, at, time) {
    brush.glow(at, 4, "#ffc880", 0.02 + 0.05 * waver(0, time * 5));
  },
  dust: motes("#d8b078", 14, 6, { x: 0.7, y: 0.5 }),
  spores: motes("#90ffd8", 9, 5, { x: -0.3, y: -0.9 }),
  mist(brush, at, time, seed) {
    if (chance(seed, 5) < 0.5) graveMist(brush, at, time, seed);
  },
  embers: motes("#ff8a3c", 9, 3, { x: 0.6, y: -2 }),
};
