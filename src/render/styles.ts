/** The colours of the ground in each theme. Creatures are brightest, then what can be used, then walls, then floor. */
import type { CloudKind, RegionKind, Terrain } from "../engine";
import { mix, type Rgb, rgb, WHITE, withPeak } from "./colour";
import type { Glow, Look } from "./looks";

export type Style = Pick<Look, "ink" | "paper"> & Partial<Look>;
export type Styles = Readonly<Record<Terrain | CloudKind | "corpse" | "cliff" | "seal", Style>>;

export function style(ink: string | Rgb, paper: string | Rgb, rest: Partial<Look> = {}): Style {
  const colour = (given: string | Rgb): Rgb => (typeof given === "string" ? rgb(given) : given);
  return { ink: colour(ink), paper: colour(paper), ...rest };
}

function glow(colour: string, radius: number, bloom: number): Glow {
  return { colour: rgb(colour), radius, bloom };
}

/**
 * A region gives the hues. Brightness is fixed here, so that walls and floor read alike in all.
 *
 * The liquids share a glyph, and so differ in light as well as hue. Water is light on a bright cell, and
 * deep water light on a dark one. Lava is dark on a bright cell, and oil dark on a dull one.
 */
export function litStyles({ palette }: RegionKind): Styles {
  const [wall, floor] = [rgb(palette.wall), rgb(palette.floor)];
  const ground = withPeak(floor, 48);
  const stained = (colour: string, share: number): Rgb => mix(ground, rgb(colour), share);
  const water = { roughness: 0.14, shines: true, presence: 0.5, stir: "water" } as const;
  const hot = { roughness: 0.2, shines: true, presence: 1 };
  const haze = { roughness: 0.25, shines: true, presence: 0.7 };
  const abyss = { roughness: 0.25, shines: true, stir: "abyss" } as const;
  return {
    wall: style(withPeak(wall, 36), withPeak(wall, 136), { roughness: 0.16 }),
    floor: style(withPeak(floor, 165), ground, { roughness: 0.16 }),
    door: style("#ffd08a", "#74431c", { presence: 0.7, shines: true }),
    openDoor: style("#e0a458", "#38220f", { presence: 0.6 }),
    stairsDown: style("#ffffff", "#2c6aa8", { presence: 1, glow: glow("#4f9bd8", 3, 0.35) }),
    stairsUp: style("#ffffff", "#5a6478", { presence: 1, glow: glow("#707890", 3, 0.3) }),
    seal: style("#c8d0e0", "#232a3a", { presence: 0.9 }),
    grass: style("#5cb44c", stained("#10301a", 0.8), { roughness: 0.34, presence: 0.25 }),
    water: style("#8cd0f4", "#1a5078", { ...water, glow: glow("#04141f", 2, 0.03) }),
    deepWater: style("#3468d0", "#06143c", water),
    web: style("#b4b4c8", mix(ground, WHITE, 0.1), { presence: 0.5 }),
    oil: style("#060208", "#46344a", { roughness: 0.2, shines: true, presence: 0.75 }),
    ash: style("#7a7672", "#161515", { roughness: 0.3 }),
    chasm: style("#5850b8", "#0b0828", { ...abyss, presence: 0.85 }),
    cliff: style("#6860b8", mix(withPeak(wall, 56), rgb("#241c5c"), 0.7), {
      ...abyss,
      presence: 0.8,
    }),
    bridge: style("#b07c44", "#38200e", { roughness: 0.18, presence: 0.55 }),
    lava: style("#380000", "#d0520e", { ...hot, glow: glow("#3c1204", 3, 0.14), stir: "lava" }),
    darkness: style("#30245a", "#07030f", { roughness: 0.3, shines: true, presence: 1 }),
    bones: style("#c4bca4", ground, { roughness: 0.2, presence: 0.35 }),
    moss: style("#38b890", "#0a2a26", {
      roughness: 0.34,
      presence: 0.5,
      glow: glow("#061c16", 2, 0.05),
      stir: "glimmer",
    }),
    paving: style(withPeak(floor, 125), mix(withPeak(floor, 68), rgb("#2c2e34"), 0.5), {
      roughness: 0.22,
    }),
    carpet: style("#b06434", "#4c1222", { roughness: 0.08 }),
    flame: style("#ffd860", "#7a2206", { ...hot, glow: glow("#84380a", 4, 0.3), stir: "flame" }),
    poison: style("#a4d858", "#263e14", { ...haze, glow: glow("#0e2006", 2, 0.08), stir: "gas" }),
    smoke: style("#80858f", "#3c3e46", { ...haze, stir: "smoke" }),
    corpse: style("#a06860", stained("#3c0a0e", 0.6), { roughness: 0.2 }),
  };
}

/** Okabe and Ito's hues, which stay apart under the common kinds of colour blindness. */
export function contrastStyles(): Styles {
  const black = "#000000";
  return {
    wall: style("#303030", "#808080"),
    floor: style("#bdbdbd", black),
    door: style("#ffffff", "#8a5a00", { presence: 1 }),
    openDoor: style("#f0e442", black),
    stairsDown: style("#ffffff", "#0072b2", { presence: 1 }),
    stairsUp: style("#ffffff", "#444444", { presence: 1 }),
    seal: style("#ffffff", black, { presence: 1 }),
    grass: style("#19c99a", black),
    water: style("#ffffff", "#0072b2", { stir: "water" }),
    deepWater: style("#56b4e9", "#001040", { stir: "water" }),
    web: style("#ffffff", black),
    oil: style(black, "#7c5874"),
    ash: style("#bdbdbd", black),
    chasm: style("#56b4e9", "#181848"),
    cliff: style("#8888a8", "#181848"),
    bridge: style("#c88a30", black),
    lava: style(black, "#ffa030", { shines: true, stir: "lava" }),
    darkness: style("#c8b0ff", "#2a1240", { presence: 1 }),
    bones: style("#d8d8d8", black),
    moss: style("#19c99a", black),
    paving: style("#bdbdbd", black),
    carpet: style("#b07800", black),
    flame: style("#ffffff", "#b84a00", { stir: "flame" }),
    poison: style("#ffffff", "#006b4e", { stir: "gas" }),
    smoke: style("#ffffff", "#555555", { stir: "smoke" }),
    corpse: style("#cc79a7", black),
  };
}
