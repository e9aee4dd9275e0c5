/** Followers and their orders, and feuds. */

import { describe, expect, test } from "vitest";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { stepsBetween } from "../../src/grid/point";
import {
  ally,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  idle,
  member,
  prop,
  room,
  sleeper,
  spot,
  stage,
} from "../engine/stage";
import { atWar, battle, FOLLOWING } from "./battle";

const order = (scene, order, who) => scene.refusal({ type: "order", order, ally: who?.id ?? null });
const KIT = { ...FOLLOWING, name: "Kit" };
const WARDEN = { factions: ["wardens"] };

describe("followers", () => {
  test("are never taken from among a faction's own, and go when dismissed", () => {
    const scene = stage(room("@kf"), { k: member("knight"), f: ally("brin", KIT) }, WARDEN);
    const [k, f] = [..."kf"].map(scene.get);
    expect([order(scene, "follow", k), order(scene, "dismiss", f)]).toEqual(["needsAlly", null]);
    expect([scene.view().war.followers, scene.state.turn]).toEqual([[], 0]);
  });

  test("keep a peace that has been made, though the other side hates the hero", () => {
    const scene = battle({ kind: "talks", depth: 4, favour: { cult: -2 }, ...WARDEN }).signal();
    const follower = Object.assign(scene.guards("wardens")[0], FOLLOWING);
    scene.front.side = null;
    scene.wait(23).put(scene.captain("attacker")).put(scene.captain("attacker"), follower);
    expect([scene.front.winner, scene.wake().wait(5).count("damaged")]).toEqual(["both", 0]);
  });

  test("come down the stairs even when maddened", () => {
    const scene = atWar(
      stage(room("f.@>"), { f: ally("sellsword", { ...KIT, ...INERT }) }, { depth: 4 }),
    );
    inflictPlain(scene.world(), scene.get("f"), "maddened", 9);
    expect(scene.descend().view().war.followers).toHaveLength(1);
  });

  test("strike harder with the depth, by a measure of their own", () => {
    const blowAt = (rank) => {
      const scene = stage(room("@ka"), {
        k: ally("sellsword", { rank, ...FOLLOWING }),
        a: dummy(),
      });
      scene.state.sheet.target = scene.get("a").id;
      return scene.wait(2).damageTo("a");
    };
    const growth = 1 + (4 * content.tuning.hero.followerDamagePerDepth) / 100;
    expect(blowAt(5) / blowAt(1)).toBeCloseTo(growth, 1);
  });

  test("hold their tile when told, and come when called", () => {
    const scene = stage(room("f@......"), { f: ally("hound", FOLLOWING) });
    order(scene, "hold");
    expect(scene.move(...Array(6).fill("east")).at("f").x).toBe(1);
    order(scene, "follow");
    expect(scene.wait(6).stepsTo("f")).toBeLessThanOrEqual(2);
  });

  test("go for the hero's target before a nearer foe", () => {
    const scene = stage(room("a.f..b@"), {
      f: ally("sellsword", FOLLOWING),
      a: dummy(),
      b: dummy(),
    });
    scene.attack("b").wait(3);
    const struck = scene.events.filter(
      ({ type, by }) => type === "damaged" && by.id === scene.get("f").id,
    );
    expect(new Set(struck.map(({ who }) => who.id))).toEqual(new Set([scene.get("b").id]));
  });

  test("start no fight with a sleeper or a stranger", () => {
    const legend = {
      f: ally("sellsword", FOLLOWING),
      a: sleeper("ogre", INERT),
      k: member("knight"),
    };
    expect(stage(room("@afk"), legend).wait(5).count("damaged")).toBe(0);
  });

  test("with a name all come down the stairs, from anywhere, grown to the depth", () => {
    const scene = atWar(stage(corridor("f+......@>"), { f: ally("sellsword", KIT) }, { depth: 4 }));
    const follower = scene.get("f");
    order(scene, "hold");
    const { maxHealth } = follower;
    scene.descend();
    expect(scene.view().war.followers).toMatchObject([{ id: follower.id, holding: false }]);
    expect(stepsBetween(follower, scene.hero)).toBeLessThanOrEqual(2);
    expect(follower.maxHealth).toBeGreaterThan(maxHealth);
  });
});

