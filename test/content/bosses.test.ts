import { describe, expect, test } from "vitest";
import { consequencesOf } from "../../src/log/captions/consequences";
import { lasting } from "../engine/skirmishes";
import { ally, content, foe, INERT, prop, room, spot, stage } from "../engine/stage";
import { BOW } from "./duels";
import { piece } from "./pieces";

test("a keg's blast passes any guard, and is not cut short by a phase", () => {
  const legend = { m: foe("old_tallow", { health: 700, ...INERT }), p: prop("powder_keg") };
  const scene = stage(room("@...pm"), legend, BOW).attack("p");
  expect([scene.get("m").health, scene.count("phaseBegan")]).toEqual([570, 1]);
});

test("nowhere in the kitchen is a hero pinned, with no step aside from the cleaver", () => {
  const { rows } = content.setPieces.get("kitchen");
  const isOpen = (x, y) => ".,B".includes(rows[y]?.[x] ?? ".");
  const isNook = (x, y) =>
    (!isOpen(x - 1, y) && !isOpen(x + 1, y)) || (!isOpen(x, y - 1) && !isOpen(x, y + 1));
  const tiles = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  expect(tiles.filter(([x, y]) => isOpen(x, y) && isNook(x, y))).toEqual([]);
});

test.each(["kitchen", "nursery", "throne"])(
  "the boss of the %s says what lowers its guard",
  (id) => {
    const scene = piece(id, [5, 7]);
    scene.waitUntil(() => scene.count("bossRoused") > 0);
    const { advice } = scene.wait(2).events.find(({ type }) => type === "bossRoused");
    expect([advice, scene.count("bossRoused")]).toEqual([scene.bossView().kind.guard.advice, 1]);
  },
);

describe("Mother Silk", () => {
  test("throws back whoever has her pinned when a phase begins", () => {
    const scene = stage(room("....@m.."), { m: foe("mother_silk", { ...INERT, health: 670 }) });
    expect(scene.attack("m").stepsTo("m")).toBe(3);
  });

  test("throws silk over those near her when a phase begins, and not over those far off", () => {
    const isStuck = (row) =>
      stage(room(row), { m: foe("mother_silk", { ...INERT, health: 670 }) })
        .cast("lightning", "m")
        .has("@", "webbed");
    expect(["@......m", "@.......m"].map(isStuck)).toEqual([true, false]);
  });

  test("bites the stuck three times as deep", () => {
    const bitten = (conditions) => {
      const scene = stage(room("@m"), { m: foe("mother_silk", { health: 800 }) });
      scene.hero.conditions = conditions;
      return scene.wait().damageTo("@");
    };
    expect(bitten([lasting("webbed")])).toBe(3 * bitten([]));
  });

  const isOpen = (scene) => scene.bossView()?.guarded === false;

  test("keeps to her web, where a dodge gains nothing", () => {
    const scene = piece("nursery", [6, 5]);
    scene.waitUntil(() => scene.view().threats.length > 0);
    scene.move("east");
    expect([scene.damageTo("@"), isOpen(scene)]).toEqual([0, false]);
    scene.wait(4);
    expect(isOpen(scene)).toBe(false);
  });

  test("is opened by fire, which hatches her eggs", () => {
    const scene = piece("nursery", [6, 3]);
    const forecast = scene.foresight().forecast({ type: "attack", target: scene.place(6, 2) });
    expect(consequencesOf(forecast).results[0]).toBe("Leaves Mother Silk unguarded.");
    scene.smash(6, 2);
    expect([isOpen(scene), scene.count("guardChanged")]).toEqual([true, 1]);
    scene.move("south");
    scene.waitUntil(() => !scene.propAt(6, 0));
    expect(scene.monsters("spiderling").length).toBeGreaterThan(1);
  });

  test("is opened by water, which does not", () => {
    const scene = piece("nursery", [6, 3]);
    scene.cast("frost_ring");
    expect([isOpen(scene), scene.monsters("spiderling")]).toEqual([true, []]);
  });

  test("comes off her web once her eggs are broken", () => {
    const scene = piece("nursery", [6, -1]);
    scene.smash(6, 0);
    scene.state.level.monsters = [scene.boss];
    scene.move("north", "north");
    scene.waitUntil(() => isOpen(scene));
    expect(scene.tiles("web")).toBeGreaterThan(19);
  });

  test("runs to another nest at each phase, unless none is left", () => {
    const hurt = (prepare) => {
      const scene = piece("nursery", [6, 3]);
      prepare(scene.state.level);
      scene.smash(6, 2);
      scene.boss.health = 667;
      scene.wait(2);
      return scene;
    };
    const burnFlanks = (level) => {
      level.props = level.props.filter(({ kind, y }) => kind !== "egg_sac" || y < 6);
    };
    expect([isOpen(hurt(() => {})), isOpen(hurt(burnFlanks))]).toEqual([false, true]);
  });

  test("without eggs, as in a fight from release 1, leaves her webs for the hero", () => {
    const legend = { m: { ...foe("mother_silk", { health: 300, phase: 2 }), terrain: "web" } };
    const scene = stage(room("@...%%m%"), legend);
    expect([scene.seen("m").guarded, scene.wait(3).seen("m").guarded]).toEqual([true, false]);
  });

  test("has a captive who fights once cut free", () => {
    const scene = piece("nursery", [2, 0]);
    scene.smash(2, 1);
    expect(scene.view().war.followers).toMatchObject([{ companion: expect.any(Object) }]);
  });
});

