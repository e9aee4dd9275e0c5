/** Captains, their betrayal, and their hunt. */

import { describe, expect, test } from "vitest";
import { graveRiskOf } from "../../src/assist";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { removeBeatenCaptains } from "../../src/engine/war/battle/captains";
import { directionTowards, stepsBetween } from "../../src/grid/point";
import { describeEvents, lineText } from "../../src/log";
import { comrade, expectDodgeable, facing } from "../content/duels";
import { testEach } from "../engine/covering";
import { bruiser, content, corridor, dummy, foe, INERT, room, stage } from "../engine/stage";
import { atWar, battle, FOLLOWING } from "./battle";

const captainOf = (scene, faction) =>
  scene.view().war.factions.find(({ kind }) => kind.id === faction).captain;

describe("signature moves", () => {
  testEach(content.captains.keys(), {
    aldith: [
      "shields her line",
      () =>
        expect(
          facing("@.mn", "aldith", { n: comrade("knight") })
            .wait()
            .got("n", "shielded"),
        ).toBe(true),
    ],
    bertram: ["charges down a line", () => void expectDodgeable("...@....m", "bertram", ["north"])],
    odile: [
      "weakens whoever stays",
      () =>
        expect(expectDodgeable("..@....m", "odile", ["west", "west"]).got("@", "weakened")).toBe(
          true,
        ),
    ],
    cinder: [
      "lays a wall of fire",
      () => expect(expectDodgeable("..@....m", "cinder", ["west"]).clouds("flame")).toBe(5),
    ],
    vesk: ["bursts into flame", () => void expectDodgeable("..@m", "vesk", ["west"])],
    ashlar: [
      "hastens his flock",
      () =>
        expect(
          facing("@...mn", "ashlar", { n: comrade("zealot") })
            .wait()
            .got("n", "hasted"),
        ).toBe(true),
    ],
    nettle: [
      "mends her brood",
      () =>
        expect(
          facing("@...m.n", "nettle", { n: comrade("toad", { health: 9 }) })
            .wait()
            .healingOf("n"),
        ).toBeGreaterThan(0),
    ],
    sedge: [
      "holds whoever stays",
      () =>
        expect(expectDodgeable("..@....m", "sedge", ["west", "west"]).got("@", "webbed")).toBe(
          true,
        ),
    ],
    gullet: ["drags the hero in", () => expect(facing("@....m", "gullet").wait().hero.x).toBe(5)],
    quill: [
      "exposes the hero",
      () => expect(facing("@....m", "quill").wait().got("@", "exposed")).toBe(true),
    ],
    tansy: ["lobs a bomb", () => void expectDodgeable("...@....m", "tansy", ["west", "west"])],
    fenn: [
      "darts in and slows",
      () => {
        const scene = facing("@....m", "fenn").wait();
        expect([scene.stepsTo("m"), scene.got("@", "slowed")]).toEqual([1, true]);
      },
    ],
  });
});

