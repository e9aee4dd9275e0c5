import { describe, expect, test } from "vitest";
import { PROPS } from "../../src/content/places/props";
import { testEach } from "../engine/covering";
import {
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  prop,
  room,
  sleeper,
  spot,
  stage,
  trap,
} from "../engine/stage";

describe("traps", () => {
  /** Shoves the monster `a` onto the trap; `b` stands just past it. */
  const shoved = (id) =>
    stage(room("@a.tb...............s"), {
      a: dummy(),
      b: dummy(),
      t: trap(id),
      s: sleeper("ogre"),
    }).cast("shield_bash", "a");
  const byTrap = (scene) =>
    scene.events.filter(({ means }) => means?.kind === "trap").map(({ who }) => who.id);

  testEach(content.traps.keys(), {
    spike_trap: [
      "wounds whoever is on it",
      () => {
        const scene = shoved("spike_trap");
        expect(byTrap(scene)).toEqual([scene.get("a").id]);
      },
    ],
    net_trap: ["holds those near", () => expect(shoved("net_trap").has("b", "webbed")).toBe(true)],
    alarm_trap: [
      "wakes the far end of the level",
      () => {
        expect([
          shoved("alarm_trap").get("s").mind.kind,
          shoved("spike_trap").get("s").mind.kind,
        ]).toEqual(["searching", "asleep"]);
      },
    ],
    gas_trap: [
      "fills the room",
      () => expect(shoved("gas_trap").wait(2).cloudOn("@")).toBe("poison"),
    ],
    fire_trap: ["leaves flames", () => expect(shoved("fire_trap").cloudOn("b")).toBe("flame")],
    warp_trap: [
      "sends its victim far away",
      () => expect(shoved("warp_trap").stepsTo("a")).toBeGreaterThan(12),
    ],
    flood_trap: [
      "floods and slows",
      () => {
        const scene = shoved("flood_trap");
        expect([scene.has("b", "slowed"), scene.tiles("water")]).toEqual([true, 21]);
      },
    ],
    madcap_trap: [
      "maddens monsters",
      () => expect(shoved("madcap_trap").has("b", "maddened")).toBe(true),
    ],
    blast_trap: ["blows those near away", () => expect(shoved("blast_trap").stepsTo("b")).toBe(6)],
    snare: [
      "wounds and holds",
      () => {
        const scene = shoved("snare");
        expect([byTrap(scene).length, scene.has("a", "webbed")]).toEqual([1, true]);
      },
    ],
  });

  test("a trap shows at two tiles, hurts a hero who walks on, and works once", () => {
    const scene = stage(corridor("@..t."), { t: trap("spike_trap") });
    expect(scene.view().traps).toEqual([]);
    expect(scene.move("east").view().traps).toHaveLength(1);
    expect(scene.move("east", "east", "east", "west").count("trapSprung")).toBe(1);
    expect(scene.damageTo("@")).toBeGreaterThan(0);
  });

  test("anything thrown springs one, and can be picked up again", () => {
    const scene = stage(room("@...tb"), { t: trap("net_trap"), b: dummy() }).throw("dagger", "t");
    expect([scene.has("b", "webbed"), scene.view().items.length]).toEqual([true, 1]);
  });

  test("a monster in a chase can be lured onto one, but a wanderer keeps off", () => {
    const sprung = (monster) =>
      stage(corridor("@..........t.a"), { t: trap("spike_trap"), a: monster }).wait(30).state.level
        .traps.length === 0;
    expect(sprung(bruiser({ duty: { kind: "tracking" } }))).toBe(true);
    expect(sprung(bruiser({ mind: { kind: "wandering", from: null } }))).toBe(false);
  });
});

