import { describe, expect, test } from "vitest";
import { ally, bruiser, corridor, dummy, foe, INERT, prop, room, spot, stage } from "./stage";

/** Everything with an owner that hurts. `far` is a distance just out of its range. */
const SOURCES = {
  "a melee blow": { far: 2, command: (target) => ({ type: "attack", target }) },
  "a shot": { far: 11, worn: ["short_bow"], command: (target) => ({ type: "attack", target }) },
  "a spell": { far: 8, command: (target) => ({ type: "cast", spell: "smite", target }) },
  "a spell's blast": { far: 9, command: (target) => ({ type: "cast", spell: "fireball", target }) },
  "a scroll": { far: 8, item: "scroll_of_flame", type: "use", means: "spell" },
  "a scroll's flames": { far: 8, item: "scroll_of_flame", type: "use", means: "fire" },
  "a thrown knife": { far: 8, item: "throwing_knife" },
  "a fire potion": { far: 9, item: "oil_potion", means: "thrown" },
  "burning over time": { far: 9, item: "oil_potion", means: "burning", sparesProps: true },
  "a gas cloud": { far: 9, item: "rancid_gas_potion", means: "gas", sparesProps: true },
  "poison over time": {
    far: 2,
    talents: ["envenom"],
    means: "poison",
    sparesProps: true,
    command: (target) => ({ type: "attack", target }),
  },
  "a collision": {
    far: 2,
    means: "collision",
    sparesProps: true,
    command: (target) => ({ type: "cast", spell: "shield_bash", target }),
  },
};

describe.each(Object.entries(SOURCES))("%s", (_, source) => {
  /** The first damage that the source does to `t`, or to the hero if `t` is not given. */
  function damage(thing, { level = 10, distance = 1 } = {}) {
    const row = `@${".".repeat(distance - 1)}t`;
    const scene = stage(corridor(row), { t: thing ?? spot() }, { ...source, level });
    const name = thing ? "t" : "@";
    const target = scene.at(name);
    if (source.item) scene.give(source.item);
    scene.refusal(
      source.command?.(target) ?? { type: source.type ?? "throw", item: source.item, target },
    );
    const hit = scene.events.find(
      ({ type, who, means }) =>
        type === "damaged" &&
        who.id === scene.get(name).id &&
        (!source.means || means.kind === source.means),
    );
    return hit?.amount ?? 0;
  }
  const atLevel = (rank) => damage(dummy({ rank }));

  test("spares its owner and an ally", () => {
    expect(atLevel(10)).toBeGreaterThan(0);
    expect([damage(null), damage(ally("sellsword", INERT))]).toEqual([0, 0]);
  });

  test("follows the level gap at 5, not at 4", () => {
    const even = atLevel(10);
    const against = (level, rank) => damage(dummy({ rank }), { level });
    expect([atLevel(6), atLevel(5)]).toEqual([even, Math.floor(even * 1.5)]);
    expect([against(1, 5), against(1, 6)]).toEqual([against(1, 1), Math.floor(against(1, 1) / 2)]);
  });

  test(source.sparesProps ? "does nothing to stone" : "hurts a prop, with no level gap", () => {
    const thing = prop(source.means === "fire" ? "tree" : "rubble");
    const onWood = source.means === "fire" ? 4 : 1;
    expect(damage(thing)).toBe(source.sparesProps ? 0 : atLevel(10) * onWood);
  });

  test("does nothing out of range", () => {
    expect(damage(dummy({ rank: 10 }), { distance: source.far })).toBe(0);
    expect(damage(dummy({ rank: 10 }), { distance: source.far - 1 })).toBeGreaterThan(0);
  });
});

