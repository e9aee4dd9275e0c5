import { describe, expect, test } from "vitest";
import { FOLLOWING } from "../../src/engine";
import { ally, bruiser, content, corridor, dummy, foe, INERT, room, stage } from "../engine/stage";
import {
  afterHalving,
  afterHit,
  afterKill,
  comparer,
  dealt,
  distracted,
  figure,
  followers,
  frail,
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

const OGRE = { a: foe("ogre") };
const turnsTaken = (act) => (hero) => act(hero).state.turn;

const TALENTS = {
  spoiler: (it) => {
    const threats = (act) => (hero) =>
      act(play(".@a", { a: foe("ogre", { maxHealth: 1000 }) }, hero).wait()).damageTo("@");
    it.lowers(threats((scene) => scene.attack("a")));
    it.lowers(threats((scene) => scene.cast("lightning", "a")));
    it.leaves((hero) => afterHit(hero).has("a", "stunned"));
  },
  sidestep: (it) => {
    const dodge = (hero) => play(".@a", OGRE, hero).cast("riposte").move("west");
    it.lowers((hero) => waitFor(dodge(hero), "riposte"));
    it.raises((hero) => dodge(hero).state.sheet.mana);
  },
  first_blood: (it) => {
    it.raises((hero) => afterHit(hero).has("a", "webbed"));
    it.leaves((hero) =>
      play("@a", { a: dummy({ health: 999 }) }, hero)
        .attack("a")
        .has("a", "webbed"),
    );
  },
  war_cry: (it) =>
    it.raises((hero) =>
      play("f.@a", { ...friend(), a: frail() }, hero)
        .attack("a")
        .has("f", "empowered"),
    ),
  last_stand: (it) => {
    it.raises((hero) => afterHalving(hero).has("@", "hasted"));
    it.leaves((hero) => {
      const scene = afterHalving(hero);
      Object.assign(scene.hero, { health: 501, conditions: [] });
      return scene.wait(2).has("@", "hasted");
    });
  },
  quick_hands: (it) => {
    it.lowers(
      turnsTaken((hero) => play("@", {}, hero).use("mana_potion")),
      { mana: 0 },
    );
    it.lowers(turnsTaken((hero) => play("@..a", {}, hero).throw("throwing_knife", "a")));
  },
  soul_siphon: (it) => it.raises((hero) => afterHit(hero).state.sheet.mana, { mana: 0 }),
  momentum: (it) => {
    it.lowers(turnsTaken(afterKill));
    it.leaves(turnsTaken(afterHit));
  },
  running_start: (it) => {
    it.raises((hero) => play("@.a", {}, hero).move("east").damageTo("a"));
    it.leaves((hero) => play("@.a", {}, hero).move("east").damageTo("a"), BOW);
  },
  boot_heel: (it) => {
    it.raises((hero) => afterHit(hero).stepsTo("a"), BOW);
    it.raises(dealt("@a...."), BOW);
  },
  spell_guard: (it) =>
    it.raises((hero) => play("@a...", {}, hero).cast("firebolt", "a").stepsTo("a")),
  heavy_hands: (it) => it.raises((hero) => afterHit(hero).stepsTo("a")),
  shockwave: (it) =>
    it.raises((hero) => play("@ab", {}, hero).cast("shield_bash", "a").got("b", "stunned")),
  in_the_thick: (it) => {
    it.raises((hero) => play("b@a", {}, hero).attack("a").damageTo("b"));
    it.leaves(dealt());
  },
  unbowed: (it) => {
    it.lowers(taken("b@a", { b: bruiser() }));
    it.leaves(taken());
  },
  tripwire: (it) =>
    it.raises((hero) => play("@..ab", {}, hero).cast("snare", "a").has("b", "webbed")),
  fresh_bait: (it) => {
    it.raises((hero) => afterKill(hero).view().traps.length);
    it.raises((hero) => play("@..a", {}, hero).cast("snare", "a").state.sheet.mana);
  },
  pack_hunter: (it) => {
    it.raises(dealt("@...a", { a: distracted() }), BOW);
    it.leaves(dealt("@...a"), BOW);
  },
  clean_kill: (it) => {
    const wait = (row) => (hero) =>
      waitFor(play(row, { a: frail() }, hero).cast("riposte").attack("a"), "riposte");
    it.lowers(wait("@....a"), BOW);
    it.leaves(wait("@.a"), BOW);
  },
  kindling: (it) =>
    it.raises((hero) => play("@..a", {}, hero).cast("lightning", "a").has("a", "burning")),
  pyre: (it) => {
    const spread = (a) => (hero) =>
      play("@..ab", { a }, hero).cast("smite", "a").has("b", "burning");
    it.raises(spread(under("burning", { health: 1 })));
    it.leaves(spread(frail()));
  },
  undertow: (it) => {
    const holds = (terrain) => (hero) =>
      play("@..a", { a: { ...dummy(), terrain } }, hero)
        .cast("lightning", "a")
        .got("a", "webbed");
    it.raises(holds("water"));
    it.leaves(holds("floor"));
  },
  wellspring: (it) => {
    it.raises(manaLeft, { on: "water" });
    it.leaves(manaLeft);
  },
  radiance: (it) =>
    it.raises((hero) => play("@a", {}, hero).cast("mend").damageTo("a"), { health: 500 }),
  hallowed_arms: (it) =>
    it.raises((hero) => play("b@.a", {}, hero).cast("smite", "a").damageTo("b")),
  zeal: (it) =>
    it.raises((hero) => play("@fa", { f: follower(), a: frail() }, hero).wait().has("f", "hasted")),
  martyrdom: (it) =>
    it.raises((hero) =>
      play("@..fa", { f: follower({ health: 1, ...INERT }), a: bruiser() }, hero)
        .wait()
        .damageTo("a"),
    ),
  sap: (it) => {
    it.raises((hero) => play("@a", { a: unaware() }, hero).attack("a").has("a", "stunned"), DAGGER);
    it.leaves((hero) => afterHit(hero).has("a", "stunned"), DAGGER);
  },
  knife_work: (it) => {
    it.raises(dealt("@a", { a: under("stunned") }));
    it.leaves(dealt());
  },
  envenom: (it) => {
    it.raises((hero) => afterHit(hero).has("a", "poisoned"));
    it.raises((hero) => afterHit(hero).attack("a").has("a", "weakened"));
  },
  miasma: (it) =>
    it.raises((hero) =>
      play("@a.b", { a: under("poisoned", { health: 1 }) }, hero)
        .attack("a")
        .has("b", "poisoned"),
    ),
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
