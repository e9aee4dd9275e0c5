/** Shares, prizes, chests and contracts, and that none of them can be had for nothing, or twice. */

import { describe, expect, test } from "vitest";
import { lookUp } from "../../src/engine";
import { openCoffer } from "../../src/engine/hero/picks";
import { addMonster } from "../../src/engine/rules/presence";
import { describeEvents, lineText } from "../../src/log";
import { consequences } from "../../src/log/war";
import { testEach } from "../engine/covering";
import { content, dummy, room, stage } from "../engine/stage";
import { atWar, battle, FIELD, FOLLOWING, TUNING } from "./battle";

/** In points of damage to the holders. */
const workOf = (scene) =>
  Math.floor((scene.front.work * Math.floor(scene.party("holder").health / 5)) / 1000);
const wounds = (creatures) =>
  creatures.reduce((sum, each) => sum + each.maxHealth - each.health, 0);
const forTheCult = (options) => battle(options).back("cult").signal();

/** Brings somebody in beside one of the holders, and gives them both. */
function setOn(scene, details) {
  const [victim] = scene.fighters("holder");
  scene.put(FIELD, victim).put({ x: FIELD.x, y: FIELD.y + 3 });
  const beside = { x: victim.x, y: victim.y - 1 };
  addMonster(scene.world(), lookUp(content.monsters, "sellsword"), beside, details);
  return victim;
}

describe("a share of the work", () => {
  test("is about a fifth of the enemy's health, and is shown as it accrues", () => {
    const scene = forTheCult();

    const health = scene.army("holder").reduce((sum, each) => sum + each.health, 0);

    scene.hit(scene.fighters("holder")[0]);
    expect(scene.view().war.front.work / 100).toBeCloseTo(
      wounds(scene.army("holder")) / (health / 5),
      1,
    );
  });

  test("and a victory pay gold, favour, experience and a pick of three, wherever the hero stands", () => {
    const scene = forTheCult({ favourite: "attacker" }).doShare();
    const { sheet, level } = scene.put(scene.state.level.up).rout("holder").state;
    const times = level.depth + 1;
    expect(scene.all("paid")).toMatchObject([
      { gold: 2 * times * TUNING.gold.prize, experience: times * TUNING.experience.prize },
    ]);
    expect([scene.favour("cult"), sheet.gold]).toEqual([1, 2 * times * TUNING.gold.prize]);
    expect(new Set(sheet.picks[0].options.map(({ item }) => item)).size).toBe(3);
  });

  test("and a victory for the underdog pay double the experience", () => {
    const [usual, upset] = ["attacker", "holder"].map(
      (favourite) => forTheCult({ favourite }).doShare().rout("holder").all("paid")[0],
    );
    expect(upset.experience).toBe(2 * usual.experience);
  });

  test("one point short pays nothing", () => {
    const scene = forTheCult().doShare();
    scene.front.work -= 1;
    expect([scene.rout("holder").paid(), scene.favour("cult")]).toEqual([[], 0]);
  });

  test("in defeat earns favour and some experience, and is not called a prize", () => {
    const scene = forTheCult().doShare().rout("attacker");
    expect([scene.favour("cult"), scene.state.sheet.gold, scene.state.sheet.picks]).toEqual([
      1,
      0,
      [],
    ]);
    expect(scene.state.sheet.experience).toBeGreaterThan(0);
    expect(describeEvents(scene.all("paid")).map(lineText).join()).toMatch(/^The lost battle/);
  });

  test.each(["convoy", "execution", "siege"])(
    "is earned by half of what a %s is fought over, however frail",
    (kind) => {
      const scene = forTheCult({ kind, favourite: "attacker" });
      Object.assign(scene.objective(), { health: 10, maxHealth: 20 });
      scene.state.battle.parties[2].health = 20;
      expect(scene.hit(scene.objective()).paid()).toEqual(["prize"]);
    },
  );

  test("counts no more of a blow than the health that it took", () => {
    const scene = forTheCult();
    expect(workOf(scene.slay(scene.fighters("holder")[0]))).toBe(1);
  });

  test("counts the blows of a follower", () => {
    const details = { ...FOLLOWING, birthFaction: null };
    const scene = forTheCult();
    const victim = setOn(scene, details);
    expect(workOf(scene.wait(3))).toBe(wounds([victim]));
    expect(wounds([victim])).toBeGreaterThan(0);
  });

  test("counts the hero's traps", () => {
    const scene = forTheCult();
    const [victim] = scene.fighters("holder");
    scene.put(victim).send({ type: "cast", spell: "snare", target: victim });
    expect([workOf(scene), wounds([victim]) > 0]).toEqual([wounds([victim]), true]);
  });

  test.each([
    ["the side's own guards", { birthFaction: "cult" }],
    [
      "a wild thing",
      { birthFaction: "wild", mind: { kind: "searching", at: FIELD, turnsLeft: 9 } },
    ],
  ])("does not count the blows of %s", (_name, details) => {
    const scene = forTheCult();
    const victim = setOn(scene, details);
    expect([workOf(scene.wait(3)), wounds([victim]) > 0]).toEqual([0, true]);
  });

  test("counts healing, but only in the clash", () => {
    const scene = battle({ factions: ["cult"] });
    const [first, second] = scene.fighters("attacker");
    const mend = (patient) => {
      patient.health = 1;
      scene.give("healing_potion").put(patient);
      scene.send({ type: "throw", item: "healing_potion", target: patient });
      return workOf(scene);
    };
    expect(mend(first)).toBe(0);
    expect(scene.signal() && mend(second)).toBeGreaterThan(0);
  });

  test.each([
    ["an army", "ford", (scene) => scene.fighters("holder")[0]],
    ["a gate", "siege", (scene) => scene.objective()],
    ["a mule", "convoy", (scene) => scene.objective()],
  ])("the first blow at %s takes the other side, and counts once", (_name, kind, targetIn) => {
    const scene = battle({ kind }).signal();
    const target = targetIn(scene);
    expect([scene.hit(target).front.side, scene.count("sideTaken"), scene.front.work > 0]).toEqual([
      "attacker",
      1,
      true,
    ]);
  });
});

