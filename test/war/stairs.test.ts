/** The two staircases, the toll, and what the war is like at its end. */
import { describe, expect, test } from "vitest";
import { openSpots, siteFor } from "../../src/engine/levels/site";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { signsFor } from "../../src/engine/war/signs";
import { postToll } from "../../src/engine/war/toll";
import { createWorld } from "../../src/engine/world/world";
import { indexOf, stepsBetween } from "../../src/grid/point";
import { testEach } from "../engine/covering";
import { ARENA, content, foe, INERT, member, room, spot, stage } from "../engine/stage";
import { atWar, battle, TUNING } from "./battle";
import { midWar } from "./campaigns";

describe("two staircases", () => {
  const hall = (depth = 4, strengths = {}) =>
    atWar(stage(room("@......>."), {}, { depth }), strengths).withFork();
  const brief = ({ kind, prize, favourite, holder, attacker }) => [
    kind.id,
    prize.id,
    favourite,
    holder.kind.id,
    attacker.kind.id,
  ];

  test.each([
    ["down", 0],
    ["fork", 1],
  ])(
    "%s leads to what its sign says, and the other front goes as its sign says",
    (which, index) => {
      const scene = hall(1);
      const { signs } = scene.view().war;
      const { front } = scene.descend(which).view().war;
      const { holder, attacker } = front.armies;
      expect(brief({ ...front, holder: holder.faction, attacker: attacker.faction })).toEqual(
        brief(signs[index]),
      );
      const other = signs[1 - index];
      expect(scene.all("frontEnded")).toMatchObject([
        { how: "passedUp", winner: { id: other[other.favourite].kind.id } },
      ]);
      expect(scene.strength(other[other.favourite].kind.id)).toBe(5);
    },
  );

  test("the sign holds even though the front that is left behind moves strength", () => {
    for (let seed = 0; seed < 6; seed++) {
      const scene = battle({ depth: 4, seed: `${seed}` });
      const [{ favourite }] = scene.view().war.signs;
      expect(scene.descend().view().war.front.favourite).toBe(favourite);
    }
  });

  test("both lead to the same base level", () => {
    const [one, other] = ["down", "fork"].map((which) => hall().descend(which).state.level);
    const base = ({ up, down, field, items, traps }) => ({ up, down, field, items, traps });
    expect(base(one)).toEqual(base(other));
  });

  test("they offer both wars, two kinds and two prizes, and never the kind just fought", () => {
    const scene = hall();
    const seen = new Set();
    for (const [seed, lastFront] of [...content.fronts.keys()].entries()) {
      Object.assign(scene.state.war, { lastFront });
      scene.state.setup.seed = `${seed}`;
      for (const depth of [2, 4, 5, 7, 8, 9]) {
        const [one, other] = signsFor(scene.world(), depth);
        expect(new Set([one.holder, one.attacker, other.holder, other.attacker]).size).toBe(4);
        expect(new Set([one.kind.id, other.kind.id, lastFront]).size).toBe(3);
        expect(one.prize).not.toBe(other.prize);
        seen.add(one.kind.id);
      }
    }
    expect(seen.size).toBe(content.fronts.size);
  });

  test("a lead of three makes a favourite for certain", () => {
    const scene = hall(4, { wardens: 7, hand: 1 });
    const signs = [2, 4, 5, 7, 8, 9].flatMap((depth) => signsFor(scene.world(), depth));
    expect(new Set(signs.map((sign) => sign[sign.favourite]))).toEqual(
      new Set(["wardens", "coven"]),
    );
  });

  test("there are no signs before the stairs are seen, above a boss, or once the war is over", () => {
    const unseen = stage(room("@...............>"), {}, { depth: 4, lost: true });
    const over = hall();
    over.state.war.isOver = true;
    expect([unseen, hall(2), over].map((scene) => scene.view().war.signs)).toEqual([[], [], []]);
  });
});

test("a patrol of the other war is about, and no place for one is inside a puzzle", () => {
  for (let number = 0; number < 6; number++) {
    const state = midWar(number);
    const { level, war } = state;
    const sides = Object.values(war.here.front.armies).map(({ faction }) => faction);
    const patrol = level.monsters.filter(
      ({ birthFaction, duty, group }) =>
        duty.kind === "holding" &&
        !sides.includes(birthFaction) &&
        birthFaction !== "wild" &&
        group !== war.here.toll?.group,
    );
    expect(patrol).toHaveLength(2);
    const free = openSpots(siteFor(createWorld(state, content), "patrol")).map((tile) =>
      indexOf(level, tile),
    );
    const prizes = level.puzzles.map(({ prize }) => indexOf(level, prize));
    expect(prizes.filter((index) => free.includes(index))).toEqual([]);
  }
});

