import { describe, expect, test } from "vitest";
import { startErrand } from "../../src/assist";
import { PUZZLES } from "../../src/content/places/puzzles";
import { dealtAt } from "../../src/engine/levels/set-pieces";
import { samePoint } from "../../src/grid/point";
import { examine } from "../../src/log/captions";
import { content } from "../engine/stage";
import { BOW } from "./duels";
import { piece } from "./pieces";

const isAsleep = ({ mind }) => mind.kind === "asleep";
const monstersOf = (scene) => scene.state.level.monsters;
const lostBy = (monster) => monster.maxHealth - monster.health;

/** Each way plays a scene up to where the prize can be walked to, and returns the scene. */
const SOLUTIONS = {
  strongroom: {
    "finish the fuse and light it"() {
      const scene = piece("strongroom", [8, 3]);
      scene.smash(7, 3);
      scene.walkTo(7, 1);
      scene.smash(6, 1);
      scene.move("east");
      scene.waitUntil(() => !scene.propAt(3, 1) && scene.clouds("flame") === 0);
      return scene;
    },
    "let the ogre swing at the door"() {
      const scene = piece("strongroom", [4, 1]);
      scene.strike(scene.place(3, 1));
      expect(lostBy(scene.propAt(3, 1))).toBe(0);
      scene.waitUntil(() => scene.view().threats.length > 0);
      scene.move("south");
      expect([scene.propAt(3, 1), scene.propAt(3, 2)?.kind]).toEqual([undefined, "powder_keg"]);
      return scene;
    },
  },
  gauntlet: {
    "wake the champion, so that it runs the spikes"() {
      const scene = piece("gauntlet", [10, 1]);
      scene.move("west");
      scene.stone(4, 1);
      scene.waitUntil(() => monstersOf(scene).length === 0);
      expect(scene.damageTo("@")).toBe(0);
      return scene;
    },
    "break in at the back and snatch it"() {
      const scene = piece("gauntlet", [-1, 1]);
      scene.smash(0, 1);
      return scene;
    },
  },
  menagerie: {
    "set the ogre on the wolves"() {
      const scene = piece("menagerie", [6, 2]);
      const keepers = [...monstersOf(scene)];
      scene.smash(5, 2);
      scene.move("east", "east");
      scene.waitUntil(() => keepers.some(lostBy));
      return scene;
    },
    "fire the straw"() {
      const scene = piece("menagerie", [3, 5]);
      const keepers = [...monstersOf(scene)];
      scene.smash(3, 4);
      scene.move("south");
      scene.waitUntil(() => scene.clouds("flame") === 0);
      expect(keepers.some(lostBy)).toBe(true);
      return scene;
    },
  },
  leech_pool: {
    "drain it"() {
      const scene = piece("leech_pool", [3, 5]);
      scene.smash(3, 4);
      expect(scene.tiles("deepWater")).toBe(0);
      return scene;
    },
    "call a leech ashore, and fight it there"() {
      const scene = piece("leech_pool", [5, -4]);
      scene.stone(5, -1);
      scene.waitUntil(() => monstersOf(scene).some(({ y }) => y < scene.place(0, 0).y));
      return scene;
    },
  },
  hermitage: {
    "fell the pillar, and leave the champion asleep"() {
      const scene = piece("hermitage", [-1, 2]);
      scene.smash(0, 2);
      scene.walkTo(3, 2);
      expect(monstersOf(scene).every(isAsleep)).toBe(true);
      return scene;
    },
    "drag the champion over the edge"() {
      const scene = piece("hermitage", [6, -1]);
      scene.send({ type: "cast", spell: "hook", target: scene.place(6, 2) });
      expect(monstersOf(scene)).toEqual([]);
      return scene;
    },
  },
  sappers_rock: {
    "spring the trap with a stone, to set off the kegs"() {
      const scene = piece("sappers_rock", [-3, 2]);
      scene.stone(1, 2);
      scene.waitUntil(() => scene.clouds("flame") === 0);
      expect(scene.damageTo("@")).toBe(0);
      return scene;
    },
    "shoot the pillar down"() {
      const scene = piece("sappers_rock", [4, 4], BOW);
      scene.smash(4, 2);
      return scene;
    },
  },
  barrow: {
    "creep round by the web"() {
      const scene = piece("barrow", [3, 5]);
      scene.move("north", "north", "west", "west", "north");
      scene.walkTo(1, 1);
      scene.walkTo(3, 1);
      expect(monstersOf(scene).every(isAsleep)).toBe(true);
      return scene;
    },
    "tread on the bones, and be quick"() {
      const scene = piece("barrow", [3, 5]);
      scene.move("north", "north", "north");
      expect(monstersOf(scene).some(isAsleep)).toBe(false);
      return scene;
    },
  },
  crucible: {
    "spring the flood trap with a stone"() {
      const scene = piece("crucible", [-4, 2]);
      expect(() => scene.walkTo(4, 2)).toThrow("no way");
      scene.stone(0, 2);
      return scene;
    },
    "shoot the water butt"() {
      const scene = piece("crucible", [10, 2], BOW);
      scene.smash(5, 2);
      scene.state.sheet.worn.weapon = "sword";
      return scene;
    },
  },
};

