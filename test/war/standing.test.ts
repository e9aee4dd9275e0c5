/** Strength, favour, oaths and what they give. */

import { describe, expect, test } from "vitest";
import { bandOf } from "../../src/engine";
import { createCampaign } from "../../src/engine/war/campaign/beginning";
import { testEach } from "../engine/covering";
import { content, corpse, dummy, INERT, member, prop, room, spot, stage } from "../engine/stage";
import { atWar, battle, FOLLOWING, TUNING } from "./battle";

const swear = (scene, faction) => scene.refusal({ type: "swear", faction });
const leave = (scene, faction) => scene.refusal({ type: "leave", faction });
const rivals = (scene) => scene.state.campaign.rivalries.map(({ sides }) => sides.join(" "));

test("the seed pairs the factions into two wars, each with its own grievance", () => {
  const wars = Array.from({ length: 30 }, (_, seed) => createCampaign(`${seed}`, content));
  for (const { rivalries } of wars) {
    expect(new Set(rivalries.flatMap(({ sides }) => sides)).size).toBe(4);
    expect(rivalries[0].grievance).not.toBe(rivalries[1].grievance);
  }
  const pairs = wars.flatMap(({ rivalries }) =>
    rivalries.map(({ sides }) => sides.toSorted().join()),
  );
  expect(new Set(pairs).size).toBe(6);
});

describe("strength", () => {
  test.each([1, 8])("at %i an underdog brings four, and the favourite eight", (cult) => {
    const { armies } = battle({ strengths: { cult } }).view().war.front;
    expect([armies.attacker.mustered, armies.holder.mustered]).toEqual([4, 8]);
  });

  test("a front moves a point from the loser to the winner, and says why", () => {
    const scene = battle().signal().rout("attacker");
    expect(["wardens", "cult", "coven"].map(scene.strength)).toEqual([5, 3, 4]);
    expect(scene.standing("cult").strengthReason).toMatchObject({
      kind: "defeat",
      other: "wardens",
    });
  });

  test("a robbed chest and a dead captain each cost a point that nobody gains", () => {
    const scene = battle().rob("cult");
    scene.execute(scene.captain("attacker"));
    expect(["wardens", "cult"].map(scene.strength)).toEqual([4, 2]);
  });

  test("the favourite pays double for a contract", () => {
    const fee = (favourite) => battle({ favourite }).front.camps.attacker.contract.gold;
    expect(fee("attacker")).toBe(2 * fee("holder"));
  });

  test("no battle takes a last point, and no victory passes the most", () => {
    const scene = battle({ strengths: { cult: 1, wardens: 8 } })
      .signal()
      .rout("attacker");
    expect(["wardens", "cult"].map(scene.strength)).toEqual([8, 1]);
  });
});

describe("breaking", () => {
  const broken = (hero) => battle({ strengths: { cult: 1, hand: 6 }, ...hero }).rob("cult");

  test("the hero takes the last point, the army routs, and its rival turns on the strongest left", () => {
    const scene = broken();
    expect([scene.strength("cult"), scene.result()]).toEqual([0, ["wardens", "rout"]]);
    expect(rivals(scene)).toEqual(["wardens hand", "coven hand"]);
    expect(scene.view().war.rivalries[0].grievance).toMatch(/buried one enemy/);
    expect(swear(scene, "cult")).toBe("disliked");
  });

  test("no successor is named for a faction that its captain's death has broken", () => {
    const scene = battle({ strengths: { cult: 1 } });
    scene.execute(scene.captain("attacker"));
    expect([scene.count("factionBroke"), scene.count("captainSucceeded")]).toEqual([1, 0]);
  });

  test("only one faction breaks in a run", () => {
    const scene = battle({ strengths: { cult: 1, coven: 0 } }).rob("cult");
    expect([scene.strength("cult"), scene.count("factionBroke")]).toEqual([1, 0]);
  });

  test("its boon and followers stay with a hero sworn to it", () => {
    const scene = battle({ strengths: { cult: 1 }, factions: ["cult"], favour: { cult: 4 } });
    const follower = Object.assign(scene.guards("cult")[0], FOLLOWING, { name: "Kit" });
    scene.rob("cult").descend();
    expect([scene.strength("cult"), scene.hero.factions.includes("cult")]).toEqual([0, true]);
    expect(scene.members("cult")).toEqual([follower]);
  });

  test("a hero sworn to one of the new rivals is hostile to the other", () => {
    expect(broken({ factions: ["hand"] }).favour("wardens")).toBe(-2);
  });

  const torn = () => broken({ factions: ["wardens", "hand"], favour: { wardens: 3, hand: 3 } });

  test("a hero sworn to both gives up one oath, at no cost, before the stairs", () => {
    const scene = torn();
    expect([scene.tryStairs(), leave(scene, "hand"), scene.favour("hand")]).toEqual([
      "twoOaths",
      null,
      3,
    ]);
    expect(scene.tryStairs()).toBeNull();
  });

  test("a good turn to the faction that was given up does not lower its favour", () => {
    const scene = torn();
    leave(scene, "hand");
    scene.slay(Object.assign(scene.state.level.props[0], { kind: "cage", patron: "hand" }));
    expect([scene.state.campaign.history.at(-1).kind, scene.favour("hand")]).toEqual(["rescue", 3]);
  });
});

