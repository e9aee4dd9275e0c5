import { expect, test } from "vitest";
import { FIGHTS } from "../../src/content/places/fights";
import { spans } from "../../src/engine/levels/regions";
import { content } from "../engine/stage";

const markersOf = ({ rows, legend }) =>
  [...rows.join("").replaceAll(".", "")].map((glyph) => legend[glyph].thing ?? legend[glyph]);

const kindsIn = (fight) =>
  markersOf(fight).flatMap(({ monster }) => content.monsters.get(monster) ?? []);

test.each(FIGHTS)("the $name is a group that belongs at its depths, with gold", (fight) => {
  const isNative = (kind) => fight.depths.every((depth) => spans(kind.depths, depth));
  expect(new Set(fight.rows.map(({ length }) => length)).size).toBe(1);
  expect(kindsIn(fight).length).toBeGreaterThanOrEqual(3);
  expect(kindsIn(fight).filter((kind) => !isNative(kind))).toEqual([]);
  expect(markersOf(fight)).toContainEqual({ kind: "gold" });
});

test("every wild monster has a part in a fight", () => {
  const cast = FIGHTS.flatMap(kindsIn);
  const wild = [...content.monsters.values()].filter(
    ({ faction, depths }) => faction === "wild" && depths,
  );
  expect(wild.filter((kind) => !cast.includes(kind))).toEqual([]);
});