describe("props", () => {
  function broken(id) {
    const scene = stage(room("@...pb.."), { p: prop(id), b: dummy() }, { worn: ["short_bow"] });
    scene.get("p").health = 1;
    return scene.attack("p");
  }
  const behind = (id) =>
    stage(corridor("@.p.b"), { p: prop(id), b: dummy() }, { worn: ["short_bow"] });
  const shotPast = (id) => behind(id).refusal({ type: "attack", target: { x: 5, y: 1 } });
  const beside = (id, hero) => stage(room("@p"), { p: prop(id, "wardens") }, hero);

  /** The props of fronts, camps, puzzles and lairs have their scenes with those. */
  const ids = PROPS.map(({ id }) => id);

  testEach(ids, {
    tree: [
      "has 2000 health and blocks sight, until fire fells it",
      () => {
        const scene = behind("tree");
        expect([scene.get("p").health, scene.view().creatures.length]).toEqual([2000, 0]);
        expect(scene.cast("firebolt", "p").wait(20).view().creatures).toHaveLength(1);
      },
    ],
    barricade: [
      "stops shots but not eyes, and can be broken by bumping",
      () => {
        expect(shotPast("barricade")).toBe("noLineOfFire");
        expect(beside("barricade").move("east", "east", "east", "east").hero.x).toBe(2);
      },
    ],
    oil_barrel: ["spills oil", () => expect(broken("oil_barrel").tiles("oil")).toBe(13)],
    powder_keg: [
      "explodes, and sets off the next",
      () => {
        expect(broken("powder_keg").damageTo("b")).toBeGreaterThan(100);
        const chain = stage(room("@...p.q.b"), {
          p: prop("powder_keg"),
          q: prop("powder_keg"),
          b: dummy(),
        });
        expect(chain.cast("smite", "p").damageTo("b")).toBeGreaterThan(100);
      },
    ],
    urn: [
      "hides loot, and shots pass over it",
      () => {
        expect([broken("urn").view().items.length, shotPast("urn")]).toEqual([1, null]);
      },
    ],
    chest: ["holds loot", () => expect(broken("chest").view().items).toHaveLength(1)],
    cage: [
      "frees a captive who follows",
      () => {
        expect(broken("cage").state.level.monsters.filter(({ name }) => name)).toMatchObject([
          { duty: { kind: "following", post: null }, name: expect.any(String) },
        ]);
      },
    ],
    brazier: ["tips out fire", () => expect(broken("brazier").cloudOn("b")).toBe("flame")],
    puffball: [
      "lets out spores that are nobody's",
      () => expect(broken("puffball").damageTo("b")).toBeGreaterThan(0),
    ],
    water_butt: ["floods the floor", () => expect(broken("water_butt").tiles("water")).toBe(21)],
    sarcophagus: [
      "gives up goods and a skeleton",
      () => {
        const scene = broken("sarcophagus");
        expect([scene.view().items.length, scene.monsters("skeleton").length]).toEqual([1, 1]);
      },
    ],
    rubble: ["is cover", () => expect(shotPast("rubble")).toBe("noLineOfFire")],
    ice: [
      "is cover, and leaves water",
      () => expect([shotPast("ice"), broken("ice").tiles("water")]).toEqual(["noLineOfFire", 1]),
    ],
    banner: [
      "states its terms, and is never attacked by a bump",
      () => {
        const scene = beside("banner");
        expect(scene.view().props[0].service).toMatchObject({
          kind: "banner",
          faction: { id: "wardens" },
          refusal: null,
        });
        expect(scene.refusal({ type: "move", direction: "east" })).toBe("blocked");
      },
    ],
    stall: [
      "sells for gold, cheaper to members",
      () => {
        const firstWare = (scene) => scene.view().props[0].service.wares[0];
        const scene = beside("stall", { gold: 60 });
        const { kind, price } = firstWare(scene);
        scene.send({ type: "buy", item: kind.id, target: scene.at("p") });
        expect(scene.state.sheet).toMatchObject({ gold: 60 - price, pack: [{ item: kind.id }] });
        expect(
          scene.refusal({ type: "buy", item: firstWare(scene).kind.id, target: scene.at("p") }),
        ).toBe("noGold");
        expect(firstWare(beside("stall", { factions: ["wardens"] })).price).toBeLessThan(price);
      },
    ],
    shrine: [
      "heals for gold, until it is spent",
      () => {
        const scene = beside("shrine", { gold: 999, health: 1 });
        const pray = () => scene.refusal({ type: "pray", target: scene.at("p") });
        expect([pray(), pray(), pray(), scene.hero.health]).toEqual([
          null,
          null,
          "shrineSpent",
          601,
        ]);
      },
    ],
  });
});

