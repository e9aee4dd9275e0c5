import { describe, expect, test } from "vitest";
import { afterHit, dealt, frail, play, unaware, waitFor } from "../content/measures";
import { lasting } from "./skirmishes";
import { bruiser, content, dummy, foe, member, prop } from "./stage";

const CLASSES = [...content.classes.values()].filter(({ id }) => id !== "plain");
const cast = (scene, spell) => scene.refusal({ type: "cast", spell, target: scene.at("@") });

describe("choices", () => {
  test.each(CLASSES)("$name: chooses one of two spells at levels 3 and 7", ({ id }) => {
    const scene = play("@", {}, { heroClass: id, level: 7, spells: [] });
    for (const known of [3, 4]) {
      const { spells, spellOffers } = scene.view().hero;
      expect([spells.length, spellOffers.length]).toEqual([known, 2]);
      scene.send({ type: "study", spell: spellOffers[1].id });
      expect(scene.refusal({ type: "study", spell: spellOffers[0].id })).toBe("notOffered");
      expect(cast(scene, spellOffers[0].id)).toBe("unknownSpell");
    }
    expect(scene.view().hero).toMatchObject({ spells: { length: 5 }, spellOffers: [] });
  });

  test.each(CLASSES)("$name: two builds share out its choices of spell", (kind) => {
    const choices = kind.spells.filter(({ isChoice }) => isChoice).map(({ spell }) => spell);
    expect(kind.builds.flatMap(({ spells }) => spells).sort()).toEqual(choices.sort());
  });

  /** Every offer up to level 15, for a hero who always takes the talent in this place. */
  function offersTo(hero, place) {
    const scene = play("@", {}, { level: 15, ...hero });
    const offers = [];
    for (
      let offer = scene.view().hero.talentOffers;
      offer.length > 0;
      offer = scene.view().hero.talentOffers
    ) {
      offers.push(offer.map(({ id }) => id));
      scene.send({ type: "learn", talent: offer.at(place).id });
    }
    return offers;
  }

  test.each(CLASSES)("$name: is offered three talents at every second level", ({ id, items }) => {
    for (const place of [0, -1]) {
      const offers = offersTo({ heroClass: id, worn: [items[0]] }, place);
      expect(offers.map((offer) => new Set(offer).size)).toEqual(Array(7).fill(3));
    }
  });

  test("the first offer has a talent of each build, and an archer is offered no snare and no lunge", () => {
    const ranger = { heroClass: "ranger", worn: ["short_bow"] };
    const [trapper, hunter] = content.classes.get("ranger").builds;
    const [[one, other]] = offersTo({ ...ranger, level: 2 }, 0);
    expect([trapper.talents.includes(one), hunter.talents.includes(other)]).toEqual([true, true]);
    const offered = offersTo({ ...ranger, spells: hunter.spells }, 0).flat();
    expect(offered).toEqual(expect.arrayContaining([...hunter.talents, "boot_heel"]));
    expect(offered.filter((id) => [...trapper.talents, "running_start"].includes(id))).toEqual([]);
  });
});

