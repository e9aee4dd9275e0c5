import { describe, expect, test } from "vitest";
import { findFlaw, hashState } from "../../src/engine";
import {
  ARENA,
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  item,
  room,
  sleeper,
  spot,
  stage,
  trap,
} from "./stage";

const BOW = { worn: ["short_bow"] };
const enter = (scene) => scene.send({ type: "enter", layout: ARENA });

describe("gear", () => {
  test("a spare of what is worn or carried becomes gold, and the first of its kind does not", () => {
    const found = { a: item("sword"), b: item("spear"), c: item("spear") };
    const scene = stage(room("@abc"), found).move("east", "east", "east");
    expect(scene.state.sheet.pack.filter(({ item }) => /sword|spear/.test(item))).toEqual([
      { item: "spear", count: 1 },
    ]);
    expect([scene.state.sheet.gold, scene.state.tally.goldFound]).toEqual([9 + 15, 0]);
  });

  test("trying on gear gives the figures that wearing it would, and changes nothing", () => {
    const scene = stage(room("@"));
    const before = hashState(scene.state);
    const tried = scene.foresight().tryOn(content.items.get("longbow"));
    expect(hashState(scene.state)).toBe(before);
    expect(scene.give("longbow").preview({ type: "equip", item: "longbow" }).loadout).toEqual(
      tried,
    );
  });
});

describe("commands", () => {
  test.each([
    ["wall", { type: "move", direction: "north" }],
    ["outOfRange", { type: "attack", target: { x: 4, y: 1 } }],
    ["noTarget", { type: "attack", target: { x: 3, y: 1 } }],
    ["notInSight", { type: "attack", target: { x: -4, y: 900 } }],
    ["needsRelic", { type: "move", direction: "west" }],
    ["unknownSpell", { type: "cast", spell: "constructor", target: { x: 4, y: 1 } }],
    ["noMana", { type: "cast", spell: "smite", target: { x: 4, y: 1 } }],
    ["notCarried", { type: "equip", item: "flail" }],
    ["notOffered", { type: "learn", talent: "spoiler" }],
    ["notMember", { type: "leave", faction: "cult" }],
    ["wrongPhase", { type: "enter", layout: ARENA }],
  ])("a refusal (%s) changes nothing", (reason, command) => {
    const scene = stage(corridor("<@.a"), { a: bruiser() }, { mana: 0 });
    const before = hashState(scene.state);
    expect(scene.preview(command).refusal.reason).toBe(reason);
    expect(scene.refusal(command)).toBe(reason);
    expect(hashState(scene.state)).toBe(before);
  });

  test("a layout that is split, ragged or open is refused", () => {
    const scene = stage(room("@>")).move("east");
    const withRow = (row) => ({
      type: "enter",
      layout: { source: "api", rows: ARENA.rows.with(9, row) },
    });
    const refusals = ["#".repeat(20), "#.#", ".".repeat(20)].map((row) =>
      scene.refusal(withRow(row)),
    );
    expect(refusals).toEqual(["badLayout", "badLayout", "badLayout"]);
  });

  test("loot is picked up by walking, stacks, and stays where it is dropped", () => {
    const scene = stage(room("@ab"), { a: item("net", 2), b: item("net") }).move("east", "east");
    expect(scene.state.sheet.pack).toEqual([{ item: "net", count: 3 }]);
    scene.send({ type: "drop", item: "net" }).move("west", "east");
    expect(scene.state.sheet.pack).toEqual([{ item: "net", count: 2 }]);
    expect(scene.send({ type: "pickUp" }).state.sheet.pack).toEqual([{ item: "net", count: 3 }]);
  });

  test("the weapon in hand makes a melee or a ranged fighter, and a preview compares first", () => {
    const scene = stage(room("@")).give("short_bow");
    const equip = { type: "equip", item: "short_bow" };
    expect([scene.preview(equip).loadout.fighter, scene.hero.fighter]).toEqual(["ranged", "melee"]);
    expect([scene.send(equip).hero.fighter, scene.state.sheet.pack]).toEqual([
      "ranged",
      [{ item: "sword", count: 1 }],
    ]);
  });

  test("arrows run out, and even a killing shot wakes the target's group", () => {
    const legend = {
      a: sleeper("ogre", { health: 1, group: 5 }),
      b: sleeper("ogre", { group: 5, ...INERT, maxHealth: 1000 }),
    };
    const scene = stage(room("@.......ab"), legend, BOW).attack("a");
    expect(scene.get("b").mind.kind).toBe("searching");
    while (scene.state.sheet.ammo > 0) scene.attack("b");
    expect(scene.wait(50).refusal({ type: "attack", target: scene.at("b") })).toBe("noAmmo");
  });

  test("nothing is pushed onto stairs", () => {
    expect(stage(corridor("@a>."), { a: dummy() }).cast("shield_bash", "a").stepsTo("a")).toBe(1);
    expect(stage(corridor(">@....b"), { b: foe("boar") }).wait().state.phase).toBe("playing");
  });
});

