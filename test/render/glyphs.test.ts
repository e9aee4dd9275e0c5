import { expect, test } from "vitest";
import { GLYPHS } from "../../src/content/glyphs";
import { HERO_GLYPH, TERRAIN_GLYPHS } from "../../src/render";
import { BADGES, CREATURES, GROUND, glyphsOf, ITEMS, PROPS, THINGS, TRAPS } from "./glyphs";

const groundOf = (...ids) => GROUND.filter(({ id }) => ids.includes(id));

test("the glyphs that scripts rely on stay", () => {
  const { wall, floor, door, stairsDown, stairsUp } = TERRAIN_GLYPHS;
  expect([HERO_GLYPH, wall, floor, door, stairsDown, stairsUp].join("")).toBe("@#.+><");
  for (const glyph of "@#+><") {
    expect(THINGS.filter((thing) => glyphsOf([thing])[0] === glyph)).toHaveLength(1);
  }
});

test.each([
  ["!", ITEMS.filter(({ id }) => id.endsWith("potion"))],
  ["?", ITEMS.filter(({ group }) => group === "scroll")],
  [")", ITEMS.filter(({ slot }) => slot === "weapon")],
  ["[", ITEMS.filter(({ slot }) => slot === "armour")],
  ["=", ITEMS.filter(({ type }) => type === "trinket")],
  ["$", ITEMS.filter(({ type }) => type === "gold")],
  ["~", groundOf("water", "deepWater", "lava", "oil")],
  ['"', groundOf("grass")],
  ["^", TRAPS],
])("%s is the glyph of its whole family", (glyph, family) => {
  expect(glyphsOf(family)).toEqual([glyph]);
});

test("a creature is one letter, and all else is one ASCII sign: no letter or digit", () => {
  expect(CREATURES.filter(({ glyph }) => !/^[a-z]$/i.test(glyph))).toEqual([]);
  expect(glyphsOf(THINGS).filter((glyph) => !/^[!-/:-@[-`{-~]$/.test(glyph))).toEqual([]);
  expect(glyphsOf(BADGES).filter((glyph) => !/^[!-~]*$/.test(glyph))).toEqual([]);
});

test.each([false, true])("no glyph stands for two sorts of thing (pictures: %s)", (pictures) => {
  const glyphs = [GROUND, ITEMS, PROPS, TRAPS].flatMap((sort) => glyphsOf(sort, pictures));
  expect(glyphs.filter((glyph, index) => glyphs.indexOf(glyph) !== index)).toEqual([]);
});

test("a prop is a * if, and only if, breaking it lets out something harmful", () => {
  const harm = /"kind":"(damage|cloud|summon)"|"oil"/;
  const harmful = PROPS.filter(({ remains }) => harm.test(JSON.stringify(remains)));
  expect(PROPS.filter((prop) => glyphsOf([prop])[0] === "*")).toEqual(harmful);
});

test("a picture is one sign, which no system turns into an emoji", () => {
  const pictures = Object.values(GLYPHS).map(({ picture }) => picture);
  const isSign = (picture) => /^[\p{S}\p{P}]$/u.test(picture) && !/\p{Emoji}/u.test(picture);
  expect(pictures.filter((picture) => !isSign(picture))).toEqual([]);
});