describe("terrain", () => {
  const lit = (map, legend = {}) =>
    stage(map, { x: spot("oil"), ...legend }).throw("oil_potion", "x");

  test.each([
    ["grass", '"'],
    ["web", "%"],
    ["oil", ","],
  ])("fire runs through %s, and dies out", (terrain, glyph) => {
    const scene = lit(room(`@..x${glyph.repeat(4)}`)).wait(25);
    expect([scene.tiles(terrain), scene.tiles("ash"), scene.clouds("flame")]).toEqual([0, 5, 0]);
  });

  test("fire runs through a camp's carpet", () => {
    const legend = { a: spot("carpet"), b: spot("carpet"), c: spot("carpet") };
    const scene = lit(room("@..xabc"), legend).wait(25);
    expect([scene.tiles("carpet"), scene.tiles("ash")]).toEqual([0, 4]);
  });

  test("fire that has caught belongs to nobody, and burns whoever lit it", () => {
    const scene = stage(corridor("@,,,x"), { x: spot("oil") }, { on: "oil" })
      .throw("oil_potion", "x")
      .wait(5);
    expect(scene.damageTo("@")).toBeGreaterThan(0);
  });

  test("water stops fire, and puts out whoever steps in", () => {
    expect(lit(corridor("@..x,,~,,")).wait(12).tiles("oil")).toBe(2);
    const scene = stage(room("~@....a"), { a: foe("acolyte") }).wait();
    expect([scene.has("@", "burning"), scene.move("west").has("@", "burning")]).toEqual([
      true,
      false,
    ]);
  });

  test("a flood drowns flames", () => {
    expect(lit(room("@.x")).cast("frost_ring").clouds("flame")).toBe(0);
  });

  test("a burning creature lights the grass that it stands in", () => {
    expect(
      stage(room('"@....a'), { a: foe("acolyte") })
        .wait()
        .move("west")
        .tiles("ash"),
    ).toBe(1);
  });

  test("gas fills a room, is held by a closed door, and fades", () => {
    const scene = stage(corridor("@..x+b"), { x: spot(), b: dummy() })
      .throw("choking_gas_potion", "x")
      .wait(3);
    expect([scene.cloudOn("@"), scene.cloudOn("b"), scene.get("b").health]).toEqual([
      "poison",
      undefined,
      1000,
    ]);
    expect(scene.wait(10).clouds("poison")).toBe(0);
  });

  test("a web holds for a few turns, and is torn", () => {
    const scene = stage(corridor("@%.")).move("east", "east");
    expect([scene.hero.x, scene.count("struggled"), scene.tiles("web")]).toEqual([2, 1, 0]);
    expect(scene.move("east", "east").hero.x).toBe(3);
  });

  test("grass hides the hero from a guard", () => {
    const noticed = (on) =>
      stage(room("@......a"), { a: bruiser({ mind: { kind: "guarding" } }) }, { on })
        .wait()
        .count("noticed");
    expect([noticed("floor"), noticed("grass")]).toEqual([1, 0]);
  });

  test("a door blocks sight, opens to a step and shuts again", () => {
    const scene = stage(corridor("@+..a"), { a: dummy() });
    const inView = () => scene.view().creatures.length;
    expect([inView(), scene.move("east") && inView(), scene.move("west") && inView()]).toEqual([
      0, 1, 0,
    ]);
  });

  test("monsters go round fire that would hurt them", () => {
    const scene = stage(room("@..x...a"), { x: spot("oil"), a: bruiser() })
      .throw("oil_potion", "x")
      .wait(8);
    expect([scene.damageTo("a"), scene.stepsTo("a")]).toEqual([0, 1]);
  });
});