describe("a side that is backed without an oath", () => {
  const gassed = (scene, victim) => {
    scene
      .put(FIELD, victim)
      .put({ x: FIELD.x, y: FIELD.y + 3 })
      .give("choking_gas_potion");
    return scene.send({
      type: "throw",
      item: "choking_gas_potion",
      target: { x: victim.x, y: victim.y + 1 },
    });
  };

  test("forgives a stray wound for a point of favour, and it is no work for the other side", () => {
    const scene = battle().back("cult", true).signal();
    const [victim] = scene.fighters("attacker");
    expect([gassed(scene, victim).sideOf(victim), scene.favour("cult")]).toEqual(["neutral", -1]);
    expect([scene.front.side, scene.front.work]).toEqual(["attacker", 0]);
  });

  test("forgives no death", () => {
    const scene = battle().back("cult", true).signal();
    gassed(scene, Object.assign(scene.fighters("attacker")[0], { health: 1 }));
    expect([scene.front.side, scene.count("contractBroken")]).toEqual([null, 1]);
  });

  test("does not stand still to be beaten", () => {
    const scene = battle().back("cult", true);
    const [victim] = scene.fighters("attacker");
    expect([scene.hit(victim).sideOf(victim), scene.front.side]).toEqual(["foe", "holder"]);
    expect(scene.refusal({ type: "back", faction: "cult", contract: false })).toBe("sideTaken");
  });
});

describe("a pick", () => {
  const won = () => forTheCult().doShare().rout("holder");
  test("gives one of its three, once, and takes no time", () => {
    const scene = won();
    const { turn, sheet } = scene.state;
    const choose = ({ item }) => scene.refusal({ type: "choose", item });
    const [first, second] = sheet.picks[0].options;
    expect([{ item: "relic" }, second, first].map(choose)).toEqual([
      "notOffered",
      null,
      "notOffered",
    ]);
    expect(scene.state.turn).toBe(turn);
  });

  test("can be left whole, which makes way for the next", () => {
    const scene = won();
    openCoffer(scene.world());
    scene.send({ type: "choose", item: null });
    expect([scene.state.sheet.picks.length, scene.state.sheet.pack]).toEqual([1, []]);
  });

  test("keeps over the stairs", () => {
    expect(won().descend().view().hero.pick.from).toBe("prize");
  });
});