describe("what the hero knows", () => {
  test("tiles are remembered, but creatures and events out of sight are not told", () => {
    const scene = stage(
      corridor("@+.t.a"),
      { t: trap("spike_trap"), a: bruiser({ duty: { kind: "tracking" } }) },
      { lost: true },
    );
    expect(scene.view().terrain[8 + 3]).toBeNull();
    scene.wait(2);
    expect(scene.get("a").health).toBeLessThan(1000);
    expect([scene.events.map(({ type }) => type), scene.view().creatures]).toEqual([
      ["waited", "waited"],
      [],
    ]);
    expect(scene.move("east", "west").view().terrain[8 + 5]).toBe("floor");
  });

  test("a preview gives nothing unseen away", () => {
    const scene = stage(corridor("@.x+a"), { x: spot(), a: dummy() }).give("oil_potion");
    const hidden = stage(corridor("@a.t"), { a: dummy(), t: trap("spike_trap") });
    expect(
      scene.preview({ type: "throw", item: "oil_potion", target: { x: 4, y: 1 } }).hits,
    ).toEqual([]);
    const bash = hidden.preview({ type: "cast", spell: "shield_bash", target: hidden.at("a") });
    expect(bash.events.map(({ type }) => type)).not.toContain("trapSprung");
  });
});

describe("monsters", () => {
  test("sleep through a distant hero, and spend a turn noticing a near one", () => {
    expect(
      stage(room("@......a"), { a: sleeper("ogre") })
        .wait(30)
        .get("a").mind.kind,
    ).toBe("asleep");
    const scene = stage(room("@a"), { a: bruiser({ mind: { kind: "guarding" } }) }).wait();
    expect([scene.count("noticed"), scene.damageTo("@")]).toEqual([1, 0]);
  });

  test("path round each other", () => {
    const scene = stage(room(".@abc"), { a: bruiser(), b: bruiser(), c: bruiser() }).wait(6);
    expect([..."abc"].map(scene.stepsTo)).toEqual([1, 1, 1]);
  });

  test("shoulder past a sleeper in a corridor", () => {
    const scene = stage(corridor("@.......sa"), { s: sleeper("ogre"), a: bruiser() }).wait(9);
    expect(scene.stepsTo("a")).toBe(1);
  });

  test("hear a fight through a door", () => {
    const scene = stage(corridor("d@+.a"), { d: dummy(), a: sleeper("ogre") }).attack("d");
    expect(scene.get("a").mind.kind).not.toBe("asleep");
  });

  test("search where they last saw the hero, and give up", () => {
    const scene = stage(room("@....a................"), { a: bruiser() })
      .wait()
      .use("scroll_of_escape");
    scene.hero.conditions.push({
      kind: "hidden",
      turns: 99,
      strength: 0,
      maker: null,
      culprit: null,
    });
    expect(scene.wait(30).get("a")).toMatchObject({ x: 1, y: 3, mind: { kind: "guarding" } });
  });

  test("the timid flee when badly hurt, but not for ever", () => {
    const scene = stage(corridor("@a............"), { a: foe("rat", { health: 5 }) }).wait(5);
    expect([scene.count("fled"), scene.stepsTo("a")]).toEqual([1, 6]);
    expect(scene.wait(8).damageTo("@")).toBeGreaterThan(0);
  });

  test("wanderers move", () => {
    const scene = stage(corridor("@+.........a"), {
      a: bruiser({ mind: { kind: "wandering", from: null } }),
    }).wait(4);
    expect(scene.stepsTo("a")).toBe(7);
  });

  test("no kind is slower than the hero, so running round a loop gains no ground", () => {
    const scene = stage("###### #@..a# #.##.# #....# ######", { a: bruiser() }, BOW);
    for (let lap = 0; lap < 5; lap++) {
      scene.move(
        "south",
        "south",
        "east",
        "east",
        "east",
        "north",
        "north",
        "west",
        "west",
        "west",
      );
      expect(scene.stepsTo("a")).toBeLessThanOrEqual(3);
    }
  });
});

