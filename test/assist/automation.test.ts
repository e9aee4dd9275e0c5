import { describe, expect, test } from "vitest";
import { hazardAt, startErrand } from "../../src/assist";
import {
  corridor,
  dummy,
  foe,
  INERT,
  item,
  prop,
  room,
  sleeper,
  spot,
  stage,
  trap,
} from "../engine/stage";
import { runErrand } from "./errands";

const LOST = { lost: true };
const EXPLORE = { kind: "explore" };
const run = (scene, errand) => runErrand(scene.state, errand).stop;

describe("explore", () => {
  test("picks up loot, and then stops beside the stairs", () => {
    const scene = stage(
      "######### #@.+..>.# ####....# ####i...# #########",
      { i: item("net") },
      LOST,
    );
    expect(run(scene, EXPLORE)).toEqual({ reason: "atStairs" });
    expect(scene.state).toMatchObject({ phase: "playing", sheet: { pack: [{ item: "net" }] } });
  });

  test("stops for a newly seen foe, and goes on after a fresh press", () => {
    const scene = stage(corridor("@+......a.+."), { a: sleeper("ogre", INERT) }, LOST);
    expect(run(scene, EXPLORE)).toEqual({ reason: "foeSeen", name: "ogre" });
    expect(run(scene, EXPLORE)).toEqual({ reason: "wayBlocked" });
  });

  test("puts a stop down to being noticed, if the foe that it sees has noticed the hero", () => {
    const scene = stage(room("@..a"), { a: dummy() });
    const view = scene.view();
    const errand = startErrand(EXPLORE, { ...view, creatures: [] });
    const [who] = view.creatures;
    expect(errand.next(view, [{ type: "noticed", who }]).stop.reason).toBe("noticed");
  });

  test("stops for an ally who is struck, and not for a foe that is running away", () => {
    const scene = stage(room("@..a..+."), { a: dummy() }, LOST);
    const view = scene.view();
    const [by] = view.creatures;
    const errand = startErrand(EXPLORE, { ...view, creatures: [] });
    const fleeing = { ...view, creatures: [{ ...by, intent: "fleeing" }] };
    expect(errand.next(fleeing, []).stop?.reason).not.toBe("foeSeen");
    const blow = { type: "damaged", who: { id: 99, side: "ally" }, by };
    expect(errand.next(fleeing, [blow]).stop.reason).toBe("news");
  });

  test("never enters a trap that it has spotted", () => {
    const scene = stage(corridor("@....t.+."), { t: trap("spike_trap") }, LOST);
    expect([run(scene, EXPLORE).reason, scene.hero.health]).toEqual(["wayBlocked", 1000]);
  });
});

describe("travel", () => {
  const to = (scene, name) => run(scene, { kind: "travel", to: scene.at(name) });

  test("goes round webs and stairs", () => {
    const scene = stage(room("@.%>.x"), { x: spot() });
    expect([to(scene, "x").reason, scene.stepsTo("x"), scene.tiles("web")]).toEqual([
      "arrived",
      0,
      1,
    ]);
  });

  test("ends beside a prop without striking it", () => {
    const scene = stage(room("@...p"), { p: prop("urn") });
    expect([to(scene, "p").reason, scene.stepsTo("p"), scene.get("p").health]).toEqual([
      "arrived",
      1,
      30,
    ]);
  });

  test("stops at an attack, and at an announced one", () => {
    const under = (monster) => to(stage(room("x.@....a"), { x: spot(), a: foe(monster) }), "x");
    expect(under("goblin_archer")).toEqual({ reason: "attacked", name: "goblin archer" });
    expect(under("gazer")).toEqual({ reason: "announced", name: "gazer" });
  });

  test("stops when it has come round on itself", () => {
    const scene = stage(room("@....x"), { x: spot() });
    const errand = startErrand({ kind: "travel", to: scene.at("x") }, scene.view());
    const reasons = [0, 1, 0, 1, 0, 1, 0].map((y) => {
      scene.hero.y = 2 + y;
      return errand.next(scene.view(), []).stop?.reason;
    });
    expect(reasons.indexOf("circling")).toBe(6);
  });

  test("a chase ends at arm's length of any foe", () => {
    const scene = stage("####### #@...x# #..a..# #######", { x: spot(), a: dummy() });
    run(scene, { kind: "chase", to: scene.at("x") });
    expect(scene.stepsTo("a")).toBe(1);
  });

  test("takes known stairs when asked, and uses no unknown ones", () => {
    const stairs = { kind: "stairs", which: "down" };
    expect(run(stage(corridor("@+.>"), {}, LOST), stairs).reason).toBe("stairsUnknown");
    const scene = stage(corridor("@+.>"));
    run(scene, stairs);
    expect(scene.state.phase).toBe("needsLayout");
  });
});

test.each([
  ["@..>", "stairsAhead"],
  ["@..%", "hazard"],
  ["@..a", "blocked"],
  ["@..", "refused"],
])("a held key along %s stops: %s", (row, reason) => {
  const scene = stage(corridor(row), { a: dummy() });
  expect([run(scene, { kind: "hold", direction: "east" }).reason, scene.hero.x]).toEqual([
    reason,
    3,
  ]);
});

test("the hero's own gas is no hazard, but wildfire is", () => {
  const after = (potion) => {
    const scene = stage(room("@..x"), { x: spot("oil") }).throw(potion, "x");
    return hazardAt(scene.view(), scene.at("x"));
  };
  expect([after("choking_gas_potion"), after("oil_potion")]).toEqual([null, { kind: "fire" }]);
});
