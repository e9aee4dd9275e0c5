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

/** A region gives the hues. Brightness is fixed here, so that walls and floor read alike in all. */
export function litStyles({ palette }: RegionKind): Styles {
  const [wall, floor] = [rgb(palette.wall), rgb(palette.floor)];
  const ground = withPeak(floor, 38);
  const stained = (colour: string, share: number): Rgb => mix(ground, rgb(colour), share);
  const water = { roughness: 0.16, shines: true, presence: 0.45, stir: "water" } as const;
  const hot = { roughness: 0.25, shines: true, presence: 1 };
  const haze = { roughness: 0.25, shines: true, presence: 0.7 };
  return {
    wall: style(withPeak(wall, 130), withPeak(wall, 98), { roughness: 0.15 }),
    floor: style(withPeak(floor, 108), ground, { roughness: 0.14 }),
    door: style("#ffd08a", "#74431c", { presence: 0.6 }),
    openDoor: style("#c8904c", "#2a1a0e", { presence: 0.5 }),
    stairsDown: style("#ffffff", "#2c6aa8", { presence: 1, glow: glow("#4f9bd8", 3, 0.35) }),
    stairsUp: style("#ffffff", "#5a6478", { presence: 1, glow: glow("#707890", 3, 0.3) }),
    seal: style("#c8d0e0", "#232a3a", { presence: 0.9 }),
    grass: style("#4f9a44", stained("#122c16", 0.75), { roughness: 0.28 }),
    water: style("#4c9cd8", "#0f3454", { ...water, glow: glow("#04141f", 2, 0.04) }),
    deepWater: style("#2a56b0", "#081c4c", water),
    web: style("#9090a4", mix(ground, WHITE, 0.04), { presence: 0.4 }),
    oil: style("#8c6c8c", "#1e1226", { roughness: 0.2, presence: 0.4 }),
    ash: style("#6a6662", "#161515", { roughness: 0.3 }),
    chasm: style("#343c80", "#0c0e30", {
      roughness: 0.2,
      shines: true,
      presence: 0.8,
      stir: "abyss",
    }),
    cliff: style(withPeak(wall, 66), "#101238", { roughness: 0.2, presence: 0.5, stir: "abyss" }),
    bridge: style("#96683a", "#22140c", { roughness: 0.16, presence: 0.5 }),
    lava: style("#f07818", "#701804", { ...hot, glow: glow("#3c1204", 3, 0.2), stir: "lava" }),
    darkness: style("#4c3c7c", "#0c0618", { shines: true, presence: 1 }),
    bones: style("#98917e", ground, { roughness: 0.2, presence: 0.2 }),
    moss: style("#2c9474", "#0a2a26", {
      roughness: 0.3,
      presence: 0.5,
      glow: glow("#061c16", 2, 0.05),
      stir: "glimmer",
    }),
    paving: style(mix(withPeak(floor, 54), rgb("#34363c"), 0.5), withPeak(floor, 34), {
      roughness: 0.16,
    }),
    carpet: style("#90502c", "#44121f", { roughness: 0.08 }),
    flame: style("#ffc850", "#6a1e06", { ...hot, glow: glow("#84380a", 4, 0.3), stir: "flame" }),
    poison: style("#84b848", "#1e3212", { ...haze, glow: glow("#0e2006", 2, 0.08), stir: "gas" }),
    smoke: style("#80858f", "#34363e", { ...haze, stir: "smoke" }),
    corpse: style("#a87068", stained("#4a0a0e", 0.7), { roughness: 0.2 }),
  };
}

/** Okabe and Ito's hues, which stay apart under the common kinds of colour blindness. */
export function contrastStyles(): Styles {
  const black = "#000000";
  return {
    wall: style("#a8a8a8", "#767676"),
    floor: style("#bdbdbd", black),
    door: style("#ffffff", "#8a5a00", { presence: 1 }),
    openDoor: style("#f0e442", black),
    stairsDown: style("#ffffff", "#0072b2", { presence: 1 }),
    stairsUp: style("#ffffff", "#444444", { presence: 1 }),
    seal: style("#ffffff", black, { presence: 1 }),
    grass: style("#19c99a", black),
    water: style("#9fdcff", "#003a66", { stir: "water" }),
    deepWater: style("#9fdcff", "#0038a0", { stir: "water" }),
    web: style("#ffffff", black),
    oil: style("#e69f00", black),
    ash: style("#bdbdbd", black),
    chasm: style("#56b4e9", "#181848"),
    cliff: style("#8888a8", "#181848"),
    bridge: style("#c88a30", black),
    lava: style(black, "#d55e00", { stir: "lava" }),
    darkness: style("#c8b0ff", "#2a1240", { presence: 1 }),
    bones: style("#d8d8d8", black),
    moss: style("#19c99a", black),
    paving: style("#383838", black),
    carpet: style("#b07800", black),
    flame: style("#ffffff", "#b84a00", { stir: "flame" }),
    poison: style("#ffffff", "#006b4e", { stir: "gas" }),
    smoke: style("#ffffff", "#555555", { stir: "smoke" }),
    corpse: style("#cc79a7", black),
  };
}
