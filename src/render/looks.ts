/** How each thing on the ground is drawn, before light falls on it. */
import type { CloudKind, Drawn, RegionKind, Terrain } from "../engine";
import { BLACK, mix, type Rgb, rgb, shade, WHITE, withPeak } from "./colour";
import { CLOUD_GLYPHS, CORPSE_GLYPH, TERRAIN_GLYPHS } from "./glyphs";

export interface Look {
  readonly glyph: string;
  /** The colours of the glyph and of the cell behind it. */
  readonly ink: Rgb;
  readonly paper: Rgb;
  /** How much its brightness varies from tile to tile. */
  readonly roughness: number;
  /** Whether that variation changes with each turn. */
  readonly restless: boolean;
  /** From 0 to 1: how far the glyph ignores shadow, so that what matters stays easy to read. */
  readonly presence: number;
  readonly glow: Glow | null;
}

export interface Glow {
  readonly colour: Rgb;
  /** In tiles. */
  readonly radius: number;
  /** From 0 to 1: the haze on its own tile. */
  readonly bloom: number;
}

/** How strongly a thing tints its cell. What blocks the way looks more solid than what lies there. */
const BACKING = { item: 0, prop: 0.16, lamp: 0.08, trap: 0.3 };

export interface Looks {
  readonly terrain: Readonly<Record<Terrain, Look>>;
  readonly clouds: Readonly<Record<CloudKind, Look>>;
  readonly corpse: Look;
  /** An item, a prop or a trap. */
  thing(kind: Drawn, role: keyof typeof BACKING): Look;
}

type Style = Pick<Look, "ink" | "paper"> & Partial<Look>;
type Styles = Readonly<Record<Terrain | CloudKind | "corpse", Style>>;

function style(ink: string, paper: string, rest: Partial<Look> = {}): Style {
  return { ink: rgb(ink), paper: rgb(paper), ...rest };
}

function glow(colour: string, radius: number, bloom: number): Glow {
  return { colour: rgb(colour), radius, bloom };
}

/** A region gives the hues. Brightness is fixed here, so that walls and floor read alike in all. */
function litStyles({ palette }: RegionKind): Styles {
  const wall = rgb(palette.wall);
  const floor = rgb(palette.floor);
  const ground = withPeak(floor, 38);
  const stairs = style("#ffffff", "#2c5f8f", { presence: 1, glow: glow("#4f9bd8", 3, 0.4) });
  const water = { roughness: 0.2, restless: true, presence: 0.4, glow: glow("#06203a", 2, 0.11) };
  const flame = { roughness: 0.3, restless: true, presence: 1, glow: glow("#8a3c0c", 4, 0.5) };
  const gas = { roughness: 0.2, restless: true, presence: 0.8, glow: glow("#16300a", 2, 0.22) };
  return {
    wall: { ink: withPeak(wall, 168), paper: withPeak(wall, 122), roughness: 0.11 },
    floor: { ink: withPeak(floor, 135), paper: ground, roughness: 0.1 },
    door: style("#ffd08a", "#74431c", { presence: 0.6 }),
    openDoor: style("#ffd08a", "#3a2412", { presence: 0.6 }),
    stairsDown: stairs,
    stairsUp: style("#e8eef8", "#38404f", { presence: 0.8 }),
    grass: { ink: rgb("#6fbf55"), paper: mix(ground, rgb("#16351a"), 0.7), roughness: 0.22 },
    water: style("#6cc4ff", "#0e3260", water),
    web: { ink: rgb("#9c9cb0"), paper: mix(ground, WHITE, 0.07), presence: 0.4 },
    oil: style("#e0b45c", "#2a1a30", { roughness: 0.2, presence: 0.4 }),
    ash: style("#77726e", "#141313", { roughness: 0.25 }),
    chasm: style("#2a3350", "#020208"),
    bridge: style("#e0b070", "#4a2f16", { presence: 0.5 }),
    deepWater: style("#3a6fd8", "#061540", water),
    lava: style("#ffd060", "#c8400a", flame),
    darkness: style("#5a4a8a", "#0c0618", { presence: 0.8 }),
    bones: { ink: rgb("#e6dfc8"), paper: ground, presence: 0.4 },
    moss: style("#7fffd4", "#0c3a34", { roughness: 0.2, glow: glow("#0a3028", 2, 0.15) }),
    paving: style("#aab2c0", "#343a46", { roughness: 0.15 }),
    carpet: style("#e0a050", "#58182a", { roughness: 0.1 }),
    flame: style("#ffe680", "#9c3208", flame),
    poison: style("#d2ff7a", "#2c4a1a", gas),
    smoke: style("#b9bec9", "#4a4d57", { roughness: 0.2, restless: true }),
    corpse: { ink: rgb("#b0605a"), paper: mix(ground, rgb("#4a0e10"), 0.55) },
  };
}

