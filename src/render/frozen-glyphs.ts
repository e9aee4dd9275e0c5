/** Frozen rules draw a replay with the characters of their day, and cannot be changed. */
import { GLYPHS } from "../content/glyphs";
import type { Sign } from "../engine";
import { characterOf } from "./glyphs";

/** Rules 1 used digits and Latin-1 for these. Later rules give pictures. */
const RULES_1 = {
  "0": GLYPHS.barrel,
  "1": GLYPHS.coffin,
  "3": GLYPHS.bomb,
  "6": GLYPHS.urn,
  "8": GLYPHS.fence,
  "9": GLYPHS.bucket,
  "¬": GLYPHS.corpse,
  "§": GLYPHS.flame,
  "°": GLYPHS.fumes,
  "÷": GLYPHS.cloud,
};

/** Where two signs share a picture, the later one counts. */
const SIGNS = new Map<string, Sign>([
  ...Object.entries(RULES_1),
  ...Object.values(GLYPHS).map((sign) => [sign.picture, sign] as const),
]);

/** Today's character for one that frozen rules drew. */
export function frozenGlyph(drawn: string, pictures: boolean): string {
  return characterOf(SIGNS.get(drawn) ?? drawn, pictures);
}