describe.each(PUZZLES)("the $name", ({ id, rows }) => {
  const y = rows.findIndex((row) => row.includes("T"));
  const prize = [rows[y].indexOf("T"), y];

  test("has more than one solution", () => {
    expect(Object.keys(SOLUTIONS[id]).length).toBeGreaterThan(1);
  });

  test.each(Object.entries(SOLUTIONS[id]))("%s", (_, solve) => {
    const scene = solve();
    scene.walkTo(...prize);
    expect(scene.hasPrize()).toBe(true);
  });

  test("is named when one of its tiles is examined, and not beside it", () => {
    const scene = piece(id, [-1, -1]);
    const { text } = content.setPieces.get(id);
    const isNamedAt = (x, y) =>
      JSON.stringify(examine(scene.view(), scene.foresight(), scene.place(x, y))).includes(text);
    expect([isNamedAt(0, 0), isNamedAt(-1, 0), isNamedAt(0, -1)]).toEqual([true, false, false]);
  });

  test("stops exploring at its edge, which then leaves it to the player", () => {
    const scene = piece(id, [-4, -4], { lost: true });
    scene.state.level.monsters = [];
    let stop = null;
    for (let presses = 0; presses < 9 && stop?.reason !== "explored"; presses++) {
      const errand = startErrand({ kind: "explore" }, scene.view());
      let told = scene.events.length;
      for (stop = null; !stop; ) {
        const advice = errand.next(scene.view(), scene.events.slice(told));
        told = scene.events.length;
        if (advice.command) scene.send(advice.command);
        stop = advice.stop;
      }
    }
    expect([stop.reason, scene.hasPrize()]).toEqual(["explored", false]);
    expect(scene.view().items.some((item) => samePoint(item, scene.place(...prize)))).toBe(true);
  });
});

test("nobody can leap into the strongroom, to be shut in it", () => {
  const scene = piece("strongroom", [4, 3]);
  const leap = { type: "cast", spell: "vault", target: scene.place(2, 1) };
  expect(scene.refusal(leap)).toBe("noWayBack");
});

test("every level is dealt its puzzle and fights, none twice in a descent, and seeds differ", () => {
  const depths = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const deals = Array.from({ length: 50 }, (_, seed) => {
    const deal = (role) => depths.map((depth) => dealtAt(`${seed}`, depth, role, content));
    expect(deal("puzzle").map(({ length }) => length)).toEqual([0, 1, 0, 1, 1, 0, 1, 1, 1, 0]);
    expect(deal("fight").map(({ length }) => length)).toEqual([1, 2, 3, 2, 2, 3, 2, 3, 3, 3]);
    return [...deal("puzzle"), ...deal("fight")].flat().map(({ id }) => id);
  });
  for (const deal of deals) expect([...new Set(deal)]).toEqual(deal);
  expect(new Set(deals.map(String)).size).toBeGreaterThan(45);
});
