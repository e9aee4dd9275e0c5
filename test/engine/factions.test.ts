import { describe, expect, test } from "vitest";
import { comparer, dealt, healed, sneaked, taken } from "../content/measures";
import {
  ARENA,
  ally,
  corridor,
  dummy,
  foe,
  INERT,
  idle,
  item,
  member,
  prop,
  room,
  stage,
  trap,
} from "./stage";

const join = (scene, name) => scene.refusal({ type: "join", target: scene.at(name) });
const WARDEN = { factions: ["wardens"] };

describe("joining and leaving", () => {
  const banners = () =>
    stage("##### #.w.# #c@h# #...# #####", {
      w: prop("banner", "wardens"),
      c: prop("banner", "cult"),
      h: prop("banner", "hand"),
    });

  test("the hero may belong to several, but no faction takes its rival's member", () => {
    const scene = banners();
    expect([..."wchw"].map((name) => join(scene, name))).toEqual([
      null,
      "rivalMember",
      null,
      "alreadyMember",
    ]);
    expect(["wardens", "hand", "cult", "coven"].map(scene.favour)).toEqual([0, 0, -2, -2]);
  });

  test("a former ally is a foe, and gives no experience", () => {
    const scene = stage(room("@k"), { k: idle("knight", { health: 1, worth: 40 }) }, WARDEN);
    expect(scene.refusal({ type: "attack", target: scene.at("k") })).toBe("ally");
    scene.send({ type: "leave", faction: "wardens" }).attack("k");
    expect([scene.count("died"), scene.state.sheet.experience]).toEqual([1, 0]);
  });
});

describe("each faction has a gain and a price", () => {
  const of = (faction) => comparer({ factions: [faction] });
  const gold = (hero) =>
    stage(room("@g"), { g: item("gold", 20) }, hero).move("east").state.sheet.gold;
  const treading = (id) => (hero) =>
    stage(room("@t"), { t: trap(id) }, hero)
      .move("east")
      .damageTo("@");
  const recovery = (hero) =>
    stage(room("@>"), {}, { ...hero, health: 1 })
      .move("east")
      .send({ type: "enter", layout: ARENA }).hero.health;

  test("the Wardens", () => {
    of("wardens").lowers(taken());
    of("wardens").lowers(sneaked);
    of("wardens").lowers(gold);
  });
  test("the Cult", () => {
    of("cult").lowers(treading("fire_trap"));
    of("cult").lowers(healed);
  });
  test("the Coven", () => {
    of("coven").lowers(treading("gas_trap"));
    of("coven").raises(recovery);
    of("coven").raises(taken());
  });
  test("the Hand", () => {
    of("hand").raises(gold);
    of("hand").raises(
      dealt("@a", {
        a: dummy({ mind: { kind: "hunting", quarry: 99, lastSeen: { x: 1, y: 1 } } }),
      }),
    );
    of("hand").lowers(recovery);
  });
});

describe("the war", () => {
  const rivals = { k: idle("knight"), z: idle("zealot") };

  test("rivals hold their posts until the hero sees them, and then fight", () => {
    const scene = stage(corridor("@+.........kz"), rivals, { worn: ["owl_charm"] }).wait(50);
    expect(scene.get("z").health).toBe(scene.get("z").maxHealth);
    scene.move("east", "east").wait(3);
    expect([scene.damageTo("z") > 0, scene.damageTo("k") > 0, scene.damageTo("@")]).toEqual([
      true,
      true,
      0,
    ]);
  });

  test("a foe can be led into its rivals", () => {
    const scene = stage(room("k..@......z"), { k: idle("knight"), z: foe("zealot") }, WARDEN).wait(
      8,
    );
    expect(scene.damageTo("z")).toBeGreaterThan(0);
  });

  test("factions that are not rivals leave each other alone", () => {
    const scene = stage(room("@........kt"), { k: idle("knight"), t: idle("thornling") }).wait(5);
    expect(scene.count("damaged")).toBe(0);
  });

  test("a camp leaves a stranger alone until one of it is hurt", () => {
    const camp = {
      k: member("knight", { group: 7 }),
      c: member("chaplain", { group: 7 }),
    };
    const scene = stage(room("@k.c"), camp).wait(5);
    expect([scene.seen("c").side, scene.damageTo("@")]).toEqual(["neutral", 0]);
    expect(scene.attack("k").seen("c").side).toBe("foe");
    expect(stage(room("@k.c"), camp, { favour: { wardens: -2 } }).seen("c").side).toBe("foe");
  });
});

describe("allies", () => {
  test("swap places when bumped, so they never block a corridor", () => {
    const scene = stage(corridor("@k."), { k: idle("knight", INERT) }, WARDEN).move("east");
    expect([scene.hero.x, scene.at("k").x, scene.damageTo("k")]).toEqual([2, 1, 0]);
  });

  test("of two factions, and summoned ones, never hurt each other", () => {
    const legend = { k: idle("knight"), b: idle("bombardier"), g: ally("guardian"), d: dummy() };
    const scene = stage(room("b.@..kdg"), legend, { factions: ["wardens", "hand"] }).wait(12);
    expect(scene.damageTo("d")).toBeGreaterThan(0);
    expect([..."kg@"].map(scene.damageTo)).toEqual([0, 0, 0]);
  });

  test("stay on their level when the hero takes the stairs", () => {
    const scene = stage(room("k..@....>"), { k: idle("knight") }, WARDEN);
    const { id } = scene.get("k");
    scene.move(...Array(5).fill("east")).send({ type: "enter", layout: ARENA });
    expect(scene.state.level.monsters.map((monster) => monster.id)).not.toContain(id);
  });

  test("5,000 turns beside a healer give only its store", () => {
    const scene = stage(
      room("@c"),
      { c: idle("chaplain") },
      { ...WARDEN, health: 100, mana: 0 },
    ).wait(5000);
    expect([scene.hero.health, scene.state.sheet.mana]).toEqual([100 + 3 * 70, 0]);
    expect(scene.seen("c").abilities[0].usesLeft).toBe(0);
  });

  test("a summoned creature shares a private faction with its master", () => {
    const scene = stage(room("@....n"), { n: foe("necromancer") }).wait();
    const [servant] = scene.monsters("skeleton");
    expect(servant.factions.filter((id) => id !== "wild")).toEqual(
      scene.get("n").factions.filter((id) => id !== "wild"),
    );
    expect([servant.factions.length, servant.worth]).toEqual([2, 0]);
  });
});