describe("King Anvil", () => {
  const king = (row, legend = {}, details = {}, hero = {}) =>
    stage(room(row), { m: foe("king_anvil", { rank: 10, ...details }), ...legend }, hero);
  const vat = prop("quenching_vat");

  test("is not opened by a dodge", () => {
    const scene = king("v...@m", { v: vat }).wait().move("west");
    expect([scene.damageTo("@"), scene.seen("m").guarded]).toEqual([0, true]);
  });

  test("is opened by a vat, as foretold, and boils its water away", () => {
    const scene = king("@v.m", { v: vat }, INERT);
    Object.assign(scene.get("v"), { health: 1, healthSeen: 1 });
    const { events } = scene.preview({ type: "attack", target: scene.at("v") });
    expect(events).toContainEqual(expect.objectContaining({ condition: "exposed" }));
    expect([scene.attack("v").seen("m").guarded, scene.tiles("water")]).toEqual([false, 0]);
    expect(scene.wait(6).seen("m").guarded).toBe(true);
  });

  test("bursts a vat himself if his hammer is baited onto it", () => {
    const legend = { m: foe("king_anvil", { rank: 10 }), v: vat };
    const scene = stage("###### #.v..# #.@m.# #....# ######", legend).wait().move("west");
    expect([scene.damageTo("@"), scene.seen("m").guarded]).toEqual([0, false]);
  });

  test("is opened by three enemies beside him, but not by two", () => {
    const helper = ally("sellsword", INERT);
    const beset = (b) => stage("##### #.a.# #@mb# #####", { m: foe("king_anvil"), a: helper, b });
    expect([beset(spot()), beset(helper)].map((scene) => scene.seen("m").guarded)).toEqual([
      true,
      false,
    ]);
  });

  test("throws back those beside him at a new phase", () => {
    const scene = king("..@m", {}, { health: 667, ...INERT }).attack("m");
    expect([scene.stepsTo("m"), scene.count("phaseBegan")]).toEqual([3, 1]);
  });

  test("flicks slag at a hero who hides behind a follower", () => {
    const spent = [{ id: "thrown_hammer", readyAt: 1e9, used: 1 }];
    const legend = { v: vat, a: ally("sellsword", INERT) };
    expect(king("@v...am", legend, { abilities: spent }).wait().damageTo("@")).toBeGreaterThan(0);
  });

  test("sweeps others into the lava when the hero keeps out of sight", () => {
    const rival = foe("sellsword", { birthFaction: "cult", maxHealth: 1000, ...INERT });
    const legend = { m: foe("king_anvil"), r: rival, v: vat };
    const scene = stage("######### #@#v.mr≋# #########", legend).wait(2);
    expect([scene.get("r").health, scene.get("r").x]).toEqual([0, 7]);
  });

  test("walks round water", () => {
    const spent = ["thrown_hammer", "roof_fall", "slag"].map((id) => ({
      id,
      readyAt: 1e9,
      used: 1,
    }));
    const scene = king("@.~m", {}, { abilities: spent }).wait(4);
    expect([scene.stepsTo("m"), scene.tiles("water")]).toEqual([1, 1]);
  });

  test("brings down a vat where there is none, as in a lair of release 1", () => {
    expect(king("@....m").wait().view().props).toMatchObject([{ kind: { id: "quenching_vat" } }]);
  });
});
