import { describe, expect, test } from "vitest";
import {
  ARENA,
  ally,
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  room,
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
  manaLeft,
  sneaked,
  taken,
} from "./measures";

const BOW = { worn: ["short_bow"] };
const under = (kind) => ({
  a: dummy({ conditions: [{ kind, turns: 9, strength: 0, maker: null }] }),
});
const unaware = (details = {}) => ({ a: dummy({ mind: { kind: "asleep" }, ...details }) });
const friend = (details = {}) => ({ f: ally("sellsword", { ...INERT, ...details }) });
const play = (row, legend, hero) => stage(room(row), { a: dummy(), b: dummy(), ...legend }, hero);

function descend(hero) {
  return play("@>", {}, hero).move("east").send({ type: "enter", layout: ARENA });
}

const TALENTS = {
  back_to_the_wall: (it) => {
    it.lowers(taken("@a"));
    it.leaves(taken(".@a"));
  },
  last_stand: (it) => {
    it.raises(dealt(), { health: 499 });
    it.leaves(dealt(), { health: 500 });
  },
  executioner: (it) => {
    it.raises(dealt("@a", { a: dummy({ health: 400 }) }));
    it.leaves(dealt());
  },
  giant_slayer: (it) => {
    it.raises(dealt("@a", { a: dummy({ rank: 2 }) }));
    it.leaves(dealt());
  },
  bloodthirst: (it) => it.raises((hero) => afterKill(hero).hero.health, { health: 500 }),
  soul_siphon: (it) => it.raises((hero) => afterKill(hero).state.sheet.mana, { mana: 0 }),
  iron_stomach: (it) =>
    it.raises((hero) => play("@", {}, hero).use("mana_potion").has("@", "shielded"), { mana: 0 }),
  grenadier: (it) =>
    it.raises((hero) => play("@..a", {}, hero).throw("throwing_knife", "a").damageTo("a")),
  sidestep: (it) =>
    it.raises((hero) =>
      play(".@a", { a: foe("ogre") }, hero)
        .wait()
        .move("west")
        .has("@", "empowered"),
    ),
  measured_blow: (it) => it.raises((hero) => play("@a", {}, hero).wait().attack("a").damageTo("a")),
  light_feet: (it) => {
    it.lowers((hero) =>
      play("@t", { t: trap("spike_trap") }, hero)
        .move("east")
        .damageTo("@"),
    );
    it.lowers((hero) => play("@%", {}, hero).move("east").has("@", "webbed"));
  },
  forager: (it) => it.raises((hero) => descend(hero).hero.health, { health: 100 }),
  lone_wolf: (it) => {
    it.raises(dealt());
    it.leaves(dealt("f.@a", friend({ duty: { kind: "following", post: null } })));
  },
  in_the_thick: (it) => {
    it.lowers(taken("b@a", { b: dummy() }));
    it.leaves(taken());
  },
  fresh_start: (it) => it.raises((hero) => descend(hero).has("@", "hasted")),
  cruelty: (it) => {
    it.raises(dealt("@a", under("poisoned")));
    it.leaves(dealt());
  },
  spell_guard: (it) =>
    it.lowers((hero) => play("@a", { a: bruiser() }, hero).cast("firebolt", "a").damageTo("@")),
  first_blood: (it) => {
    it.raises(dealt(), { health: 900 });
    it.leaves(dealt(), { health: 899 });
  },
  heavy_hands: (it) =>
    it.raises((hero) => play("@a.....", {}, hero).cast("shield_bash", "a").stepsTo("a")),
  bone_breaker: (it) =>
    it.raises((hero) => play("@a", {}, hero).cast("shield_bash", "a").has("a", "weakened")),
  momentum: (it) => it.raises((hero) => afterKill(hero).has("@", "empowered")),
  shield_spikes: (it) => it.raises((hero) => afterStruck(hero).damageTo("a")),
  fletcher: (it) =>
    it.raises(
      (hero) => play("@..a", { a: dummy({ health: 1 }) }, hero).attack("a").state.sheet.ammo,
      BOW,
    ),
  barbed_heads: (it) => it.raises((hero) => afterHit(hero, "@....a").has("a", "poisoned"), BOW),
  trapper: (it) => {
    it.raises(dealt("@a", under("webbed")));
    it.leaves(dealt());
  },
  boot_heel: (it) => it.raises((hero) => afterHit(hero).stepsTo("a")),
  wide_blasts: (it) =>
    it.raises((hero) => play("@...a.b", {}, hero).cast("fireball", "a").damageTo("b")),
  thrift: (it) => it.raises(manaLeft),
  pyre: (it) =>
    it.raises((hero) =>
      play("@..ab", { a: dummy({ health: 1 }) }, hero)
        .cast("smite", "a")
        .damageTo("b"),
    ),
  frost_skin: (it) => it.raises((hero) => afterStruck(hero).has("a", "slowed")),
  congregation: (it) => it.raises(followers),
  sanctuary: (it) =>
    it.raises((hero) =>
      play("@f", friend({ health: 1 }), hero)
        .cast("mend", "f")
        .has("f", "shielded"),
    ),
  zeal: (it) =>
    it.raises((hero) =>
      play("@.fa", { f: ally("sellsword") }, hero)
        .wait(2)
        .damageTo("a"),
    ),
  shoulder_to_shoulder: (it) => {
    it.lowers(taken("f@a", friend()));
    it.leaves(taken("f..@a", friend()));
  },
  vanishing_act: (it) =>
    it.raises((hero) =>
      play("@a", unaware({ health: 1 }), hero)
        .attack("a")
        .has("@", "hidden"),
    ),
  envenom: (it) => it.raises((hero) => afterHit(hero).has("a", "poisoned")),
  long_con: (it) =>
    it.raises((hero) => play("@", {}, hero).cast("vanish").hero.conditions[0].turns),
  sap: (it) => {
    it.raises((hero) => play("@a", unaware(), hero).attack("a").has("a", "stunned"));
    it.leaves((hero) => afterHit(hero).has("a", "stunned"));
  },
};

