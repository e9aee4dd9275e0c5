import { expect } from "vitest";
import { FIELD_CREATURES } from "../../src/content/war/field-things";
import { GREAT_FOES } from "../../src/content/war/great-foes";
import { content, foe, INERT, room, stage } from "../engine/stage";

/** The monster `m` against the hero, in an open room. */
export const facing = (row, monster, others = {}, hero = {}) =>
  stage(room(row), { m: foe(monster), ...others }, hero);
export const target = (row, monster, hero = {}, details = {}) =>
  stage(room(row), { m: foe(monster, { maxHealth: 1000, ...INERT, ...details }) }, hero);
export const BOW = { worn: ["short_bow"] };
export const plainBlow = (row, hero) => target(row, "ogre", hero).attack("m").damageTo("m");
export const blowOn = (row, monster, hero) => target(row, monster, hero).attack("m").damageTo("m");
export const spellOn = (monster) => target("@..m", monster).cast("smite", "m").damageTo("m");
export const comrade = (monster, details = {}) => foe(monster, { ...INERT, ...details });

/** An announced attack hits a hero who stands still, and misses one who takes these steps. */
export function expectDodgeable(row, monster, steps, details = {}) {
  const scene = () => stage(room(row), { m: foe(monster, details) }).wait();
  const still = scene();
  expect(still.view().threats).toHaveLength(1);
  const { damage } = still.view().threats[0];
  expect(still.damageTo("@")).toBe(0);
  expect(still.wait(steps.length).damageTo("@")).toBeGreaterThanOrEqual(damage);
  expect(damage).toBeGreaterThan(0);
  expect(
    scene()
      .move(...steps)
      .damageTo("@"),
  ).toBe(0);
  return still;
}

/** The ids of the wild things that levels are filled with, or of all the rest but the war's, which `test/war` has. */
export function monsterIds(commonWild) {
  const fought = [...FIELD_CREATURES, ...GREAT_FOES].map(({ id }) => id);
  const ofTheWar = [...content.captains.keys(), ...content.companions.keys(), ...fought];
  return [...content.monsters.values()]
    .filter(({ id }) => !ofTheWar.includes(id))
    .filter(({ faction, depths }) => (faction === "wild" && depths !== null) === commonWild)
    .map(({ id }) => id);
}