describe("progress", () => {
  test("a level-up raises damage and mana, offers three talents and leaves health capped", () => {
    const scene = stage(room("@a"), { a: dummy({ health: 1, worth: 300 }) });
    const before = scene.view().hero;
    const after = scene.attack("a").view().hero;
    expect(after).toMatchObject({ level: 2, maxHealth: 1000 });
    expect([
      after.damage > before.damage,
      after.maxMana > before.maxMana,
      after.talentOffers.length,
    ]).toEqual([true, true, 3]);
    expect(
      scene.send({ type: "learn", talent: after.talentOffers[1].id }).view().hero.talentOffers,
    ).toEqual([]);
  });

  test("the level has a cap", () => {
    const { hero } = stage(room("@a"), { a: dummy({ health: 1, worth: 1e6 }) })
      .attack("a")
      .view();
    expect(hero).toMatchObject({ level: 15, experienceNeeded: null });
  });

  test("a kill that teaches gives mana and no health", () => {
    const after = (worth) => {
      const scene = stage(room("@a"), { a: dummy({ health: 1, worth }) }, { health: 100, mana: 0 });
      return [scene.attack("a").hero.health, scene.state.sheet.mana];
    };
    expect([after(1), after(0)]).toEqual([
      [100, content.tuning.recovery.kill.mana],
      [100, 0],
    ]);
  });

  test("new ground heals nothing, and stairs cannot be cycled", () => {
    const scene = stage(room("@......................"), {}, { lost: true, health: 100 });
    expect(scene.move(...Array(20).fill("east")).hero.health).toBe(100);
    expect(enter(stage(room("@>")).move("east")).view().stairsUp.refusal.reason).toBe("needsRelic");
  });
});

describe("the ends of a run", () => {
  test("death names its cause, and the dead do nothing", () => {
    const scene = stage(room("@a"), { a: foe("imp") }, { health: 1 }).wait();
    expect(scene.view()).toMatchObject({ phase: "dead", killedBy: { monster: "imp" } });
    expect(scene.refusal({ type: "wait" })).toBe("wrongPhase");
  });

  test("the last staircase wins the descent, and the win outlasts death in the endless depths", () => {
    const scene = stage(room("@>"), {}, { depth: 10 }).move("east");
    expect(scene.view()).toMatchObject({ phase: "won", won: true });
    enter(scene.send({ type: "descend" }));
    expect([scene.view().depth, scene.view().score.parts.at(-1).source]).toEqual([11, "endless"]);
  });

  test("each endless staircase offers to retire", () => {
    const scene = stage(room("@>"), {}, { depth: 12 });
    scene.state.won = true;
    expect(scene.move("east").state.phase).toBe("crossroads");
    expect(scene.send({ type: "retire" }).state.phase).toBe("retired");
  });

  test("the relic turns the hero round, sets the factions by their standing and wakes a pursuer", () => {
    const hero = { depth: 10, quest: "escape", factions: ["cult"] };
    const scene = stage(room(">@r.........<"), { r: item("relic") }, hero);
    expect(scene.refusal({ type: "move", direction: "west" })).toBe("needsRelic");
    const stances = scene
      .move("east")
      .events.flatMap((event) => (event.stance ? [[event.faction.id, event.stance]] : []));
    expect(Object.fromEntries(stances)).toEqual({
      cult: "escort",
      wardens: "blockade",
      coven: "blockade",
      hand: "blockade",
    });
    expect(scene.view().stairsDown.refusal.reason).toBe("collapsed");
    expect(scene.wait(15).monsters("grief")).toHaveLength(1);
  });

  test("the climb returns to a remembered level that has changed", () => {
    const scene = enter(stage(room("@>"), {}, { depth: 1, quest: "escape" }).move("east"));
    const { state } = scene;
    const leave = (stairs) => {
      Object.assign(state.hero, { x: stairs.x, y: stairs.y + 1 });
      state.level.monsters = [];
      scene.move("north");
    };
    const known = [...state.level.known];
    leave(state.level.down);
    enter(scene);
    state.sheet.hasRelic = true;
    leave(state.level.up);
    expect(
      known.every((terrain, index) => terrain === null || state.level.known[index] !== null),
    ).toBe(true);
    expect([state.level.depth, findFlaw(state, content)]).toEqual([2, null]);
    expect(state.level.props.some(({ kind }) => kind === "rubble")).toBe(true);
    expect(new Set(state.level.monsters.map(({ worth }) => worth))).toEqual(new Set([0]));
  });
});