describe("a captain", () => {
  const beaten = (options) => {
    const scene = battle(options).back("wardens").signal();
    return scene.slay(scene.captain("attacker"));
  };

  test("yields to the hero when as hurt as their temper allows, and no sooner", () => {
    const { yieldsAt } = content.captains.get("aldith").temper;
    const yields = (health) =>
      atWar(stage(room("@m"), { m: foe("aldith", { ...INERT, maxHealth: 1000, health }) }))
        .attack("m")
        .count("yielded");
    expect([1000, 10 * yieldsAt + 1, 1].map(yields)).toEqual([0, 1, 1]);
  });

  test("gets away from anyone else, at no cost to their faction", () => {
    const legend = { m: foe("aldith", { ...INERT, health: 1 }), z: foe("zealot") };
    const scene = atWar(stage(corridor("@+mz"), legend)).wait(4);
    expect([scene.members("wardens"), scene.state.campaign.captives]).toEqual([[], []]);
    expect(scene.strength("wardens")).toBe(4);
  });

  test("is spared for favour, ransomed for gold, or killed for a point of strength", () => {
    const changes = ["spare", "ransom", "kill"].map((verdict) => {
      const scene = beaten();
      const [favour, gold] = [scene.favour("cult"), scene.state.sheet.gold];
      scene.judge(verdict);
      return [scene.favour("cult") - favour, scene.state.sheet.gold > gold, scene.strength("cult")];
    });
    expect(changes).toEqual([
      [1, false, 4],
      [-1, true, 4],
      [-1, false, 3],
    ]);
  });

  test("gets away at the stairs if left without a verdict, and the stairs ask first", () => {
    const scene = beaten();
    const stairs = scene.state.level.down;
    const command = { type: "move", direction: directionTowards(scene.put(stairs).hero, stairs) };
    expect(graveRiskOf(scene.foresight().forecast(command))).not.toBeNull();
    expect(scene.descend().count("captiveLeft")).toBe(1);
  });

  test("is ransomed only once", () => {
    const scene = beaten().judge("ransom");
    scene.state.campaign.captives = ["cult"];
    expect(scene.refusal({ type: "verdict", verdict: "ransom" })).toBe("ransomedBefore");
    expect(scene.judge("spare").count("verdictGiven")).toBe(2);
  });

  test("takes one verdict only", () => {
    expect(beaten().judge("spare").refusal({ type: "verdict", verdict: "kill" })).toBe(
      "notOffered",
    );
  });

  test("who is spared costs favour with a friendly rival, and more with an ascendant one", () => {
    const favourAt = (wardens) =>
      beaten({ favour: { wardens: 3 }, strengths: { wardens } })
        .judge("spare")
        .favour("wardens");
    expect([4, 7].map(favourAt)).toEqual([2, 1]);
  });

  test("is succeeded by the next, and at last by an heir, while the front goes on", () => {
    const scene = battle();
    const { name } = scene.captain("attacker");
    scene.back("wardens").signal().execute(scene.captain("attacker"));
    expect([...scene.all("captainFell"), ...scene.all("captainSucceeded")]).toMatchObject([
      { name },
      { name: captainOf(scene, "cult").name },
    ]);
    expect([captainOf(scene, "cult").name === name, scene.front.stage]).toEqual([false, "clash"]);
    scene.standing("cult").captainsFallen = 3;
    expect(captainOf(scene, "cult").name).toBe(`${name}'s heir`);
  });

  test("remembers what the hero last did for the faction", () => {
    const scene = battle().back("cult").signal().doShare().rout("holder").descend();
    expect(captainOf(scene, "cult").remembers).toMatchObject({
      kind: "carried",
      depth: 2,
      name: "ford",
    });
  });
});

const SWORN = { depth: 4, factions: ["wardens"], favour: { wardens: 2, cult: -2 } };
const tempted = (options) => battle({ ...SWORN, ...options }).wait();
const betrayed = (options) => {
  const scene = tempted(options);
  return scene.act("betray", scene.banner("wardens"));
};

