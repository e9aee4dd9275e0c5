import { describe, expect, test } from "vitest";
import { FOLLOWING } from "../../src/engine";
import {
  ARENA,
  ally,
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  prop,
  room,
  stage,
  trap,
} from "../engine/stage";
import {
  afterHalving,
  afterHit,
  afterKill,
  afterStruck,
  comparer,
  dealt,
  distracted,
  figure,
  followers,
  frail,
  halfway,
  manaLeft,
  play,
  sneaked,
  taken,
  unaware,
  under,
  waitFor,
} from "./measures";

const BOW = { worn: ["short_bow"] };
const friend = (details = {}) => ({ f: ally("sellsword", { ...INERT, ...details }) });
const DAGGER = { worn: ["dagger"] };
const follower = (details = {}) => ally("sellsword", { duty: FOLLOWING, ...details });

function descend(hero) {
  return play("@>", {}, hero).move("east").send({ type: "enter", layout: ARENA });
}

const TALENTS = {
  back_to_the_wall: (it) => {
    it.lowers(taken("@a"));
    it.leaves(taken(".@a"));
  },
  last_stand: (it) => {
    it.raises((hero) => afterHalving(hero).has("@", "hasted"));
    it.leaves((hero) => afterStruck(hero).has("@", "hasted"), { health: 400 });
  },
  executioner: (it) => {
    it.raises(dealt("@a", { a: halfway() }));
    it.leaves(dealt());
    it.leaves(dealt("@a", { a: dummy({ health: 400 }) }));
  },
  giant_slayer: (it) => {
    it.raises(dealt("@a", { a: dummy({ rank: 2 }) }));
    it.leaves(dealt());
  },
  bloodthirst: (it) => it.raises((hero) => afterKill(hero).hero.health, { health: 500 }),
  soul_siphon: (it) => it.raises((hero) => afterKill(hero).state.sheet.mana, { mana: 0 }),
  iron_stomach: (it) => {
    it.raises((hero) => play("@", {}, hero).use("mana_potion").has("@", "shielded"), { mana: 0 });
    it.lowers((hero) => play("@", {}, hero).use("mana_potion").state.clock, { mana: 0 });
  },
  grenadier: (it) => {
    it.lowers((hero) => play("@..a", {}, hero).throw("throwing_knife", "a").state.clock);
    it.raises((hero) => descend(hero).state.sheet.pack.length);
  },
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
    it.raises((hero) => afterKill(hero).has("@", "hasted"));
    it.leaves((hero) =>
      play("f.@a", { ...friend(), a: frail() }, hero)
        .attack("a")
        .has("@", "hasted"),
    );
  },
  in_the_thick: (it) => {
    it.raises((hero) => play("b@a", {}, hero).attack("a").damageTo("b"));
    it.leaves(dealt());
  },
  fresh_start: (it) => it.raises((hero) => descend(hero).has("@", "hasted")),
  cruelty: (it) =>
    it.raises((hero) =>
      play("@a.b", { a: under("poisoned", { health: 1 }, 9) }, hero)
        .attack("a")
        .damageTo("b"),
    ),
  spell_guard: (it) =>
    it.lowers((hero) => play("@a", { a: bruiser() }, hero).cast("firebolt", "a").damageTo("@")),
  first_blood: (it) => {
    it.raises((hero) => afterHit(hero).has("a", "slowed"));
    it.leaves((hero) =>
      play("@a", { a: dummy({ health: 999 }) }, hero)
        .attack("a")
        .has("a", "slowed"),
    );
  },
  running_start: (it) => {
    it.raises((hero) => play("@.a", {}, hero).move("east").damageTo("a"));
    it.leaves((hero) => play("@.a", {}, hero).move("east").damageTo("a"), BOW);
  },
  haggler: (it) =>
    it.lowers(
      (hero) =>
        play("@s", { s: prop("stall", "hand") }, hero).view().props[0].service.wares[0].price,
    ),
  shockwave: (it) =>
    it.raises((hero) => play("@ab", {}, hero).cast("shield_bash", "a").damageTo("b")),
  grudge: (it) => {
    it.raises((hero) => afterStruck(hero).state.sheet.mana, { mana: 0 });
    it.lowers((hero) => waitFor(play("@a", { a: bruiser() }, hero).cast("riposte"), "riposte"));
  },
  unbowed: (it) => it.raises((hero) => afterHalving(hero).has("@", "parrying")),
  second_wind: (it) => {
    it.raises((hero) => play("@a", {}, hero).cast("riposte").attack("a").hero.health, {
      health: 500,
    });
    it.leaves((hero) => afterHit(hero).hero.health, { health: 500 });
  },
  tripwire: (it) =>
    it.raises((hero) => play("@..ab", {}, hero).cast("snare", "a").has("b", "webbed")),
  fresh_bait: (it) => {
    const traps = (a) => (hero) => play("@a", { a }, hero).attack("a").view().traps.length;
    it.raises(traps(under("webbed", { health: 1 })));
    it.leaves(traps(frail()));
  },
  pack_hunter: (it) => {
    it.raises(dealt("@...a", { a: distracted() }), BOW);
    it.leaves(dealt("@...a"), BOW);
  },
  clean_kill: (it) =>
    it.lowers(
      (hero) =>
        waitFor(play("@....a", { a: frail() }, hero).cast("riposte").attack("a"), "riposte"),
      BOW,
    ),
  kindling: (it) =>
    it.raises((hero) => play("@..a", {}, hero).cast("lightning", "a").has("a", "burning")),
  fire_walker: (it) => {
    it.lowers((hero) =>
      play("@t", { t: trap("fire_trap") }, hero)
        .move("east")
        .damageTo("@"),
    );
    it.raises((hero) => afterStruck(hero).has("a", "burning"));
  },
  shatter: (it) => {
    const bolt = (a) => (hero) => play("@..a", { a }, hero).cast("lightning", "a").damageTo("a");
    it.raises(bolt(under("slowed")));
    it.leaves(bolt(dummy()));
  },
  undertow: (it) => {
    const holds = (terrain) => (hero) =>
      play("@..a", { a: { ...dummy(), terrain } }, hero)
        .cast("lightning", "a")
        .got("a", "webbed");
    it.raises(holds("water"));
    it.leaves(holds("floor"));
  },
  radiance: (it) =>
    it.raises((hero) => play("@a", {}, hero).cast("mend").damageTo("a"), { health: 500 }),
  hallowed_arms: (it) =>
    it.raises((hero) => play("b@.a", {}, hero).cast("smite", "a").damageTo("b")),
  retribution: (it) =>
    it.raises((hero) =>
      play("@....a", { a: foe("goblin_archer") }, hero)
        .wait()
        .damageTo("a"),
    ),
  martyrdom: (it) =>
    it.raises((hero) =>
      play("@..fa", { f: follower({ health: 1, ...INERT }), a: bruiser() }, hero)
        .wait()
        .damageTo("a"),
    ),
  cold_blood: (it) =>
    it.raises((hero) => play("@a", { a: unaware() }, hero).attack("a").state.sheet.mana, {
      ...DAGGER,
      mana: 0,
    }),
  knife_work: (it) => {
    it.raises(dealt("@a", { a: under("stunned") }));
    it.leaves(dealt());
  },
  miasma: (it) =>
    it.raises((hero) =>
      play("@ab", { a: under("poisoned", { health: 1 }) }, hero)
        .attack("a")
        .damageTo("b"),
    ),
  wasting: (it) =>
    it.raises((hero) =>
      play("@a", { a: under("poisoned") }, hero)
        .attack("a")
        .has("a", "weakened"),
    ),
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
  trapper: (it) =>
    it.raises((hero) => play("@..a", {}, hero).cast("snare", "a").has("a", "vulnerable")),
  boot_heel: (it) => it.raises((hero) => afterHit(hero).stepsTo("a")),
  wide_blasts: (it) =>
    it.raises((hero) => play("@...a.b", {}, hero).cast("fireball", "a").damageTo("b")),
  thrift: (it) => {
    it.raises(manaLeft, { on: "water" });
    it.leaves(manaLeft);
  },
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
      play("@fa", { f: follower(), a: frail() }, hero).wait().has("f", "empowered"),
    ),
  shoulder_to_shoulder: (it) => {
    const cure = (row) => (hero) =>
      play(row, friend({ health: 1 }), hero)
        .attack("a")
        .healingOf("f");
    it.raises(cure("f@a"));
    it.leaves(cure("f..@a"));
  },
  vanishing_act: (it) =>
    it.raises((hero) =>
      play("@a", { a: unaware({ health: 1 }) }, hero)
        .attack("a")
        .clouds("smoke"),
    ),
  envenom: (it) => it.raises((hero) => afterHit(hero).has("a", "poisoned")),
  long_con: (it) => {
    it.raises((hero) => play("@..a", {}, hero).cast("venom_dart", "a").wait(12).damageTo("a"));
    it.leaves((hero) => play("@", {}, hero).cast("vanish").hero.conditions[0].turns);
  },
  sap: (it) => {
    it.raises((hero) => play("@a", { a: unaware() }, hero).attack("a").has("a", "stunned"), DAGGER);
    it.leaves((hero) => afterHit(hero).has("a", "stunned"), DAGGER);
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

  test("the Ranger's shot at a held foe costs no arrow", () => {
    const spent = (a) => {
      const scene = play("@..a", { a }, { heroClass: "ranger", ...BOW });
      return scene.state.sheet.ammo - scene.attack("a").state.sheet.ammo;
    };
    expect([spent(dummy()), spent(under("webbed"))]).toEqual([1, 0]);
  });

  test("the Wizard is poor with an axe", () => of("wizard").lowers(dealt()));

  test("the Fighter gains mana from a slam, and the Cleric from an ally's kill", () => {
    of("fighter").raises((hero) => play("@a", {}, hero).cast("shield_bash", "a").state.sheet.mana, {
      mana: 20,
    });
    of("cleric").raises(
      (hero) => play("@fa", { f: follower(), a: frail() }, hero).wait().state.sheet.mana,
      { mana: 20 },
    );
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
    of("rogue").raises(dealt("@a", { a: unaware() }), DAGGER);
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