describe("what monsters make", () => {
  test("a blast spares its maker and its maker's kin, and hurts the hero's ally", () => {
    const legend = { m: foe("banshee"), k: dummy(), f: ally("sellsword", INERT) };
    const scene = stage(room("f@mk"), legend).wait(3);
    expect([..."f@mk"].map((name) => scene.damageTo(name) > 0)).toEqual([true, true, false, false]);
  });

  test("a cloud keeps its dead maker's level and allies", () => {
    const gassed = (level) =>
      stage(room("@mk"), { m: foe("bloat", { health: 1 }), k: dummy() }, { level }).attack("m");
    expect(gassed(6).damageTo("@")).toBe(Math.floor(gassed(1).damageTo("@") / 2));
    expect(gassed(1).damageTo("k")).toBe(0);
  });

  test("a cloud asks at each tick who is an ally now", () => {
    const scene = stage(room("@.k"), { k: foe("knight", INERT) }, { factions: ["wardens"] }).throw(
      "rancid_gas_potion",
      "k",
    );
    expect(scene.damageTo("k")).toBe(0);
    expect(scene.send({ type: "leave", faction: "wardens" }).damageTo("k")).toBeGreaterThan(0);
  });

  test("an elite takes half and deals half again", () => {
    const duel = (elite) => stage(room("@m"), { m: bruiser({ elite }) }).attack("m");
    expect(duel(true).damageTo("m")).toBe(Math.floor(duel(false).damageTo("m") / 2));
    expect(duel(true).damageTo("@")).toBe(Math.floor(duel(false).damageTo("@") * 1.5));
  });
});

describe("fairness", () => {
  test("no unannounced hit on the hero reaches 300", () => {
    expect(
      stage(room("@m"), { m: bruiser({ rank: 19 }) })
        .wait()
        .damageTo("@"),
    ).toBe(299);
  });

  test("a heavy hit is announced only when there is a way out", () => {
    const ogre = { m: foe("ogre", { rank: 9 }) };
    expect(stage(corridor("@m"), ogre).wait(2).count("announced")).toBe(0);
    expect(stage(corridor(".@m"), ogre).wait(2).damageTo("@")).toBeGreaterThan(300);
  });

  test("a shove breaks an announced attack off", () => {
    const scene = stage(room("@m..."), { m: foe("ogre") })
      .wait()
      .cast("shield_bash", "m");
    expect([scene.count("interrupted"), scene.view().threats]).toEqual([1, []]);
  });

  test("the view's damage both ways is what is then dealt", () => {
    const scene = stage(
      room("@m"),
      { m: bruiser({ rank: 4 }) },
      { level: 9, worn: ["chain_mail"] },
    );
    const { damageFromHero, damageToHero } = scene.seen("m");
    scene.attack("m");
    expect([scene.damageTo("m"), scene.damageTo("@")]).toEqual([damageFromHero, damageToHero]);
  });
});

describe("a boss", () => {
  const lair = (hero, details) => stage(room(">.@m"), { m: foe("old_tallow", details) }, hero);

  test("is guarded until the hero dodges", () => {
    const scene = lair().wait();
    const guarded = scene.seen("m");
    const exposed = scene.move("north").seen("m");
    expect([guarded.guarded, exposed.guarded]).toEqual([true, false]);
    expect(exposed.damageFromHero).toBeGreaterThan(4 * guarded.damageFromHero);
    expect(lair().wait(2).seen("m").guarded).toBe(true);
  });

  test("announces nothing while it is exposed", () => {
    const scene = lair().wait().move("north");
    scene.get("m").phase = 1;
    expect(scene.wait(2).count("announced")).toBe(1);
    expect(scene.wait(2).count("announced")).toBe(2);
  });

  test("has phases, which cut no blow short", () => {
    const scene = lair({ level: 15, worn: ["greatsword"] }, { health: 670, ...INERT }).attack("m");
    expect(scene.get("m").health).toBeLessThan(666);
    expect([scene.count("phaseBegan"), scene.monsters("rat").length]).toEqual([1, 2]);
  });

  test("cannot be charmed, and seals the stairs while it lives", () => {
    const scene = lair({}, { health: 1, phase: 2, ...INERT }).cast("convert", "m");
    expect(scene.seen("m").side).toBe("foe");
    expect(scene.view().stairsDown.refusal.reason).toBe("sealed");
    expect(scene.attack("m").view().stairsDown.refusal).toBeNull();
  });
});
