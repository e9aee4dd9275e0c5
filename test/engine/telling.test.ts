import { describe, expect, test } from "vitest";
import { describeEvents, lineText } from "../../src/log";
import { ally, bruiser, dummy, foe, INERT, member, prop, room, spot, stage, trap } from "./stage";

const told = (scene) => describeEvents(scene.events).map(lineText).join(" ");
const follower = (details = {}) =>
  ally("sellsword", { duty: { kind: "following", post: null }, ...details });

describe("a follower out of the hero's sight", () => {
  const FORK = `
    #########
    #f.t...##
    #.####.##
    #......##
    ######.##
    ##@....##
    #########`;

  test("goes round a known trap", () => {
    const scene = stage(FORK, { f: follower(), t: trap("spike_trap") });
    scene.state.level.traps[0].seen = true;
    scene.wait(14);
    expect(scene.stepsTo("f")).toBeLessThanOrEqual(2);
    expect(scene.state.level.traps).toHaveLength(1);
  });

  test("waits for a fire to burn out", () => {
    const scene = stage(FORK.replace("#......##", "######.##"), { f: follower(), t: spot() });
    const fire = { kind: "flame", turns: 6, strength: 40, spread: 0, maker: null, culprit: null };
    scene.state.level.clouds.push({ ...fire, ...scene.at("t") });
    scene.wait(20);
    expect(scene.stepsTo("f")).toBeLessThanOrEqual(2);
    expect(scene.get("f").health).toBe(scene.get("f").maxHealth);
  });

  test("does not die unannounced", () => {
    const scene = stage(FORK, { f: follower({ health: 1, ...INERT }), t: bruiser() });
    scene.get("t").mind = { kind: "hunting", quarry: scene.get("f").id, lastSeen: scene.at("f") };
    scene.wait(3);
    expect(told(scene)).toMatch(/dies, out of your sight/);
  });
});

test("a follower steps out of an announced attack", () => {
  const scene = stage(room("@...fo"), { f: follower(), o: foe("ogre", { maxHealth: 1000 }) }).wait(
    3,
  );
  expect(scene.count("announced")).toBeGreaterThan(0);
  expect(told(scene)).not.toMatch(/haymaker hits/);
});

describe("a boss", () => {
  test("is said to die of a guarded blow", () => {
    const scene = stage(room("@b"), { b: foe("old_tallow", { health: 3, phase: 2, ...INERT }) });
    expect(told(scene.attack("b"))).toMatch(/mortal/);
  });

  test("cries out at the blow that begins its next phase", () => {
    const scene = stage(room("@b"), { b: foe("old_tallow", { health: 670, ...INERT }) });
    expect(told(scene.attack("b"))).toMatch(/\(guarded\)\. Old Tallow: “Supper/);
  });
});

test("a thief who becomes an ally gives back what it stole", () => {
  const scene = stage(room("@t"), { t: foe("cutpurse") }).give("net");
  expect(scene.wait().state.sheet.pack).toEqual([]);
  scene.cast("convert", "t");
  expect(scene.state.sheet.pack).toEqual([{ item: "net", count: 1 }]);
});

test("changing places does not free an ally who is stuck", () => {
  const conditions = [{ kind: "webbed", turns: 5, strength: 0, maker: null, culprit: null }];
  const scene = stage(room("@f"), { f: follower({ conditions }) }).move("east");
  expect(scene.has("f", "webbed")).toBe(true);
});

test("a dead hero gains no level", () => {
  // The blast takes the farthest first, so the hero dies before the foe.
  const legend = { k: prop("powder_keg"), a: dummy({ health: 1, worth: 5000 }) };
  const scene = stage(room("@.ka"), legend, { health: 1 });
  scene.cast("firebolt", "k");
  expect([scene.state.phase, scene.get("a").health, scene.hero.level]).toEqual(["dead", 0, 1]);
});

test("whoever breaks a keg answers for its blast", () => {
  const legend = { k: prop("powder_keg"), m: member("knight", { maxHealth: 1000 }) };
  const scene = stage(room("@....km"), legend).cast("firebolt", "k");
  expect(scene.seen("m").side).toBe("foe");
});

test("a net is not said to be a web", () => {
  const scene = stage(room("@.a"), { a: dummy() }).throw("net", "a");
  expect(told(scene)).toMatch(/is stuck/);
});

test("an ally who strikes from out of sight is named", () => {
  const map = `
    #######
    #@...a#
    #####.#
    #####f#
    #######`;
  const scene = stage(map, {
    a: bruiser(INERT),
    f: ally("slinger", { duty: { kind: "following", post: null }, retreats: 0 }),
  }).wait();
  expect(scene.seen("f")).toBeUndefined();
  expect(scene.events.find(({ type }) => type === "damaged").by.id).toBe(scene.get("f").id);
});
