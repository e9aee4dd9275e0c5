/** How each thing on the ground is drawn, before light falls on it. */
import { GLYPHS } from "../content/glyphs";
import type { CloudKind, Drawn, Glyph, ItemKind, PropView, RegionKind, Terrain } from "../engine";
import { BLACK, mix, type Rgb, rgb, shade, WHITE, withPeak } from "./colour";
import { CLIFF_GLYPH, CLOUD_GLYPHS, CORPSE_GLYPH, characterOf, TERRAIN_GLYPHS } from "./glyphs";
import type { Stir } from "./life/orders";
import { contrastStyles, litStyles, type Style, type Styles, style } from "./styles";
import type { Theme } from "./theme";

export interface Look {
  readonly glyph: string;
  /** The colours of the glyph and of the cell behind it. */
  readonly ink: Rgb;
  readonly paper: Rgb;
  /** Whether the glyph is darker than its cell. */
  readonly inverse: boolean;
  /** How much its brightness varies from tile to tile. */
  readonly roughness: number;
  /** Whether its cell ignores shadow as far as its glyph does. */
  readonly shines: boolean;
  /** From 0 to 1: how far the glyph ignores shadow, so that what matters stays easy to read. */
  readonly presence: number;
  readonly glow: Glow | null;
  readonly stir: Stir | null;
}

export interface Glow {
  readonly colour: Rgb;
  /** In tiles. */
  readonly radius: number;
  /** From 0 to 1: the haze on its own tile. */
  readonly bloom: number;
}

const PLAIN = { roughness: 0, shines: false, presence: 0, glow: null, stir: null };
/** How strongly a thing tints its cell. What blocks the way looks more solid than what lies there. */
const BACKING = { item: 0, prop: 0.17, lamp: 0.17, trap: 0.36 };
/** Props with a flame of their own. */
const HEARTHS: readonly Glyph[] = [GLYPHS.brazier, GLYPHS.campfire];

type Thing = Pick<Drawn, "glyph" | "colour">;

export interface Looks {
  readonly terrain: Readonly<Record<Terrain, Look>>;
  readonly clouds: Readonly<Record<CloudKind, Look>>;
  readonly corpse: Look;
  readonly cliff: Look;
  /** Stairs that cannot be taken. */
  readonly sealed: Readonly<Record<"stairsDown" | "stairsUp", Look>>;
  item(kind: ItemKind): Look;
  prop(prop: Pick<PropView, "kind" | "service">): Look;
  trap(trap: { readonly kind: Thing; readonly laidByHero: boolean }): Look;
}

export function createLooks(region: RegionKind, { highContrast, pictures }: Theme): Looks {
  const styles = highContrast ? contrastStyles() : litStyles(region);
  const things = new Map<string, Look>();

  const toLook = (glyph: Glyph, from: Style): Look => ({
    ...PLAIN,
    ...from,
    inverse: Math.max(...from.ink) < Math.max(...from.paper),
    glyph: characterOf(glyph, pictures),
  });

  const toLooks = <Key extends keyof Styles>(
    glyphs: Readonly<Record<Key, Glyph>>,
  ): Record<Key, Look> => {
    const looks = {} as Record<Key, Look>;
    for (const key in glyphs) looks[key] = toLook(glyphs[key], styles[key]);
    return looks;
  };

  const styleThing = (kind: Thing, role: keyof typeof BACKING): Style => {
    const colour = rgb(kind.colour);
    if (highContrast) {
      if (role === "trap") return style("#ffffff", "#8f2f66", { presence: 1 });
      return { ink: role === "item" ? rgb("#f0e442") : WHITE, paper: BLACK, presence: 1 };
    }
    const ink = withPeak(colour, role === "prop" ? 220 : 245);
    const paper = mix(styles.floor.paper, role === "trap" ? rgb("#d02838") : ink, BACKING[role]);
    if (role === "lamp") {
      const glow = { colour: shade(ink, 0.6), radius: 5, bloom: 0.2 };
      return {
        ink,
        paper,
        presence: 1,
        glow,
        stir: HEARTHS.includes(kind.glyph) ? "hearth" : null,
      };
    }
    if (role !== "item") return { ink, paper, presence: role === "trap" ? 1 : 0.7 };
    const gleam = { colour: shade(ink, 0.2), radius: 1, bloom: 0.14 };
    return { ink, paper, presence: 1, glow: gleam, stir: "twinkle" };
  };

  const thing = (kind: Thing, role: keyof typeof BACKING): Look => {
    const key = characterOf(kind.glyph, true) + kind.colour + role;
    const look = things.get(key) ?? toLook(kind.glyph, styleThing(kind, role));
    things.set(key, look);
    return look;
  };

  return {
    terrain: toLooks(TERRAIN_GLYPHS),
    clouds: toLooks(CLOUD_GLYPHS),
    corpse: toLook(CORPSE_GLYPH, styles.corpse),
    cliff: toLook(CLIFF_GLYPH, styles.cliff),
    sealed: {
      stairsDown: toLook(TERRAIN_GLYPHS.stairsDown, styles.seal),
      stairsUp: toLook(TERRAIN_GLYPHS.stairsUp, styles.seal),
    },
    item: (kind) => thing(kind, kind.type === "relic" ? "lamp" : "item"),
    prop({ kind, service }) {
      const colour = service?.kind === "banner" ? service.faction.colour : kind.colour;
      return thing({ glyph: kind.glyph, colour }, kind.glows ? "lamp" : "prop");
    },
    trap: ({ kind, laidByHero }) => thing(kind, laidByHero ? "prop" : "trap"),
  };
}
