import { expect, test } from "vitest";
import { BUILT_IN_POTIONS, nameProblem, readPotion, shownName, toRecord } from "../../src/potions";

const ELIXIR = { potion_name: "elixir", potion_type: "passive", potion_class: "life" };

test("the 16 built-in potions are distinct, and obey the rules themselves", () => {
  expect(new Set(BUILT_IN_POTIONS.map(({ name }) => name)).size).toBe(16);
  for (const potion of BUILT_IN_POTIONS) expect(readPotion(toRecord(potion))).toEqual({ potion });
});

test("players see underscores as spaces", () => {
  expect(shownName("light_mana_potion")).toBe("light mana potion");
  expect(shownName("Pick-me-up")).toBe("Pick-me-up");
});

test.each(["abcd", "a".repeat(64), "9-Lives_", "constructor"])("%s is a good name", (name) => {
  expect(nameProblem(name)).toBeNull();
});

test.each([
  ["", "4 to 64"],
  ["abc", "4 to 64"],
  ["a".repeat(65), "4 to 64"],
  ["_elixir", "not start with"],
  ["-elixir", "not start with"],
  ["red elixir", "only ASCII"],
  ["élixir", "only ASCII"],
  ["elixir\n", "only ASCII"],
  ["a/b/c", "only ASCII"],
])("the name %j is refused: %s", (name, rule) => {
  expect(nameProblem(name)).toMatch(new RegExp(`^potion_name .*${rule}`));
});

test.each([
  ["passive", "life", null],
  ["passive", "mana", null],
  ["active", "fire", null],
  ["active", "poison", null],
  ["passive", "fire", "life or mana"],
  ["passive", "poison", "life or mana"],
  ["active", "life", "fire or poison"],
  ["active", "mana", "fire or poison"],
])("type %s with class %s", (type, potionClass, fitting) => {
  expect(readPotion({ ...ELIXIR, potion_type: type, potion_class: potionClass })).toEqual(
    fitting
      ? { error: `potion_class must be ${fitting} when potion_type is ${type}.` }
      : { potion: { name: "elixir", potionClass } },
  );
});

test.each(Object.keys(ELIXIR))("a missing or mistyped %s is named", (field) => {
  const { [field]: value, ...others } = ELIXIR;
  expect(readPotion(others)).toEqual({ error: `${field} is required.` });
  for (const wrong of [null, 12345, true, [value], {}, ""]) {
    expect(readPotion({ ...others, [field]: wrong }).error).toMatch(new RegExp(`^${field} must`));
  }
});
