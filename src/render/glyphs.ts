import { GLYPHS } from "../content/glyphs";
import type { CloudKind, Glyph, Intent, Terrain } from "../engine";

export function characterOf(glyph: Glyph, pictures = false): string {
  if (typeof glyph === "string") return glyph;
  return pictures ? glyph.picture : glyph.ascii;
}

export const HERO_GLYPH = "@";
export const FRONT_GLYPH = GLYPHS.swords;
export const CORPSE_GLYPH = GLYPHS.corpse;
/** The far side of a chasm, where its rock face shows. */
export const CLIFF_GLYPH = GLYPHS.cliff;

export const TERRAIN_GLYPHS: Readonly<Record<Terrain, Glyph>> = {
  wall: "#",
  floor: ".",
  door: "+",
  openDoor: GLYPHS.doorway,
  stairsDown: ">",
  stairsUp: "<",
  grass: GLYPHS.grass,
  water: "~",
  web: GLYPHS.web,
  oil: GLYPHS.puddle,
  ash: GLYPHS.ash,
  chasm: GLYPHS.depths,
  bridge: GLYPHS.planks,
  deepWater: GLYPHS.waves,
  lava: GLYPHS.lava,
  darkness: GLYPHS.gloom,
  bones: GLYPHS.bones,
  moss: GLYPHS.moss,
  paving: GLYPHS.flagstones,
  carpet: GLYPHS.weave,
};

export const CLOUD_GLYPHS: Readonly<Record<CloudKind, Glyph>> = {
  flame: GLYPHS.flame,
  poison: GLYPHS.fumes,
  smoke: GLYPHS.cloud,
};

/** Shown at a creature's shoulder. One with no badge is awake, and going about its business. */
export const INTENT_BADGES: Readonly<Partial<Record<Intent, Glyph>>> = {
  asleep: "z",
  searching: "?",
  windingUp: "!",
  fleeing: ">>",
  stunned: GLYPHS.stars,
  fighting: GLYPHS.swords,
};
