import { expect, test } from "vitest";
import { ARENA, bruiser, content, foe } from "../engine/stage";
import {
  afterHalving,
  afterKill,
  comparer,
  halfway,
  healed,
  manaLeft,
  play,
  waitFor,
} from "./measures";

const smite = (hero) => play("@.a", {}, hero).cast("smite", "a");

const TROPHIES = {
  twin_wick: (it) => {
    it.raises((hero) => smite(hero).damageTo("a"));
    it.lowers(manaLeft);
    it.raises((hero) => waitFor(smite(hero), "smite"));
    it.leaves((hero) => play("@", {}, hero).cast("riposte").state.sheet.mana);
    it.raises((hero) => play("@...a", {}, hero).cast("hook", "a").damageTo("a"));
    it.leaves((hero) => play("@a...", {}, hero).cast("shield_bash", "a").state.sheet.mana);
  },
  gilded_tongue: () => {
    const scene = smite({ trophies: ["gilded_tongue"], mana: 3, gold: 25 }).refresh();
    expect(scene.state.sheet).toMatchObject({ mana: 0, gold: 5 });
    expect(scene.refusal({ type: "cast", spell: "smite", target: scene.at("a") })).toBe("noMana");
  },
  cracked_hourglass: (it) => it.lowers((hero) => smite(hero).state.clock),
  sextons_bell: (it) => it.raises((hero) => afterKill(hero).has("b", "frightened")),
  lodestone: (it) =>
    it.lowers((hero) =>
      play("@....a", { a: foe("goblin_archer") }, hero)
        .wait()
        .stepsTo("a"),
    ),
  leech_crown: (it) => {
    it.raises((hero) => afterKill(hero).hero.health, { health: 500 });
    const descended = (hero) =>
      play("@>", {}, hero).move("east").send({ type: "enter", layout: ARENA });
    it.lowers((hero) => descended(hero).hero.health, { health: 500 });
  },
  dancers_spur: (it) =>
    it.raises((hero) =>
      play(".@a", { a: foe("ogre") }, hero)
        .wait()
        .move("west")
        .damageTo("a"),
    ),
  wax_double: (it) => {
    it.raises((hero) => afterHalving(hero).has("@", "hidden"));
    it.raises((hero) => afterHalving(hero).monsters("phantom").length);
  },
  dragons_gullet: (it) =>
    it.raises((hero) => play("@..a", {}, hero).use("mana_potion").damageTo("a"), { mana: 0 }),
  anvil_heart: (it) => {
    expect(
      play("@a", { a: bruiser({ rank: 15 }) }, { trophies: ["anvil_heart"] })
        .wait()
        .damageTo("@"),
    ).toBe(150);
    it.lowers(healed);
  },
  pied_pipe: (it) =>
    it.raises((hero) => play("@a", { a: halfway() }, hero).attack("a").has("a", "maddened")),
};

test("every boss's trophy has a test", () => {
  const trophies = [...content.items.values()].filter(({ type }) => type === "trophy");
  expect(Object.keys(TROPHIES).sort()).toEqual(trophies.map(({ id }) => id).sort());
});

test.each(Object.keys(TROPHIES))("%s", (id) => TROPHIES[id](comparer({ trophies: [id] })));
