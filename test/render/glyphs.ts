/** Every glyph that the map can show, with the things that it stands for. */
import { contentFor } from "../../src/content";
import * as map from "../../src/render/glyphs";

const { monsters, items, props, traps, factions } = contentFor([]);
const named = (table) => Object.entries(table).map(([id, glyph]) => ({ id, glyph }));

export const CREATURES = [...monsters.values()];
export const GROUND = named({
  ...map.TERRAIN_GLYPHS,
  ...map.CLOUD_GLYPHS,
  corpse: map.CORPSE_GLYPH,
  cliff: map.CLIFF_GLYPH,
  hero: map.HERO_GLYPH,
});
export const ITEMS = [...items.values()];
export const PROPS = [...props.values()];
export const TRAPS = [...traps.values()];
export const THINGS = [...GROUND, ...ITEMS, ...PROPS, ...TRAPS];
export const BADGES = named([
  ...Object.values({ ...map.INTENT_BADGES, ...map.SIGNAL_BADGES }),
  ...[...factions.values()].map(({ mark }) => mark),
]);

export function glyphsOf(things, pictures = false): string[] {
  return [...new Set<string>(things.map(({ glyph }) => map.characterOf(glyph, pictures)))];
}