describe("favour", () => {
  test("has five bands", () => {
    expect([-4, -3, -2, -1, 1, 2, 3, 4].map(bandOf).join(" ")).toBe(
      "hunted hunted hostile stranger stranger trusted trusted champion",
    );
  });

  test.each([
    [-1, false],
    [-2, true],
  ])("at %i, a member out of camp attacks: %s", (wardens, attacks) => {
    const scene = stage(room("@k"), { k: member("knight") }, { favour: { wardens } }).wait(3);
    expect(scene.damageTo("@") > 0).toBe(attacks);
  });

  test("a hostile faction still hires, and then its whole camp keeps the peace", () => {
    const scene = battle({ favour: { cult: -2 } });
    const [guard] = scene.guards("cult");
    expect(scene.put(guard).sideOf(guard)).toBe("foe");
    expect(scene.back("cult", true).sideOf(guard)).toBe("neutral");
  });

  test("a faction that hunts the hero offers nothing", () => {
    const { contract, refusal } = battle({ favour: { cult: -3 } }).view().war.front.armies.attacker;
    expect([contract, refusal.reason]).toEqual([null, "disliked"]);
  });

  test("a freed captive is worth a point, once on a level", () => {
    const scene = atWar(stage(room("a@b"), { a: prop("cage"), b: prop("cage") }));
    const cages = [..."ab"].map((name) => Object.assign(scene.get(name), { patron: "hand" }));
    expect(scene.slay(...cages).favour("hand")).toBe(1);
  });

  const amends = (scene, faction) => scene.refusal({ type: "makeAmends", faction });

  test("blood money mends one point on a level, and never past indifference", () => {
    const scene = battle({ favour: { hand: -4, coven: 0 }, gold: 1000 });
    expect(["hand", "hand", "coven"].map((faction) => amends(scene, faction))).toEqual([
      null,
      "noAmends",
      "noAmends",
    ]);
    expect([scene.favour("hand"), scene.state.sheet.gold]).toEqual([
      -3,
      1000 - 3 * TUNING.gold.amends,
    ]);
    expect(amends(scene.descend(), "hand")).toBeNull();
  });

  test("blood money is refused to the poor, to a rival's member, and once the war is over", () => {
    const owing = (hero) => battle({ favour: { cult: -2 }, gold: 1000, ...hero });
    const over = owing();
    over.state.campaign.isOver = true;
    expect(
      [owing({ gold: 0 }), owing({ factions: ["wardens"] }), over].map((scene) =>
        amends(scene, "cult"),
      ),
    ).toEqual(["noGold", "rivalMember", "noAmends"]);
  });

  test("a hero whom all four hate is offered a way back", () => {
    const scene = battle({ favour: { wardens: -4, cult: -4, coven: -2, hand: -3 } });
    expect(scene.front.camps.holder.contract).toBeNull();
    scene.back("cult", true).signal().doShare().rout("holder");
    expect(scene.favour("cult")).toBe(0);
  });
});