describe("no single answer", () => {
  const ROGUE = { heroClass: "rogue", worn: ["dagger"] };
  const SHUT_OUT = ["stunned", "webbed", "charmed", "maddened", "hidden", "parrying"];

  function longestShutOut(effects) {
    const turnsOf = (effect) => {
      if (effect.kind === "trap") return longestShutOut(content.traps.get(effect.trap).effects);
      if (effect.kind === "area") return longestShutOut(effect.effects);
      return SHUT_OUT.includes(effect.condition) || effect.kind === "prop" ? effect.turns : 0;
    };
    return Math.max(...effects.map(turnsOf));
  }

  test("no spell that shuts a foe out can be cast again before it has worn off", () => {
    const locks = [...content.spells.values()].filter(
      ({ power }) => longestShutOut(power.effects) > 0,
    );
    expect(locks.length).toBeGreaterThan(5);
    expect(
      locks.filter(({ power, cooldown }) => cooldown <= longestShutOut(power.effects)),
    ).toEqual([]);
  });

  test("a spell waits out its turns, which the view counts down", () => {
    const scene = play("@").cast("vanish");
    expect(waitFor(scene, "vanish")).toBe(20);
    expect(cast(scene.wait(19), "vanish")).toBe("notReady");
    expect(cast(scene.wait(), "vanish")).toBeNull();
  });

  test("nobody vanishes under the nose of a roused foe", () => {
    expect(cast(play("@a", { a: bruiser() }), "vanish")).toBe("crowded");
    expect(cast(play("@a", { a: unaware() }), "vanish")).toBeNull();
  });

  test("a backstab multiplies neither a blast nor a greatsword", () => {
    const blast = (a) => play("@..a", { a }, ROGUE).throw("throwing_knife", "a").damageTo("a");
    const blow = (a) => dealt("@a", { a })({ ...ROGUE, worn: ["greatsword"] });
    expect([blast(unaware()), blow(unaware())]).toEqual([blast(dummy()), blow(dummy())]);
  });

  test("no set of talents hides the Rogue again after a kill", () => {
    const talents = [...content.talents.keys()];
    const scene = play("@.a", { a: frail() }, { ...ROGUE, talents })
      .cast("vanish")
      .move("east");
    expect([scene.count("died"), scene.has("@", "hidden"), cast(scene, "vanish")]).toEqual([
      1,
      false,
      "notReady",
    ]);
  });

  test("a blow that a trophy strikes ends hiding too", () => {
    const scene = play(".@a", { a: foe("ogre") }, { ...ROGUE, trophies: ["dancers_spur"] }).wait();
    scene.hero.conditions.push(lasting("hidden"));
    expect([scene.move("west").damageTo("a") > 0, scene.has("@", "hidden")]).toEqual([true, false]);
  });

  test("a killing stab rouses a friend who sees it, and not one who sleeps", () => {
    const friendAfterStab = (kind) =>
      play(
        "@a......b",
        { a: unaware({ health: 1, group: 77 }), b: dummy({ mind: { kind }, group: 77 }) },
        ROGUE,
      )
        .attack("a")
        .seen("b").intent;
    expect([friendAfterStab("guarding"), friendAfterStab("asleep")]).toEqual([
      "searching",
      "asleep",
    ]);
  });

  test("what a talent sets off spares the peaceful, and props", () => {
    const legend = { k: prop("powder_keg"), m: member("knight") };
    const scene = play("m@k", legend, { trophies: ["dragons_gullet"], mana: 0 }).use("mana_potion");
    expect([scene.count("burst"), scene.count("damaged")]).toEqual([1, 0]);
  });
});

describe("sharpening and wards", () => {
  const atStall = (hero, patron = null) =>
    play("s@a", { s: prop("stall", patron) }, { gold: 9999, ...hero });
  const buy = (scene, slot) => scene.refusal({ type: "improve", slot, target: scene.at("s") });
  const prices = (scene) => scene.view().props[0].service.improvements.map(({ price }) => price);

  test("sharpening counts for any weapon, and the third masters it", () => {
    const scene = atStall().give("mace");
    buy(scene, "weapon");
    const sharpened = scene.view().hero.damage;
    expect(sharpened).toBeGreaterThan(afterHit({}).damageTo("a"));
    expect(scene.send({ type: "equip", item: "mace" }).view().hero.damage).toBe(
      dealt()({ worn: ["mace"], sharpened: 1 }),
    );
    expect(scene.send({ type: "equip", item: "sword" }).view().hero.damage).toBe(sharpened);
    for (const masteries of [0, 1]) {
      buy(scene, "weapon");
      expect(scene.count("mastered")).toBe(masteries);
    }
  });

  test("each costs more than the last, even for a member, and there are six at most", () => {
    const scene = atStall();
    const [, first] = prices(scene);
    buy(scene, "armour");
    expect(scene.view().hero).toMatchObject({ gold: 9999 - first, armour: 4 });
    expect(prices(scene)[1]).toBeGreaterThan(first);
    expect(prices(atStall({ factions: ["hand"] }, "hand"))[1]).toBe(first);
    const refusals = [{ sharpened: 5 }, { sharpened: 6 }, { gold: 1 }].map((hero) =>
      buy(atStall(hero), "weapon"),
    );
    expect(refusals).toEqual([null, "notOffered", "noGold"]);
  });
});
