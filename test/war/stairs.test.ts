/** The two staircases, and what the war is like at its end. */

import { describe, expect, test } from "vitest";
import { openSpots, siteFor } from "../../src/engine/levels/site";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { emptyBattle } from "../../src/engine/war/battle/parties";
import { occupyLevel } from "../../src/engine/war/campaign/occupation";
import { signsFor } from "../../src/engine/war/campaign/signs";
import { createWorld } from "../../src/engine/world/world";
import { indexOf, stepsBetween } from "../../src/grid/point";
import { consequences, endingText, ifPassedUp } from "../../src/log/war";
import { testEach } from "../engine/covering";
import { ARENA, content, foe, INERT, member, room, stage } from "../engine/stage";
import { atWar, battle } from "./battle";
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
      expect(brief({ ...front, holder: holder.relations, attacker: attacker.relations })).toEqual(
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

  test("a sign promises no point of strength that cannot move", () => {
    const scene = hall(4, { wardens: 8, cult: 1, coven: 8, hand: 1 });
    const { war } = scene.view();
    const told = ifPassedUp(war, scene.foresight(), war.signs[0]);
    expect([told, scene.descend("fork").count("strengthChanged")]).toEqual([
      expect.stringMatching(/No strength moves\.$/),
      0,
    ]);
  });

  test("both lead to the same base level", () => {
    const [one, other] = ["down", "fork"].map((which) => hall().descend(which).state.level);
    const base = ({ up, down, field, items, traps }) => ({ up, down, field, items, traps });
    expect(base(one)).toEqual(base(other));
  });

  test("they offer both wars, two kinds and two prizes, and never one that was fought or just passed up", () => {
    const scene = hall();
    const seen = new Set();
    for (const [seed, lastFront] of [...content.fronts.keys()].entries()) {
      Object.assign(
        scene.state.campaign,
        seed % 2 ? { fought: [lastFront], passedUp: null } : { fought: [], passedUp: lastFront },
      );
      scene.state.setup.seed = `${seed}`;
      for (const depth of [2, 4, 5, 7, 8, 9]) {
        const [one, other] = signsFor(scene.world(), depth);
        expect(new Set([one.holder, one.attacker, other.holder, other.attacker]).size).toBe(4);
        expect(new Set([one.kind.id, other.kind.id, lastFront]).size).toBe(3);
        expect(one.prize).not.toBe(other.prize);
        seen.add(one.kind.id);
      }
    }
    const offered = [...content.fronts.values()].filter(
      ({ depths }) => depths[0] < 10 && depths[1] > 1,
    );
    expect(seen.size).toBe(offered.length);
  });

  test("a lead of three makes a favourite for certain", () => {
    const scene = hall(4, { wardens: 6, cult: 3, hand: 1 });
    const signs = [2, 4, 5, 7, 8, 9].flatMap((depth) => signsFor(scene.world(), depth));
    expect(new Set(signs.map((sign) => sign[sign.favourite]))).toEqual(
      new Set(["wardens", "coven"]),
    );
  });

  test("there are no signs before the stairs are seen, above a boss, or once the war is over", () => {
    const unseen = stage(room("@...............>"), {}, { depth: 4, lost: true });
    const over = hall();
    over.state.campaign.isOver = true;
    expect([unseen, hall(2), over].map((scene) => scene.view().war.signs)).toEqual([[], [], []]);
  });
});

test("nobody who comes later is placed inside a puzzle", () => {
  for (let number = 0; number < 6; number++) {
    const state = midWar(number);
    const { level } = state;
    const free = openSpots(siteFor(createWorld(state, content), "newcomers")).map((tile) =>
      indexOf(level, tile),
    );
    const prizes = level.puzzles.map(({ prize }) => indexOf(level, prize));
    expect(prizes.filter((index) => free.includes(index))).toEqual([]);
  }
});