describe("the offer", () => {
  test("comes once, from level 4, to a trusted hero, from the rival, with its whole cost", () => {
    const scene = tempted().wait(3);
    expect(scene.view().war.offer).toMatchObject({
      from: { id: "cult" },
      against: { id: "wardens" },
      trophy: { id: "captured_shield" },
      favour: { from: 2, against: -4 },
    });
    const others = [{ depth: 2 }, { favour: { wardens: 1 } }].map(tempted);
    expect([scene, ...others].map((each) => each.count("betrayalOffered"))).toEqual([1, 0, 0]);
  });

  test("lapses with the trust, and with the last front", () => {
    const left = tempted().send({ type: "leave", faction: "wardens" });
    const [early, late] = [8, 9].map((depth) => tempted({ depth }).rout("attacker"));
    expect([left, early, late].map((scene) => scene.view().war.offer !== null)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("is taken beside a mark, and only once", () => {
    const scene = tempted();
    const betray = (target) => scene.refusal({ type: "betray", target });
    expect(betray(scene.banner("wardens"))).toBe("noMark");
    expect(scene.reach(scene.banner("cult")) && betray(scene.banner("cult"))).toBe("noMark");
    scene.act("betray", scene.banner("wardens")).reach(scene.captain("holder"));
    expect(betray(scene.captain("holder"))).toBe("noMark");
  });
});

describe("betrayal", () => {
  test("breaks a contract with the betrayed, but not one with the buyer", () => {
    const states = [
      ["wardens", "holder"],
      ["cult", "attacker"],
    ].map(([faction, role]) => {
      const scene = battle({ depth: 4, favour: { wardens: 2 } })
        .back(faction, true)
        .wait();
      scene.act("betray", scene.banner("wardens"));
      return scene.front.camps[role].contract.state;
    });
    expect(states).toEqual(["broken", "accepted"]);
  });

  test("changes sides, pays the trophy, and takes the faction's followers with it", () => {
    const scene = tempted();
    const follower = Object.assign(scene.guards("wardens")[0], FOLLOWING);
    scene.act("betray", scene.banner("wardens"));
    expect(["wardens", "cult"].map(scene.favour)).toEqual([-4, 2]);
    expect(scene.front).toMatchObject({ side: "attacker", stage: "clash" });
    expect([scene.state.sheet.trophies, scene.put(follower).sideOf(follower)]).toEqual([
      ["captured_shield"],
      "foe",
    ]);
  });

  test("never lowers the buyer's favour", () => {
    const scene = tempted({ factions: [], favour: { wardens: 4, cult: 3 } });
    expect(scene.view().war.offer.favour.from).toBe(3);
    expect(scene.act("betray", scene.banner("wardens")).favour("cult")).toBe(3);
  });

  test("is never forgiven", () => {
    const scene = betrayed({ gold: 9999 });
    const tries = ["makeAmends", "swear"].map((type) =>
      scene.refusal({ type, faction: "wardens" }),
    );
    expect(tries).toEqual(["oathbreaker", "oathbreaker"]);
  });

  test("at the banner stuns and weakens the camp, for half a share", () => {
    const scene = betrayed();
    expect(scene.captain("holder").conditions.map(({ kind }) => kind)).toEqual([
      "stunned",
      "weakened",
    ]);
    expect([scene.banner("wardens"), scene.view().war.front.work]).toEqual([undefined, 50]);
  });

  test("of the captain lands a blow far heavier than the next, and ends hiding", () => {
    const scene = tempted();
    const captain = Object.assign(scene.captain("holder"), { health: 1000, maxHealth: 1000 });
    inflictPlain(scene.world(), scene.hero, "hidden", 9);
    expect(scene.act("betray", captain).has("@", "hidden")).toBe(false);
    const [first, next] = scene.hit(captain).all("damaged");
    expect(first.amount).toBeGreaterThan(2 * next.amount);
  });

  test("at the gate ends the siege, and pays its prize", () => {
    const scene = tempted({ kind: "siege" });
    expect([scene.act("betray", scene.objective()).result(), scene.paid()]).toEqual([
      ["cult", "objective"],
      ["prize"],
    ]);
  });

  test("is told as the act first, and its results after", () => {
    const scene = tempted();
    const follower = Object.assign(scene.guards("wardens")[0], FOLLOWING, { name: "Kit" });
    scene.put(scene.captain("holder"), follower).events.length = 0;
    const lines = describeEvents(scene.act("betray", scene.captain("holder")).events).map(lineText);
    expect(lines[0]).toMatch(/^You turn on your own side's captain/);
    expect(lines.join(" ")).toMatch(/Kit turns on you!/);
  });
});

describe("trophies", () => {
  const holding = (trophy, row, legend) => {
    const scene = stage(room(row), legend);
    scene.state.sheet.trophies = trophy ? [trophy] : [];
    return scene;
  };
  const paidForBetrayal = [...content.factions.values()].flatMap(
    ({ terms }) => terms?.trophy ?? [],
  );

  testEach(paidForBetrayal, {
    captured_shield: [
      "makes waiting a parry",
      () => {
        const [plain, held] = [null, "captured_shield"].map((id) =>
          holding(id, "@a", { a: bruiser() }).wait(),
        );
        expect([held.damageTo("@") < plain.damageTo("@"), held.damageTo("a") > 0]).toEqual([
          true,
          true,
        ]);
      },
    ],
    stolen_ember: [
      "bursts the slain",
      () => {
        const scene = holding("stolen_ember", "@ab", {
          a: dummy({ health: 1 }),
          b: dummy(),
        }).attack("a");
        expect([scene.damageTo("b") > 0, scene.damageTo("@")]).toEqual([true, 0]);
      },
    ],
    hags_heart: [
      "raises the slain",
      () => {
        const scene = holding("hags_heart", "@a", { a: dummy({ health: 1 }) }).attack("a");
        expect(scene.view().creatures).toMatchObject([{ kind: { id: "bog_wight" }, side: "ally" }]);
      },
    ],
    guildmasters_key: [
      "takes two of three",
      () => {
        const scene = battle().back("cult").signal().doShare();
        scene.state.sheet.trophies = ["guildmasters_key"];
        const options = [...scene.rout("holder").state.sheet.picks[0].options];
        expect(options.map(({ item }) => scene.refusal({ type: "choose", item }))).toEqual([
          null,
          null,
          "notOffered",
        ]);
      },
    ],
  });
});

describe("the hunter", () => {
  /** On the next level, by the staircase of the other war, and alone there. */
  function hunted() {
    const scene = betrayed();

    const { holder } = scene.withFork().view().war.signs[0];
    scene.descend(["cult", "wardens"].includes(holder.kind.id) ? "fork" : "down");
    scene.lose(...scene.state.level.monsters).turnsUntil("hunterCame");
    return Object.assign(scene.freeze(), { hunter: scene.members("wardens")[0] });
  }

  test("is announced on arrival, and comes later by the stairs", () => {
    const scene = hunted();
    const [{ captain: name }] = scene.all("betrayed");
    expect([...scene.all("hunterNear"), ...scene.all("hunterCame"), scene.hunter]).toMatchObject([
      { captain: name },
      { captain: name },
      { name },
    ]);
    const far = stepsBetween(scene.put(scene.state.level.down).hero, scene.hunter);
    expect(stepsBetween(scene.wake().wait(25).hero, scene.hunter)).toBeLessThan(far);
  });

  test("gets away when somebody else beats them, and that is counted", () => {
    const scene = hunted();
    const world = scene.put(scene.state.level.down).world();
    scene.hunter.health = 1;
    removeBeatenCaptains(world);
    expect(captainOf(scene.wait(), "wardens").escapes).toBe(1);
  });

  test.each(["holder", "attacker"])("does not leave when the %ss are routed", (role) => {
    const scene = betrayed();
    const captain = scene.captain("holder");
    scene.rout(role).wait(20);
    expect([
      scene.members("wardens").includes(captain),
      scene.put(captain).sideOf(captain),
    ]).toEqual([true, "foe"]);
  });

  test("leaves the hunt to nobody, whenever they die", () => {
    const [early, late] = [betrayed(), hunted()];
    early.execute(early.captain("holder"));
    late.execute(late.hunter);
    expect([early, late].map((scene) => scene.state.campaign.hunter)).toEqual([null, null]);
  });

  test("can be killed for good on the climb, above the level of the betrayal", () => {
    const scene = atWar(
      stage(room("@m"), { m: foe("aldith", INERT) }, { depth: 2, quest: "escape" }),
    );
    scene.state.campaign.hunter = "wardens";
    scene.state.sheet.hasRelic = true;
    expect(scene.execute(scene.get("m")).state.campaign.hunter).toBeNull();
  });
});