describe("the oath", () => {
  test("makes allies, takes their side, and makes the rival hostile", () => {
    const scene = battle({ favour: { cult: 3 } });
    expect([swear(scene, "wardens"), scene.front.side, scene.favour("cult")]).toEqual([
      null,
      "holder",
      -2,
    ]);
    const captain = scene.captain("holder");
    expect(scene.put(captain).sideOf(captain)).toBe("ally");
  });

  test("needs a front here, a stranger or better, and no side taken against it", () => {
    expect(swear(battle(), "hand")).toBe("noFront");
    expect(swear(battle({ favour: { cult: -2 } }), "cult")).toBe("disliked");
    expect(swear(battle().back("wardens"), "cult")).toBe("sideTaken");
    expect(swear(battle().signal().rout("attacker"), "cult")).toBe("noFront");
  });

  test("falling to hostile expels the hero before anyone strikes", () => {
    const scene = battle({ factions: ["wardens"] }).wake();
    scene.act("rob", scene.chest("wardens"));
    expect([scene.hero.factions.includes("wardens"), scene.damageTo("@")]).toEqual([false, 0]);
  });

  test("leaving in peace costs all trust and the faction's followers, but no blood", () => {
    const scene = battle({ factions: ["wardens"], favour: { wardens: 4 } });
    const follower = Object.assign(scene.guards("wardens")[0], FOLLOWING);
    leave(scene.put(follower), "wardens");
    expect([scene.favour("wardens"), scene.sideOf(follower)]).toEqual([-1, "neutral"]);
    expect(scene.view().war.followers).toEqual([]);
  });

  test("cannot be put off and on to dodge its price", () => {
    const scene = battle({ factions: ["wardens"] });
    leave(scene, "wardens");
    expect(swear(scene, "wardens")).toBe("justLeft");
    expect(
      scene.refusal({
        type: "join",
        target: scene.reach(scene.banner("wardens")).banner("wardens"),
      }),
    ).toBe("justLeft");
  });
});

describe("a champion's spell", () => {
  const champion = (faction, row, legend, hero = {}) =>
    atWar(
      stage(room(row), legend, { factions: [faction], favour: { [faction]: 4 }, ...hero }),
    ).wait();
  const invoke = (scene, faction, name) =>
    scene.refusal({
      type: "cast",
      spell: content.factions.get(faction).terms.spell.id,
      target: scene.at(name),
    });
  const factions = [...content.factions.values()].filter(({ terms }) => terms).map(({ id }) => id);

  testEach(factions, {
    wardens: [
      "plants a wall that stops shots and soon goes, and shields the hero",
      () => {
        const scene = champion(
          "wardens",
          "@.x.a",
          { x: spot(), a: dummy() },
          { worn: ["short_bow"] },
        );
        invoke(scene, "wardens", "x");
        expect([scene.state.level.props.length, scene.has("@", "shielded")]).toEqual([5, true]);
        expect(scene.refusal({ type: "attack", target: scene.at("a") })).toBe("noLineOfFire");
        expect(scene.wait(12).state.level.props).toEqual([]);
      },
    ],
    cult: [
      "bursts whatever burns",
      () => {
        const scene = champion("cult", "@...ab..c", { a: dummy(), b: dummy(), c: dummy() });
        invoke(scene, "cult", "a");
        expect([..."abc"].map((name) => scene.damageTo(name) > 0)).toEqual([true, true, false]);
      },
    ],
    coven: [
      "raises four of the fallen at most",
      () => {
        const dead = Object.fromEntries([..."abcde"].map((name) => [name, corpse]));
        const scene = champion("coven", "ab@cde", dead);
        invoke(scene, "coven", "@");
        expect(scene.view().creatures.map(({ side }) => side)).toEqual(Array(4).fill("ally"));
      },
    ],
    hand: [
      "buys a foe, but never a captain",
      () => {
        const sideAfter = (foe) => {
          const scene = champion("hand", "@.a", { a: foe }, { favour: { hand: 4, cult: -2 } });
          invoke(scene, "hand", "a");
          return scene.seen("a").side;
        };
        expect([dummy(), member("vesk", INERT)].map(sideAfter)).toEqual(["ally", "foe"]);
      },
    ],
  });

  test("is taught once, for the oath and the highest favour, and outlasts both", () => {
    const tried = (hero) => invoke(champion("coven", "@>", {}, hero), "coven", "@");
    expect([{ factions: [] }, { favour: { coven: 3 } }].map(tried)).toEqual([
      "unknownSpell",
      "unknownSpell",
    ]);
    const scene = champion("coven", "@>", {});
    expect([invoke(scene, "coven", "@"), invoke(scene, "coven", "@")]).toEqual([null, "notReady"]);
    scene.send({ type: "leave", faction: "coven" });
    expect([invoke(scene.refresh(), "coven", "@"), scene.count("taught")]).toEqual([null, 1]);
  });
});