describe("feuds", () => {
  const patrol = (monster = "duellist") => member(monster, { maxHealth: 1000 });

  test("start when the hero steps aside and a fireball lands in a camp, at no cost in favour", () => {
    const scene = atWar(
      stage(room("..@k...p"), { k: patrol(), p: foe("pyromancer", { maxHealth: 1000 }) }),
    );
    scene.wait().move("west", "west");
    expect([scene.count("feudBegan"), scene.favour("hand"), scene.seen("k").side]).toEqual([
      1,
      0,
      "neutral",
    ]);
    expect(scene.wait(6).damageTo("p")).toBeGreaterThan(0);
  });

  test("a creature that is shoved into another takes the blame", () => {
    const scene = atWar(stage(room("@a.k"), { a: dummy(), k: patrol() }))
      .cast("shield_bash", "a")
      .wait(4);
    expect([scene.count("feudBegan"), scene.favour("hand"), scene.damageTo("@")]).toEqual([
      1, 0, 0,
    ]);
    expect(
      scene.events.some(({ type, by }) => type === "damaged" && by?.id === scene.get("k").id),
    ).toBe(true);
  });

  test("only the first of a level pays, and they end at the stairs", () => {
    const legend = {
      a: dummy(),
      b: dummy(),
      k: member("duellist", INERT),
      l: member("knight", INERT),
    };
    const scene = atWar(stage(room("l.b@a.k>"), legend)).cast("shield_bash", "a");
    scene.wait(5).cast("shield_bash", "b");
    expect([scene.count("feudBegan"), scene.paid()]).toEqual([2, ["feud"]]);
    expect(scene.descend().state.battle.stances).toEqual([]);
  });

  test("none pays on a second visit to a level where one has paid", () => {
    const legend = {
      a: dummy(),
      b: dummy(),
      k: member("duellist", INERT),
      l: member("knight", INERT),
    };
    const scene = atWar(stage(room("l.b@a.k"), legend)).cast("shield_bash", "a");
    scene.state.battle.counted = [];
    scene.wait(5).cast("shield_bash", "b");
    expect([scene.count("feudBegan"), scene.paid()]).toEqual([2, ["feud"]]);
  });

  test("whoever breaks a keg takes the blame", () => {
    const scene = stage(room("@....pk"), { p: prop("powder_keg"), k: patrol() }).cast(
      "firebolt",
      "p",
    );
    expect([scene.wait(3).favour("hand"), scene.seen("k").side]).toEqual([-1, "foe"]);
  });

  test("the hero's sworn allies let a sleeping wild thing lie, as any camp does", () => {
    const legend = { k: member("knight"), a: sleeper("ogre", INERT) };
    expect(stage(room("@.ka"), legend, WARDEN).wait(5).count("damaged")).toBe(0);
  });

  test("a wild thing leaves a camp alone until it is roused", () => {
    const bites = (wild) =>
      stage(corridor("@+ak"), { a: wild, k: member("duellist", INERT) })
        .wait(3)
        .get("k");
    const [calm, roused] = [idle("ghoul"), foe("ghoul")].map(bites);
    expect([calm.health === calm.maxHealth, roused.health < roused.maxHealth]).toEqual([
      true,
      true,
    ]);
  });
});

describe("a stone", () => {
  const stone = (scene) => ({ type: "throwStone", target: scene.at("x") });

  test.each(["fighter", "ranger", "wizard", "cleric", "rogue"])(
    "costs a %s a turn, and draws those within the reach that was previewed",
    (heroClass) => {
      const legend = { x: spot(), a: sleeper("ogre", INERT), b: sleeper("ogre", INERT) };
      const scene = stage(corridor("@......x....ab"), legend, { heroClass });
      const { area } = scene.preview(stone(scene));
      scene.send(stone(scene));
      expect([area.at(-1), scene.state.turn]).toEqual([scene.at("a"), 1]);
      expect([..."ab"].map((name) => scene.get(name).mind.kind)).toEqual(["searching", "asleep"]);
    },
  );

  test("draws a chest's guard, but no army", () => {
    const scene = battle();
    scene.act("throwStone", scene.banner("cult"));
    expect(scene.members("cult").filter(({ mind }) => mind.kind === "searching")).toEqual(
      scene.guards("cult"),
    );
  });
});
