import { describe, expect, test } from "vitest";
import { contentFor } from "../../src/content";
import {
  ally,
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  item,
  room,
  spot,
  stage,
  trap,
} from "../engine/stage";
import {
  afterHit,
  afterKill,
  afterStruck,
  comparer,
  dealt,
  figure,
  followers,
  healed,
  manaLeft,
  shotFromAfar,
  sneaked,
  taken,
  unaware,
} from "./measures";

const play = (row, legend = {}, hero = {}) =>
  stage(room(row), { a: dummy(), b: dummy(), x: spot(), ...legend }, hero);
const second = (row) => (hero) => play(row, {}, hero).attack("a").damageTo("b");
const flank = (hero) =>
  stage("##### #.b.# #@a.# #####", { a: dummy(), b: dummy() }, hero).attack("a").damageTo("b");
const timeFor = (row) => (hero) => afterHit(hero, row).state.clock;
const BOW = { worn: ["short_bow"] };

const GEAR = {
  sword: () => {
    const unarmed = play("@a").send({ type: "unequip", slot: "weapon" }).attack("a");
    expect(dealt()({})).toBeGreaterThan(unarmed.damageTo("a"));
  },
  dagger: (it) => it.lowers(timeFor("@a")),
  quarterstaff: (it) => {
    it.raises(figure("maxMana"));
    it.raises((hero) => afterHit(hero).state.sheet.mana, { mana: 0 });
    it.raises((hero) => play("@.a", {}, hero).cast("smite", "a").damageTo("a"), { sharpened: 1 });
  },
  mace: () => {
    const mace = { worn: ["mace"] };
    expect(
      dealt("@a", {
        a: dummy({ mind: { kind: "hunting", quarry: 99, lastSeen: { x: 1, y: 1 } } }),
      })(mace),
    ).toBeGreaterThan(dealt()(mace));
  },
  spear: (it) => it.raises(second("@ab")),
  battle_axe: (it) => it.raises(flank),
  rapier: (it) => it.raises((hero) => play("@.a", {}, hero).move("east").damageTo("a")),
  war_hammer: (it) => it.raises((hero) => afterHit(hero).stepsTo("a")),
  greatsword: (it) => {
    it.raises(dealt());
    it.raises(timeFor("@a"));
  },
  flail: (it) => {
    it.raises(flank);
    it.raises(second("@ab"));
  },
  flame_tongue: (it) => it.raises((hero) => afterHit(hero).has("a", "burning")),
  frost_brand: (it) => it.raises((hero) => afterHit(hero).got("a", "slowed")),
  thirsting_blade: (it) => {
    it.raises((hero) => afterHit(hero).hero.health, { health: 500 });
    it.lowers(healed);
  },
  stiletto: (it) => {
    it.lowers(dealt());
    it.raises(dealt("@a", { a: unaware() }));
  },
  rowan_wand: (it) =>
    it.raises((hero) => afterHit(hero, "@..a").state.sheet.mana, { ...BOW, mana: 0 }),
  short_bow: (it) =>
    it.raises(
      (hero) =>
        play("@.........a", {}, hero).preview({ type: "attack", target: { x: 11, y: 3 } }).ok,
    ),
  sling: (it) => {
    it.lowers(timeFor("@..a"), BOW);
    it.raises(figure("maxAmmo"), BOW);
  },
  crossbow: (it) => {
    it.raises((hero) => afterHit(hero, "@....a..").stepsTo("a"), BOW);
    it.raises(timeFor("@..a"), BOW);
  },
  longbow: (it) => it.raises(second("@..a..b"), BOW),
  storm_wand: (it) => it.raises(second("@..ab"), BOW),
  leather_jerkin: (it) => it.lowers(taken()),
  chain_mail: (it) => {
    it.lowers(taken());
    it.lowers(sneaked);
  },
  sage_robe: (it) => {
    it.raises(figure("maxMana"));
    it.raises((hero) => play("@.a", {}, hero).cast("smite", "a").damageTo("a"));
  },
  shadow_cloak: (it) => it.raises(sneaked),
  spiked_coat: (it) => {
    it.raises((hero) => afterStruck(hero).damageTo("a"));
    it.lowers(healed);
  },
  pavise_harness: (it) => it.lowers(shotFromAfar, { worn: ["chain_mail"] }),
  berserker_pelt: (it) => it.raises(dealt()),
  plate_armour: (it) => {
    it.lowers(taken(), { worn: ["chain_mail"] });
    it.lowers(manaLeft);
  },
  salamander_hide: (it) => {
    expect(
      play("@t", { t: trap("fire_trap") }, { worn: ["salamander_hide"] })
        .move("east")
        .damageTo("@"),
    ).toBe(0);
    it.raises(taken(), { on: "water" });
  },
  owl_charm: (it) =>
    it.raises((hero) => play("@....t", { t: trap("spike_trap") }, hero).view().traps.length),
  miser_coin: (it) =>
    it.raises((hero) => play("@g", { g: item("gold", 10) }, hero).move("east").state.sheet.gold),
  deep_quiver: (it) => it.raises(figure("maxAmmo")),
  healer_locket: (it) => it.raises(healed),
  ring_of_focus: (it) => it.raises(manaLeft),
  anchor_stone: (it) =>
    it.raises((hero) =>
      play("@...a", { a: foe("toad") }, hero)
        .wait()
        .stepsTo("a"),
    ),
  serpent_ring: (it) =>
    it.lowers((hero) =>
      play("@t", { t: trap("gas_trap") }, hero)
        .move("east")
        .damageTo("@"),
    ),
  heron_feather: (it) => {
    it.lowers(taken(), { on: "water" });
    it.lowers(taken(), { on: "grass" });
    it.leaves(taken());
  },
  tinderbox: (it) => it.raises((hero) => afterHit(hero).has("a", "burning")),
  weeping_stone: (it) => it.raises((hero) => afterKill(hero).tiles("water")),
  burr_brooch: (it) => it.raises((hero) => afterStruck(hero).got("a", "slowed")),
  war_horn: (it) => it.raises(followers),
  phoenix_ember: (it) => {
    it.raises((hero) => afterStruck(hero).damageTo("a"), { health: 400 });
    it.leaves((hero) => afterStruck(hero).damageTo("a"));
  },
};