describe("the forge", () => {
  const STRENGTHS = { wardens: 6, hand: 5 };
  function stormed(hero = {}, hunter = null) {
    const boss = foe("king_anvil", INERT);
    const scene = atWar(
      stage(room(">@....K........"), { K: boss }, { depth: 10, ...hero }),
      STRENGTHS,
    );
    scene.state.campaign.hunter = hunter;
    occupyLevel(scene.world());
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
    occupyLevel(createWorld(scene.state, content));
    expect(scene.wait(12).count("forgeStormed")).toBe(0);
  });

  test("a hero who is gone before they come has not beaten them", () => {
    const scene = atWar(stage(room(">@K"), { K: foe("king_anvil", INERT) }, { depth: 10 }));
    occupyLevel(scene.world());
    scene.wait().lose(scene.get("K")).tryStairs();
    expect(scene.view().war.ending.id).toBe("war_goes_on");
  });

  test("the hunter comes too, alone if uninvited, and no captain withdraws", () => {
    const scene = stormed({ favour: { cult: -4 } }, "cult");
    expect([scene.count("hunterCame"), scene.members("cult").length]).toEqual([1, 1]);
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
  const SOLD = { kind: "betrayed", depth: 4, faction: "cult", other: "wardens", name: "Vesk" };
  const BROKE = { kind: "broke", depth: 4, faction: "cult", other: "wardens", name: null };
  const sworn = (wardens) => ({ factions: ["wardens"], favour: { wardens } });
  const trusted = { favour: { wardens: 2 } };

  /** `left` draws who is left standing. */
  function forge(left, hero = {}, war = {}) {
    const scene = atWar(stage(room(`>@.${left}`), PEOPLE, { depth: 10, ...hero }));
    Object.assign(scene.state.campaign, war);
    scene.state.battle.parties = scene.state.level.monsters.map(
      ({ id, group, birthFaction }, index) => ({
        name: content.visits.claimants[index],
        group,
        faction: birthFaction,
        captain: null,
        members: [id],
        health: 1,
        points: 0,
      }),
    );
    return scene;
  }
  const endsWith =
    (id, ...scene) =>
    () => {
      const played = forge(...scene);
      const { war } = played.foresight().forecast({ type: "move", direction: "west" });
      expect(played.move("west").view().war).toMatchObject({ isOver: true, ending: { id } });
      expect(war.at(-1).event).toMatchObject({ type: "warEnded", ending: { id } });
    };
  const textOf = (...scene) =>
    endingText(
      forge(...scene)
        .move("west")
        .view().war.ending,
    );

  test("call nobody dead who lives, and no hero unsworn who is sworn", () => {
    expect(textOf("", sworn(4), { history: [SOLD] })).not.toMatch(/bought/);
    const swore = [{ ...SOLD, kind: "swore", faction: "coven" }];
    expect(textOf("w", { ...trusted, factions: ["coven"] }, { history: swore })).not.toMatch(
      /swore nothing/,
    );
    expect(textOf("w", trusted)).toMatch(/swore nothing/);
  });

  test("a blow that would change the ending says so first", () => {
    const scene = forge("w");
    scene.reach(Object.assign(scene.get("w"), { health: 1 }));
    expect(
      consequences(scene.foresight().forecast({ type: "attack", target: scene.at("w") })),
    ).toContain("The ending would become “The Empty Throne”.");
  });

  const cases = [
    ["unfinished", "the hunter lives", "w", sworn(4), { hunter: "cult" }],
    ["turncoat", "a traitor's new masters are left", "w", sworn(2), { history: [SOLD] }],
    ["conquest", "a champion has broken a faction", "w", sworn(4), { history: [BROKE] }],
    ["two_crowns", "two are left, and one is a friend", "wh", trusted],
    ["uneasy", "two are left, and the hero is sworn", "wh", sworn(2)],
    ["champion", "a champion's faction is left", "w", sworn(4)],
    ["soldier", "the hero's faction is left", "w", sworn(3)],
    ["kingmaker", "a friend is left", "w", trusted],
    ["war_goes_on", "two foes are left", "wh"],
    ["outlaw", "one foe is left", "w"],
    ["debts_paid", "nobody is left but a traitor", "", sworn(2), { history: [SOLD] }],
    ["last_sworn", "nobody is left but a sworn hero", "", sworn(2)],
    ["empty_throne", "nobody is left", ""],
  ];
  testEach(
    content.endings.keys(),
    Object.fromEntries(cases.map(([id, claim, ...scene]) => [id, [claim, endsWith(id, ...scene)]])),
  );

  test("a hunter who is slain on the climb is not said to be alive", () => {
    const scene = atWar(stage(room("<@m"), { m: foe("vesk", INERT) }, { quest: "escape" }));
    Object.assign(scene.state.campaign, {
      hunter: "cult",
      ending: { id: "unfinished", victor: "cult", truths: ["oneArmy", "hunted"] },
    });
    scene.state.sheet.hasRelic = true;
    scene.execute(scene.get("m")).tryStairs("up");
    expect(scene.view()).toMatchObject({ won: true, war: { ending: { id: "outlaw" } } });
  });

  test("in the endless depths the war is over", () => {
    const scene = atWar(stage(room("@>"), {}, { depth: 10 }), { hand: 8 });
    scene.state.campaign.hunter = "cult";
    scene.tryStairs();
    scene.send({ type: "descend" }).send({ type: "enter", layout: ARENA });
    expect(scene.view().war).toMatchObject({ front: null, signs: [] });
    expect([scene.count("hunterNear"), scene.members("wild").length]).toEqual([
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
    scene.state.battle = emptyBattle();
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
