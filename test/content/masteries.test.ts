import { expect, test } from "vitest";
import { MASTERED_AT } from "../../src/engine";
import { content, dummy, stage } from "../engine/stage";
import { afterHit, afterKill, frail, halfway, play, unaware, under, waitFor } from "./measures";

const hurtsSecond = (row, legend) => (hero) =>
  play(row, legend, hero).attack("a").damageTo("b") > 0;

/** Each is true of the mastered weapon, and false of one sharpened once less. */
const MASTERIES = {
  sword: (hero) => afterKill(hero).got("@", "parrying"),
  dagger: (hero) => afterKill(hero).got("@", "hasted"),
  quarterstaff: (hero) => afterHit(hero).stepsTo("a") === 3,
  mace: (hero) => play("@a", { a: halfway() }, hero).attack("a").got("a", "stunned"),
  spear: hurtsSecond("@a.b"),
  battle_axe: hurtsSecond("b@a", { a: frail() }),
  rapier: (hero) => afterHit(hero).has("a", "vulnerable"),
  war_hammer: (hero) => afterHit(hero, "@a").got("a", "stunned"),
  greatsword: (hero) =>
    stage("##### #.b.# #@a.# #####", { a: dummy(), b: dummy() }, hero).attack("a").damageTo("b") >
    0,
  flail: (hero) => afterHit(hero).got("a", "weakened"),
  flame_tongue: hurtsSecond("@ab", { a: under("burning") }),
  frost_brand: (hero) => afterKill(hero).got("b", "stunned"),
  thirsting_blade: (hero) => afterHit({ ...hero, mana: 0 }).state.sheet.mana > 0,
  stiletto: (hero) => play("@a", { a: unaware() }, hero).attack("a").has("a", "vulnerable"),
  rowan_wand: (hero) => waitFor(play("@..a", {}, hero).cast("riposte").attack("a"), "riposte") < 9,
  short_bow: (hero) => afterHit(hero).events[0].action.kind === "shoot",
  sling: hurtsSecond("@..ab"),
  crossbow: hurtsSecond("@.a..b"),
  longbow: (hero) => afterHit(hero, "@....a").has("a", "webbed"),
  storm_wand: (hero) => {
    const { ammo, maxAmmo } = play("@..a", { a: frail() }, hero).attack("a").view().hero;
    return ammo === maxAmmo;
  },
};

test("every weapon's mastery has a test", () => {
  const weapons = [...content.items.values()].filter(({ weapon }) => weapon);
  expect(Object.keys(MASTERIES).sort()).toEqual(weapons.map(({ id }) => id).sort());
});

test.each(Object.keys(MASTERIES))("a mastered %s works differently", (id) => {
  const at = (sharpened) => MASTERIES[id]({ worn: [id], sharpened });
  expect([at(MASTERED_AT - 1), at(MASTERED_AT)]).toEqual([false, true]);
});