describe("a war chest", () => {
  test("takes three turns beside it, pays once, and turns its guard", () => {
    const scene = battle();
    const chest = scene.chest("cult");
    expect(scene.refusal({ type: "rob", target: chest })).toBe("noService");
    expect([scene.act("rob", chest).sideOf(scene.guards("cult")[0]), scene.paid()]).toEqual([
      "foe",
      [],
    ]);
    expect([scene.rob("cult").state.turn, scene.paid()]).toEqual([3, ["chest"]]);
    expect(scene.refusal({ type: "rob", target: chest })).toBe("noService");
    expect(scene.wait().favour("cult")).toBe(-2);
  });

  test("costs no favour if nobody is there to see", () => {
    const scene = battle().signal();
    scene.lose(...scene.guards("cult"));
    for (const fighter of scene.army("attacker")) scene.put({ x: FIELD.x, y: 12 }, fighter);
    expect([scene.rob("cult").wait(4).favour("cult"), scene.paid()]).toEqual([0, ["chest"]]);
  });
});

describe("contracts", () => {
  const hired = (contract) => battle({ contract }).back("cult", true);
  const stateOf = (scene) => scene.front.camps.attacker.contract.state;
  const subjectOf = (scene) => {
    const { subject } = scene.view().war.front.armies.attacker.contract;
    return scene.state.level.monsters.find(({ id }) => id === subject.id);
  };

  testEach(content.contracts.keys(), {
    earlier_head: [
      "is kept by a wound and a win",
      () => {
        const scene = hired("earlier_head").signal();
        expect(stateOf(scene.hit(subjectOf(scene)).rout("holder"))).toBe("kept");
      },
    ],
    earlier_mark: [
      "has no last turn",
      () => {
        const scene = hired("earlier_mark").signal().wait(15);
        expect(stateOf(scene.slay(subjectOf(scene)))).toBe("kept");
      },
    ],
    earlier_tally: [
      "needs two",
      () => {
        const scene = hired("earlier_tally");
        expect(stateOf(scene.slay(...scene.fighters("holder").slice(0, 2)))).toBe("kept");
      },
    ],
    victory: [
      "needs a share and a win",
      () => {
        const shared = () => hired("victory").doShare();
        const scenes = [
          shared().rout("holder"),
          shared().rout("attacker"),
          hired("victory").rout("holder"),
        ];
        expect(scenes.map(stateOf)).toEqual(["kept", "broken", "broken"]);
      },
    ],
    head: [
      "needs the captain wounded by the hero, and beaten before the end",
      () => {
        const [wounded, spared] = [hired("head").signal(), hired("head").signal()];
        expect(stateOf(wounded.hit(subjectOf(wounded)))).toBe("accepted");
        expect(stateOf(wounded.slay(subjectOf(wounded)))).toBe("kept");
        expect(stateOf(spared.lose(subjectOf(spared)).wait())).toBe("broken");
        const beaten = hired("head").signal();
        expect(stateOf(beaten.hit(subjectOf(beaten)).rout("holder"))).toBe("broken");
      },
    ],
    mark: [
      "needs the marked one killed by the hero, and fails as soon as that cannot be",
      () => {
        const [killed, lost] = [hired("mark"), hired("mark")];
        killed.slay(killed.fighters("holder").find((each) => each !== subjectOf(killed)));
        expect(stateOf(killed)).toBe("accepted");
        expect(stateOf(killed.slay(subjectOf(killed)))).toBe("kept");
        expect(stateOf(lost.lose(subjectOf(lost)).wait())).toBe("broken");
        const late = hired("mark").signal();
        expect([stateOf(late.wait(8)), stateOf(late.wait())]).toEqual(["accepted", "broken"]);
      },
    ],
    chest: [
      "needs the enemy's chest",
      () =>
        expect([
          stateOf(hired("chest").rob("wardens")),
          stateOf(hired("chest").rob("cult")),
        ]).toEqual(["kept", "accepted"]),
    ],
    bodyguard: [
      "needs a share, and the captain there at the end",
      () => {
        const [kept, lost] = [1, 2].map(() => hired("bodyguard").doShare());
        lost.lose(subjectOf(lost));
        expect([kept, lost].map((scene) => stateOf(scene.rout("holder")))).toEqual([
          "kept",
          "broken",
        ]);
      },
    ],
    mercy: [
      "needs a share and a win, and fails with the hero's first kill",
      () => {
        const [kept, bloody] = [hired("mercy").signal().doShare(), hired("mercy").signal()];
        bloody.slay(bloody.fighters("holder")[0]);
        expect([kept.rout("holder"), bloody].map(stateOf)).toEqual(["kept", "broken"]);
      },
    ],
    prisoner: [
      "needs the cage in the enemy's camp broken, and the prisoner then follows",
      () => {
        const scene = hired("prisoner");
        scene.slay(
          scene.state.level.props.find(({ id }) => id === scene.front.camps.holder.prisoner),
        );
        expect([stateOf(scene), scene.view().war.followers.length]).toEqual(["kept", 1]);
      },
    ],
    tally: [
      "needs four of their army, and no guard will do",
      () => {
        const scene = hired("tally");
        const [last, ...others] = scene.fighters("holder").slice(0, 4);
        expect(stateOf(scene.slay(...others, ...scene.guards("wardens")))).toBe("accepted");
        expect(stateOf(scene.slay(last))).toBe("kept");
      },
    ],
  });

  test("pay what was stated and a point of favour, once, and add an option to the one prize", () => {
    const scene = hired("chest");
    const { attacker } = scene.view().war.front.armies;
    const { gold, experience } = attacker.contract;
    scene.rob("wardens").signal().doShare().rout("holder");
    expect(scene.all("paid").filter(({ from }) => from === "contract")).toMatchObject([
      { gold, experience },
    ]);
    expect([scene.favour("cult"), scene.state.sheet.picks.map(({ left }) => left)]).toEqual([
      2,
      [2],
    ]);
  });

  test("a hired thief's side is a secret until the chest is robbed", () => {
    const scene = hired("chest").signal();
    const enemy = scene.captain("holder");
    scene.put(FIELD, enemy).lose(...scene.guards("wardens"));
    expect(scene.put(enemy).sideOf(enemy)).toBe("neutral");
    expect(scene.rob("wardens").put(enemy).sideOf(enemy)).toBe("foe");
  });

  test("still pay when the captain who offered them is dead", () => {
    const scene = hired("victory").doShare();
    expect(scene.lose(scene.captain("attacker")).rout("holder").paid()).toEqual([
      "prize",
      "contract",
    ]);
  });

  test("cost a point to fail, and two to leave open at the stairs", () => {
    expect(
      [hired("victory").rout("attacker"), hired("victory").descend()].map((scene) =>
        scene.favour("cult"),
      ),
    ).toEqual([-1, -2]);
  });

  test("are broken by a winning blow that leaves them undone, which its forecast says", () => {
    const scene = hired("chest").signal().doShare();
    const [last, ...others] = scene.fighters("holder");
    scene.lose(...others).reach(Object.assign(last, { health: 1 }));
    const { gold } = scene.front.camps.attacker.contract;
    const told = consequences(scene.foresight().forecast({ type: "attack", target: last }));
    expect(told).toContain(
      `It would break your contract with the Ember Cult, and lose its ${gold} gold.`,
    );
    expect(stateOf(scene.hit(last))).toBe("broken");
  });

  test("are taken once, before the clash, and while they can still be kept", () => {
    const take = (scene) => scene.refusal({ type: "back", faction: "cult", contract: true });
    const robbed = battle({ contract: "chest" }).rob("wardens");
    expect([hired("mark"), battle().signal(), robbed].map(take)).toEqual([
      "notOffered",
      "clashBegun",
      "notOffered",
    ]);
  });
});

describe("experience", () => {
  const total = ({ state }) => state.hero.level * 1e6 + state.sheet.experience;

  test("is kept over the stairs, which give too little to keep up with the depth", () => {
    const after = (worth) => {
      const scene = atWar(stage(room("a@>"), { a: dummy({ health: 1, worth }) }, { depth: 4 }));
      return scene.attack("a").descend();
    };
    expect(total(after(7)) - total(after(0))).toBe(7);
    expect(after(0).hero.level).toBeLessThan(5);
  });

  test("comes from the soldiers that the hero kills, and not from those that are only watched", () => {
    const scene = battle({ live: true, depth: 5 }).signal();
    scene.turnsUntil("died");
    expect(scene.all("died").filter(({ experience }) => experience > 0)).toEqual([]);
    const own = battle();
    expect(own.slay(own.fighters("holder")[0]).state.sheet.experience).toBeGreaterThan(0);
  });
});
