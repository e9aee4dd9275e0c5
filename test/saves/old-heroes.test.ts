import { expect, test } from "vitest";
import { stateToFormat2 } from "../../src/saves/migrate-to-2";
import { unpack } from "../../src/saves/packing";
import { fixtureSave } from "./fixtures";

function migrated(heroClass: string, level: number) {
  const { state } = unpack(fixtureSave("deep").parts);
  Object.assign(state.setup, { heroClass });
  Object.assign(state.hero, { kind: heroClass, level });
  Object.assign(state.sheet, {
    enchantments: { weapon: 4, armour: 2 },
    worn: { weapon: "mace", armour: "chain_mail", trinket: null },
    pack: ["sling", "net"].map((item) => ({ item, count: 1 })),
  });
  return stateToFormat2(state).sheet;
}

test.each([
  ["fighter", "charge", "earthshaker"],
  ["ranger", "volley", "thicket"],
  ["wizard", "fireball", "lightning"],
  ["cleric", "smite", "rally"],
  ["rogue", "throw_voice", "fan_of_knives"],
])("a %s of release 1 keeps the spells learned, and chooses those to come", (id, third, last) => {
  expect([2, 3, 7].map((level) => migrated(id, level).spells)).toEqual([
    [],
    [third],
    [third, last],
  ]);
});

test("sharpenings of release 1 count on every weapon that the hero owned", () => {
  expect(migrated("fighter", 5).enchantments).toEqual({
    weapons: ["mace", "sling"].map((item) => ({ item, count: 4 })),
    armour: 2,
  });
});

test("a sworn hero of release 1 is in no feud with their own faction", () => {
  const { state } = unpack(fixtureSave("deep").parts);
  const [member] = state.level.monsters;
  state.level.monsters = [{ ...member, birthFaction: "wardens", truce: false }];
  const feudsOf = (factions) =>
    stateToFormat2({ ...state, hero: { ...state.hero, factions } }).war.here.feuds.length;
  expect([feudsOf(["wardens"]), feudsOf([])]).toEqual([0, 1]);
});
