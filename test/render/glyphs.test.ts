import { expect, test } from "vitest";
import { GLYPHS } from "../../src/content/glyphs";
import { HERO_GLYPH, TERRAIN_GLYPHS } from "../../src/render";
import { CREATURES, GROUND, glyphsOf, ITEMS, PROPS, THINGS, TRAPS } from "./glyphs";

test("the glyphs that scripts rely on stay", () => {
  const { wall, floor, door, stairsDown, stairsUp } = TERRAIN_GLYPHS;
  expect([HERO_GLYPH, wall, floor, door, stairsDown, stairsUp].join("")).toBe("@#.+><");
  expect(glyphsOf(TRAPS)).toEqual(["^"]);
  expect(glyphsOf(ITEMS.filter(({ id }) => id.endsWith("potion")))).toEqual(["!"]);
});

test("a creature is one Latin letter, and all else is one sign: no letter, digit or emoji", () => {
  expect(CREATURES.filter(({ glyph }) => !/^[a-z]$/i.test(glyph))).toEqual([]);
  const isSign = (glyph: string) => glyph.length === 1 && /[\p{S}\p{P}]/u.test(glyph);
  expect(THINGS.filter(({ glyph }) => !isSign(glyph))).toEqual([]);
  expect(Object.values(GLYPHS).filter((glyph) => /\p{Emoji}/u.test(glyph))).toEqual([]);
});

test("whatever has no glyph of long custom has a picture", () => {
  const known = [..."@#.+><^!~", ...Object.values(GLYPHS)];
  expect(THINGS.filter(({ glyph }) => !known.includes(glyph))).toEqual([]);
});

test("no glyph stands for two sorts of thing", () => {
  const sorts = [GROUND.map(({ glyph }) => glyph), ...[ITEMS, PROPS, TRAPS].map(glyphsOf)];
  for (const glyphs of [sorts.flat(), Object.values(GLYPHS)]) {
    expect(glyphs.filter((glyph, index) => glyphs.indexOf(glyph) !== index)).toEqual([]);
  }
});
