import { describe, expect, test } from "vitest";
import { routeTo } from "../../src/assist";
import { describeEvents } from "../../src/log";
import { consequencesOf } from "../../src/log/captions/consequences";
import { levelOf } from "../engine/level-checks";
import {
  ally,
  bruiser,
  corridor,
  dummy,
  foe,
  INERT,
  prop,
  room,
  sleeper,
  spot,
  stage,
} from "../engine/stage";
import { BOW } from "./duels";

const EAST = { type: "move", direction: "east" };

describe.each([
  ["chasm", ":"],
  ["lava", "≋"],
])("a %s", (drop, glyph) => {
  const scene = (row, legend, hero) => stage(room(row.replaceAll("_", glyph)), legend, hero);

  test("stops steps, but not sight or shots", () => {
    const played = scene("@__m", { m: dummy() }, BOW);
    expect([played.refusal(EAST), played.attack("m").damageTo("m") > 0]).toEqual([drop, true]);
  });

  test("takes a foe that is pushed in, as foretold, and leaves what it carried", () => {
    const played = scene("@m._", { m: dummy({ loot: [{ item: "net", count: 1 }] }) });
    const bash = { type: "cast", spell: "shield_bash", target: played.at("m") };
    const forecast = played.foresight().forecast(bash);
    expect(forecast.hits).toMatchObject([{ damage: 1000, lethal: true }]);
    expect(consequencesOf(forecast).results).toEqual([`Kills the ogre: into the ${drop}.`]);
    const { state, events } = played.send(bash);
    expect([state.level.monsters, state.tally.kills, state.level.corpses]).toEqual([[], 1, []]);
    expect(describeEvents(events).at(-1).text).toBe(`The ogre plunges into the ${drop}.`);
    expect(routeTo(played.view(), played.view().items[0])).not.toBeNull();
  });

  test("hurts a hero who is pushed at it, as foretold, and never kills", () => {
    const swing = (row, health) => {
      const played = scene(row, { m: foe("ogre") }, { health }).wait();
      const { danger } = played.foresight().outlook();
      expect(played.wait().damageTo("@")).toBe(danger);
      return played;
    };
    const blow = swing("m@....", 1000).damageTo("@");
    expect(swing("m@_", 1000).damageTo("@")).toBeGreaterThan(blow);
    expect(swing("m@_", blow + 1).hero).toMatchObject({ x: 2, health: 1 });
  });

  test("is walked round by a walker, and crossed by a flyer, who cannot be pushed in", () => {
    const map = (monster) => stage(corridor(`@${glyph}${glyph}m`), { m: foe(monster) }).wait(6);
    expect([map("ogre").stepsTo("m"), map("bat").damageTo("@") > 0]).toEqual([3, true]);
    const shoved = scene("@m__", { m: foe("bat", { maxHealth: 1000, ...INERT }) });
    expect(shoved.cast("shield_bash", "m").seen("m").x).toBe(4);
  });

  test("is not leapt where there is no way back, nor traded for with a flyer", () => {
    const blink = (played) =>
      played.refusal({ type: "cast", spell: "vault", target: played.at("s") });
    expect(blink(stage(corridor(`@${glyph}s`), { s: spot() }))).toBe("noWayBack");
    expect(blink(scene("@_s", { s: spot() }))).toBeNull();
    expect(scene("@m", { m: { ...ally("bat"), terrain: drop } }).refusal(EAST)).toBe(drop);
  });
});

test("a bridge carries hunters and routes over a chasm", () => {
  const map = "####### #@::.m# #.==..# #.::..# #######";
  const scene = stage(map, { m: bruiser() });
  expect(routeTo(scene.view(), scene.at("m"))).toHaveLength(6);
  expect(scene.wait(5).stepsTo("m")).toBe(1);
});

test("water turns lava to stone", () => {
  const scene = stage(corridor("@p≋≋."), { p: prop("water_butt") }).attack("p");
  expect(scene.move("east", "east", "east", "east").hero.x).toBe(5);
});

describe("deep water", () => {
  test("slows a swimmer and spoils its blows, as a push into it foretells", () => {
    const scene = stage(room("@m≈≈"), { m: bruiser(INERT) });
    const dry = scene.seen("m").damageToHero;
    const bash = { type: "cast", spell: "shield_bash", target: scene.at("m") };
    expect(consequencesOf(scene.foresight().forecast(bash)).results.join()).toContain("slowed");
    expect(scene.send(bash).seen("m")).toMatchObject({ damageToHero: Math.floor(dry / 4) });
    expect(scene.has("m", "slowed")).toBe(true);
  });

  test("is gone round by routes and by foes, but for those that live in it", () => {
    const swims = (monster) =>
      stage(room("@≈≈≈m"), { m: foe(monster) })
        .wait()
        .at("m").y === 3;
    expect([swims("sellsword"), swims("leech")]).toEqual([false, true]);
    const scene = stage(room("@≈≈≈s"), { s: spot() });
    expect(routeTo(scene.view(), scene.at("s"))).toHaveLength(6);
  });
});

describe("darkness", () => {
  const lurking = (row) => stage(room(row), { m: { ...dummy(), terrain: "darkness" } });

  test("hides what is in it beyond two tiles, and blinds it too", () => {
    expect([lurking("@.m").seen("m")?.name, lurking("@..m").seen("m")]).toEqual([
      "ogre",
      undefined,
    ]);
    const shot = (on) =>
      stage(room("@...m"), { m: foe("goblin_archer") }, { on })
        .wait()
        .damageTo("@");
    expect([shot("floor") > 0, shot("darkness")]).toEqual([true, 0]);
  });

  test("hides no chasm from a forecast", () => {
    const scene = stage(room("@m.:"), { m: dummy() }, { on: "darkness", lost: true });
    const { hits } = scene.preview({ type: "cast", spell: "shield_bash", target: scene.at("m") });
    expect(hits).toMatchObject([{ lethal: true }]);
  });

  test("is mapped from afar, and cleared by fire", () => {
    const legend = { m: { ...dummy(), terrain: "darkness" }, p: prop("brazier") };
    const scene = stage(room("@...p░m"), legend, { ...BOW, lost: true });
    expect(scene.view().terrain.filter((tile) => tile === "darkness")).toHaveLength(2);
    scene.get("p").health = 1;
    expect([scene.attack("p").tiles("darkness"), scene.seen("m").name]).toEqual([0, "ogre"]);
  });
});

test("bones wake a sleeper that floor would not", () => {
  const mindAfter = (terrain) =>
    stage(corridor("@s.+.m"), { s: spot(terrain), m: sleeper("ogre") })
      .move("east")
      .get("m").mind.kind;
  expect([mindAfter("floor"), mindAfter("bones")]).toEqual(["asleep", "searching"]);
});

test.each([
  [2, "chasm"],
  [4, "deepWater"],
  [7, "darkness"],
  [9, "lava"],
])("level %i has a great stretch of %s, and two camps that look unlike", (depth, terrain) => {
  const { level, battle } = levelOf("landforms", depth);
  expect(level.tiles.filter((tile) => tile === terrain).length).toBeGreaterThan(40);
  const [one, other] = [battle.front.places.holderCamp, battle.front.places.attackerCamp].map(
    (camp) => level.tiles[camp.y * level.width + camp.x],
  );
  expect(one).not.toBe(other);
});