const LONG = "@a..................";
const CONSUMABLES = {
  scroll_of_escape: (id) => expect(play(LONG).use(id).stepsTo("a")).toBeGreaterThan(10),
  scroll_of_mapping: (id) => {
    const scene = stage(corridor("@+..t>"), { t: trap("spike_trap") }, { lost: true });
    expect(scene.view().stairsDown).toBeNull();
    expect(scene.use(id).view()).toMatchObject({ stairsDown: { x: 6 }, traps: [{ x: 5 }] });
  },
  scroll_of_terror: (id) =>
    expect(play(LONG, { a: bruiser() }).use(id).wait(2).stepsTo("a")).toBe(4),
  scroll_of_haste: (id) => expect(play("@").use(id).wait(3).state.clock).toBe(200),
  scroll_of_flame: (id) => expect(play("@..x").use(id, "x").clouds("flame")).toBe(5),
  scroll_of_the_deluge: (id) => {
    const scene = play(LONG).use(id);
    expect([scene.stepsTo("a"), scene.tiles("water") > 9]).toEqual([4, true]);
  },
  scroll_of_bedlam: (id) => {
    const scene = play("@...ab").use(id, "a");
    expect([scene.has("a", "maddened"), scene.has("b", "maddened")]).toEqual([true, true]);
  },
  scroll_of_exile: (id) => expect(play(LONG).use(id, "a").stepsTo("a")).toBeGreaterThan(10),
  scroll_of_fellowship: (id) =>
    expect(play("@").use(id).view().creatures).toMatchObject([{ side: "ally" }]),
  throwing_knife: (id) => expect(play("@...a").throw(id, "a").damageTo("a")).toBeGreaterThan(0),
  net: (id) => expect(play("@...a", { a: bruiser() }).throw(id, "a").wait(3).stepsTo("a")).toBe(4),
  smoke_bomb: (id) => {
    const scene = stage(corridor("@..x...a"), { x: spot(), a: dummy() });
    expect(scene.throw(id, "x").view().creatures).toEqual([]);
  },
};

const POTION_WORK = {
  life: (id) => play("@", {}, { health: 1 }).use(id).healingOf("@"),
  mana: (id) => play("@", {}, { mana: 0 }).use(id).state.sheet.mana,
  fire: (id) => play("@...a").throw(id, "a").damageTo("a"),
  poison: (id) => play("@...a").throw(id, "a").wait(3).damageTo("a"),
};

const kinds = [...content.items.values()];
const potionsOf = (group) => kinds.filter((kind) => kind.group === group).map(({ id }) => id);

test("every item has a test", () => {
  const tested = [
    ...Object.keys(GEAR),
    ...Object.keys(CONSUMABLES),
    ...Object.keys(POTION_WORK).flatMap(potionsOf),
  ];
  const usable = kinds.filter(({ type }) => ["gear", "trinket", "consumable"].includes(type));
  expect(tested.sort()).toEqual(usable.map(({ id }) => id).sort());
});

describe("gear", () => {
  test.each(Object.keys(GEAR))("%s", (id) => GEAR[id](comparer({ worn: [id] })));
});

describe("scrolls and missiles", () => {
  test.each(Object.keys(CONSUMABLES))("%s", (id) => {
    CONSUMABLES[id](id);
  });
});

describe("potions", () => {
  test.each(Object.keys(POTION_WORK))(
    "each %s potion does more than the last, and lies deeper",
    (group) => {
      let last = { work: 0, depth: 0 };
      for (const id of potionsOf(group)) {
        const next = { work: POTION_WORK[group](id), depth: content.items.get(id).depths[0] };
        expect(next.work).toBeGreaterThan(last.work);
        expect(next.depth).toBeGreaterThan(last.depth);
        last = next;
      }
    },
  );

  test("a life potion can be given to an ally", () => {
    const scene = play("@..f", { f: ally("sellsword", { health: 1, ...INERT }) });
    expect(scene.throw("minor_healing_potion", "f").healingOf("f")).toBe(150);
  });

  test("none is wasted on a full meter", () => {
    const scene = play("@").give("healing_potion").give("mana_potion");
    const drink = (id) => scene.refusal({ type: "use", item: id, target: scene.at("@") });
    expect([drink("healing_potion"), drink("mana_potion")]).toEqual(["fullHealth", "fullMana"]);
  });

  test("a brewed potion is as strong as the middle one of its class", () => {
    const { items } = contentFor([{ name: "elixir_of_tea", potionClass: "life" }]);
    expect(items.get("brew:elixir_of_tea")).toMatchObject({
      name: "life brew of elixir of tea",
      use: items.get("healing_potion").use,
    });
  });
});