describe("a toll", () => {
  const PRICE = 5 * TUNING.gold.toll;
  function toll(hero = {}, hand = 7) {
    const scene = atWar(stage(room("x...@..>."), { x: spot() }, { depth: 4, ...hero }), { hand });
    postToll(siteFor(scene.world(), "toll"));
    for (const guard of scene.members("hand")) guard.kind = "sellsword";
    return scene.freeze();
  }

  test("is posted on arrival by an ascendant faction, against all but its own", () => {
    expect(
      [toll(), toll({}, 6), toll({ factions: ["hand"] })].map((scene) => scene.tryStairs()),
    ).toEqual(["toll", null, null]);
    const scene = atWar(stage(room("@>"), {}, { depth: 4 }), { hand: 8 }).descend();
    expect(scene.view().war.toll.faction.id).toBe("hand");
  });

  test("can be paid, once", () => {
    const pay = (scene) => scene.refusal({ type: "payToll" });
    const scene = toll({ gold: PRICE });
    expect([pay(toll({ gold: PRICE - 1 })), pay(scene), pay(scene)]).toEqual([
      "noGold",
      null,
      "noToll",
    ]);
    expect([scene.state.sheet.gold, scene.tryStairs()]).toEqual([0, null]);
  });

  test.each([
    ["killed", (scene) => scene.slay(...scene.members("hand"))],
    [
      "stunned",
      (scene) =>
        scene.members("hand").map((guard) => inflictPlain(scene.world(), guard, "stunned", 3)),
    ],
    ["passed by a hidden hero", (scene) => inflictPlain(scene.world(), scene.hero, "hidden", 3)],
  ])("never bars a penniless hero for good: its guards can be %s", (_how, getPast) => {
    const scene = toll();
    getPast(scene);
    expect(scene.tryStairs()).toBeNull();
  });

  test("its guards can be drawn off with stones, at no cost in favour", () => {
    const scene = toll().wake();
    const { down } = scene.state.level;
    for (const away of [3, 7]) {
      scene.put({ x: down.x - 1, y: down.y + 2 });
      scene.send({ type: "throwStone", target: { x: down.x - away, y: down.y } }).wait(4);
    }
    expect([scene.tryStairs(), scene.favour("hand")]).toEqual([null, 0]);
  });
});

describe("the forge", () => {
  const STRENGTHS = { wardens: 6, hand: 5 };
  function stormed(hero = {}, nemesis = null) {
    const boss = foe("king_anvil", INERT);
    const scene = atWar(
      stage(room(">@....K........"), { K: boss }, { depth: 10, ...hero }),
      STRENGTHS,
    );
    scene.state.war.nemesis = nemesis;
    for (let turn = 0; turn < 16; turn++) scene.wait().freeze();
    return scene;
  }
  const parties = (scene) =>
    scene
      .all("forgeStormed")
      .map(({ faction, friendly }) => [faction.id, friendly, scene.members(faction.id).length]);

  test("is stormed by a captain and two fighters of each of the two strongest, as friends or foes", () => {
    const scene = stormed({ favour: { wardens: 2, hand: 1 } });
    expect(parties(scene)).toEqual([
      ["wardens", true, 3],
      ["hand", false, 3],
    ]);
    expect(["wardens", "hand"].map((faction) => scene.sideOf(scene.members(faction)[0]))).toEqual([
      "neutral",
      "foe",
    ]);
    expect(
      Math.min(...scene.members("hand").map((each) => stepsBetween(each, scene.hero))),
    ).toBeGreaterThan(4);
  });

  test("only once its boss is roused", () => {
    const scene = stage(
      room("@K"),
      { K: foe("king_anvil", { ...INERT, mind: { kind: "asleep" } }) },
      { depth: 10 },
    );
    expect(scene.wait(12).count("forgeStormed")).toBe(0);
  });

  test("a hero who is gone before they come has not beaten them", () => {
    const scene = atWar(stage(room(">@K"), { K: foe("king_anvil", INERT) }, { depth: 10 }));
    scene.wait().lose(scene.get("K")).tryStairs();
    expect(scene.view().war.ending.kind.id).toBe("war_goes_on");
  });

  test("the nemesis comes too, alone if uninvited, and no captain withdraws", () => {
    const scene = stormed({ favour: { cult: -4 } }, { faction: "cult", since: 4, escapes: 0 });
    expect(parties(scene).at(-1)).toEqual(["cult", false, 1]);
    scene.members("cult")[0].health = 1;
    expect(scene.wait(5).count("withdrew")).toBe(0);
  });

  test("foes fight each other, and friends go for the boss", () => {
    const foes = stormed();
    foes.lose(foes.get("K")).put({ x: 1, y: 1 });
    inflictPlain(foes.world(), foes.hero, "hidden", 20);
    expect(foes.wake().wait(8).all("damaged").length).toBeGreaterThan(0);
    const friends = stormed({ favour: { wardens: 2, hand: 2 } });
    const hit = friends
      .wake([...friends.members("wardens"), ...friends.members("hand")])
      .wait(8)
      .all("damaged");
    expect(hit.some(({ who }) => who.id === friends.get("K").id)).toBe(true);
  });
});