/** Okabe and Ito's hues, which stay apart under the common kinds of colour blindness. */
function contrastStyles(): Styles {
  return {
    wall: style("#c4c4c4", "#9a9a9a"),
    floor: style("#bdbdbd", "#000000"),
    door: style("#ffffff", "#8a5a00", { presence: 1 }),
    openDoor: style("#f0e442", "#000000"),
    stairsDown: style("#ffffff", "#0072b2", { presence: 1 }),
    stairsUp: style("#ffffff", "#444444", { presence: 1 }),
    grass: style("#19c99a", "#000000"),
    water: style("#9fdcff", "#003a66"),
    web: style("#ffffff", "#000000"),
    oil: style("#e69f00", "#000000"),
    ash: style("#bdbdbd", "#000000"),
    chasm: style("#56b4e9", "#000000"),
    bridge: style("#ffffff", "#8a5a00"),
    deepWater: style("#ffffff", "#0050a8"),
    lava: style("#000000", "#e69f00"),
    darkness: style("#ffffff", "#3a1a55"),
    bones: style("#ffffff", "#000000"),
    moss: style("#19c99a", "#000000"),
    paving: style("#bdbdbd", "#000000"),
    carpet: style("#e69f00", "#000000"),
    flame: style("#ffffff", "#b84a00"),
    poison: style("#ffffff", "#006b4e"),
    smoke: style("#ffffff", "#555555"),
    corpse: style("#cc79a7", "#000000"),
  };
}

function toLook(glyph: string, from: Style): Look {
  return { glyph, roughness: 0, restless: false, presence: 0, glow: null, ...from };
}

function toLooks<Key extends keyof Styles>(
  glyphs: Readonly<Record<Key, string>>,
  styles: Styles,
): Record<Key, Look> {
  const looks = {} as Record<Key, Look>;
  for (const key in glyphs) looks[key] = toLook(glyphs[key], styles[key]);
  return looks;
}

export function createLooks(region: RegionKind, highContrast: boolean): Looks {
  const styles = highContrast ? contrastStyles() : litStyles(region);
  const things = new Map<Drawn, Look>();

  const styleThing = (kind: Drawn, role: keyof typeof BACKING): Style => {
    const colour = rgb(kind.colour);
    if (highContrast) {
      if (role === "trap") return style("#ffffff", "#8f2f66", { presence: 1 });
      return { ink: role === "item" ? rgb("#f0e442") : WHITE, paper: BLACK, presence: 1 };
    }
    const ink = withPeak(colour, role === "prop" ? 205 : 255);
    const paper = mix(styles.floor.paper, role === "trap" ? rgb("#d02838") : ink, BACKING[role]);
    if (role === "lamp") {
      return { ink, paper, presence: 1, glow: { colour: shade(ink, 0.7), radius: 5, bloom: 0.42 } };
    }
    if (role !== "item") return { ink, paper, presence: role === "trap" ? 1 : 0.55 };
    const gleam = { colour: shade(ink, 0.2), radius: 1, bloom: 0.16 };
    return { ink, paper, presence: 1, glow: gleam };
  };

  return {
    terrain: toLooks(TERRAIN_GLYPHS, styles),
    clouds: toLooks(CLOUD_GLYPHS, styles),
    corpse: toLook(CORPSE_GLYPH, styles.corpse),
    thing(kind, role) {
      const look = things.get(kind) ?? toLook(kind.glyph, styleThing(kind, role));
      things.set(kind, look);
      return look;
    },
  };
}
