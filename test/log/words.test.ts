import { expect, test } from "vitest";
import { a, bearing, conditionLabel, listOf, plural, some, the } from "../../src/log";
import { directions } from "../../src/log/words";

test.each([
  ["rat", "a rat", "the rat", "rats"],
  ["elite ogre", "an elite ogre", "the elite ogre", "elite ogres"],
  ["scroll of fog", "a scroll of fog", "the scroll of fog", "scrolls of fog"],
  ["dire wolf", "a dire wolf", "the dire wolf", "dire wolves"],
  ["throwing knife", "a throwing knife", "the throwing knife", "throwing knives"],
  ["witch", "a witch", "the witch", "witches"],
  ["jelly", "a jelly", "the jelly", "jellies"],
  ["pikeman", "a pikeman", "the pikeman", "pikemen"],
  ["shaman", "a shaman", "the shaman", "shamans"],
  ["cuirass", "a cuirass", "the cuirass", "cuirasses"],
  ["leather armour", "leather armour", "the leather armour", "leather armour"],
  ["boots of haste", "boots of haste", "the boots of haste", "boots of haste"],
])("%s takes its articles and its plural", (name, indefinite, definite, several) => {
  expect([a(name), the(name), plural(name)]).toEqual([indefinite, definite, several]);
});

test("a proper name, or one with its own article, is left alone", () => {
  expect([a("Old Gnaw"), the("Old Gnaw"), the("the Hand")]).toEqual([
    "Old Gnaw",
    "Old Gnaw",
    "the Hand",
  ]);
});

test("amounts and lists read naturally", () => {
  expect([some(1, "dart"), some(3, "dart"), some(1, "gold"), some(20, "gold")]).toEqual([
    "a dart",
    "3 darts",
    "1 gold",
    "20 gold",
  ]);
  expect([listOf(["a"]), listOf(["a", "b"]), listOf(["a", "b", "c"])]).toEqual([
    "a",
    "a and b",
    "a, b and c",
  ]);
  expect(conditionLabel({ kind: "burning", turns: 1 })).toBe("burning (1 turn)");
});

test("a bearing gives north or south first, and leaves out a zero", () => {
  const from = { x: 5, y: 5 };
  expect(bearing(from, { x: 1, y: 3 })).toBe("2 north, 4 west");
  expect(bearing(from, { x: 6, y: 5 })).toBe("1 east");
  expect(bearing(from, { x: 5, y: 8 })).toBe("3 south");
  expect(bearing(from, from)).toBe("here");
});

test("directions give a walk's legs in the order in which they are walked", () => {
  const route = [
    { x: 1, y: 0 },
    { x: 1, y: -1 },
    { x: 1, y: -2 },
  ];
  expect(directions({ x: 0, y: 0 }, route)).toBe("1 east, then 2 north");
});