describe("endings", () => {
  const PEOPLE = { w: member("knight", INERT), h: member("duellist", INERT) };
  const SLAIN = { kind: "nemesisSlain", depth: 8, faction: "cult", other: null, name: "Vesk" };
  const NEMESIS = { faction: "cult", since: 4, escapes: 0 };
  const sworn = (wardens) => ({ factions: ["wardens"], favour: { wardens } });
  const trusted = { favour: { wardens: 2 } };

  /** `left` draws who is left standing. */
  const endsWith =
    (id, left, hero = {}, war = {}, strengths = {}) =>
    () => {
      const scene = atWar(stage(room(`>@.${left}`), PEOPLE, { depth: 10, ...hero }), strengths);
      Object.assign(scene.state.war, war);
      expect(scene.move("west").view().war).toMatchObject({
        isOver: true,
        ending: { kind: { id } },
      });
    };
  const cases = [
    ["unfinished", "the nemesis lives", "w", sworn(4), { nemesis: NEMESIS }],
    ["turncoat", "a traitor's new masters are left", "w", sworn(2), { history: [SLAIN] }],
    ["conquest", "a champion has broken a faction", "w", sworn(4), {}, { cult: 0 }],
    ["two_crowns", "two are left, and one is a friend", "wh", trusted],
    ["uneasy", "two are left, and the hero is sworn", "wh", sworn(2)],
    ["champion", "a champion's faction is left", "w", sworn(4)],
    ["soldier", "the hero's faction is left", "w", sworn(3)],
    ["kingmaker", "a friend is left", "w", trusted],
    ["war_goes_on", "two foes are left", "wh"],
    ["outlaw", "one foe is left", "w"],
    ["debts_paid", "nobody is left but a traitor", "", sworn(2), { history: [SLAIN] }],
    ["last_sworn", "nobody is left but a sworn hero", "", sworn(2)],
    ["empty_throne", "nobody is left", ""],
  ];
  testEach(
    content.endings.keys(),
    Object.fromEntries(cases.map(([id, claim, ...scene]) => [id, [claim, endsWith(id, ...scene)]])),
  );

  test("a nemesis who is slain on the climb is not said to be alive", () => {
    const scene = atWar(stage(room("<@m"), { m: foe("vesk", INERT) }, { quest: "escape" }));
    Object.assign(scene.state.war, {
      nemesis: NEMESIS,
      ending: { id: "unfinished", victor: "cult" },
    });
    scene.state.sheet.hasRelic = true;
    scene.slay(scene.get("m")).tryStairs("up");
    expect(scene.view()).toMatchObject({ won: true, war: { ending: { kind: { id: "outlaw" } } } });
  });

  test("in the endless depths the war is over", () => {
    const scene = atWar(stage(room("@>"), {}, { depth: 10 }), { hand: 8 });
    scene.state.war.nemesis = NEMESIS;
    scene.tryStairs();
    scene.send({ type: "descend" }).send({ type: "enter", layout: ARENA });
    expect(scene.view().war).toMatchObject({ front: null, toll: null, signs: [] });
    expect([scene.count("nemesisNear"), scene.members("wild").length]).toEqual([
      0,
      scene.state.level.monsters.length,
    ]);
  });
});

describe("the climb", () => {
  /** The hero has fought on level 4, gone down, taken the relic and come back. */
  function returning(loser, change = () => {}) {
    const scene = battle({ depth: 4, quest: "escape" }).signal().rout(loser).descend();
    scene.lose(...scene.state.level.monsters).state.sheet.hasRelic = true;
    scene.state.war.here.front = null;
    change(scene);
    scene.tryStairs("up");
    return scene;
  }
  const stepsFromExit = (scene, guard) => stepsBetween(guard, scene.state.level.up);

  test("each level is held by whoever won its front, who bars the way out to all but a friend", () => {
    const scene = returning("holder");
    const [guard] = scene.members("cult");
    expect([scene.members("wardens"), scene.put(guard).sideOf(guard)]).toEqual([[], "foe"]);
    expect(scene.state.level.props.filter(({ patron }) => patron)).toEqual([]);

    const friendly = returning("attacker", (each) =>
      Object.assign(each.standing("wardens"), { favour: 2 }),
    );
    const [escort] = friendly.members("wardens");
    expect(friendly.put(escort).sideOf(escort)).toBe("neutral");
    expect(stepsFromExit(friendly, escort)).toBeGreaterThan(stepsFromExit(scene, guard));
  });

  test("the stronger the holder the more guards, and none of a faction that has broken since", () => {
    const guards = (strength) =>
      returning("holder", (scene) => Object.assign(scene.standing("cult"), { strength })).members(
        "cult",
      ).length;
    expect([0, 3, 8].map(guards)).toEqual([0, 1, 2]);
  });
});