describe("talents", () => {
  test("every talent has a test", () => {
    expect(Object.keys(TALENTS).sort()).toEqual([...content.talents.keys()].sort());
  });
  test.each(Object.keys(TALENTS))("%s", (id) => TALENTS[id](comparer({ talents: [id] })));
});

describe("class traits", () => {
  const of = (heroClass) => comparer({ heroClass });

  test("the Fighter is tough, and stuns what they slam into a wall", () => {
    of("fighter").lowers(taken());
    of("fighter").raises((hero) =>
      stage(corridor("@a"), { a: dummy() }, hero).cast("shield_bash", "a").got("a", "stunned"),
    );
  });

  test("the Ranger shoots harder from afar and carries more", () => {
    of("ranger").raises(dealt("@....a"), BOW);
    of("ranger").leaves(dealt("@.a"), BOW);
    of("ranger").raises(figure("maxAmmo"));
  });

  test("the Wizard gains mana from a spell's kill", () => {
    of("wizard").raises(
      (hero) =>
        play("@.a", { a: dummy({ health: 1 }) }, hero).cast("firebolt", "a").state.sheet.mana,
      { mana: 50 },
    );
  });

  test("the Cleric keeps more spirits", () => of("cleric").raises(followers));

  test("the Rogue is noticed late and stabs the unaware", () => {
    of("rogue").raises(sneaked, { worn: ["leather_jerkin"] });
    of("rogue").raises(dealt("@a", unaware()));
    of("rogue").raises(
      dealt("@a", {
        a: dummy({ mind: { kind: "hunting", quarry: 99, lastSeen: { x: 1, y: 1 } } }),
      }),
    );
    of("rogue").leaves(dealt());
  });

  test.each([...content.classes.keys()])("a %s starts at 1000 health and level 1", (heroClass) => {
    expect(stage(room("@"), {}, { heroClass }).view().hero).toMatchObject({
      health: 1000,
      level: 1,
    });
  });
});
