/** What lets the hero steer a battle: armies' moves, twists, reserves, preparations and levers. */

import { describe, expect, test } from "vitest";
import { chooseAttack } from "../../src/assist";
import { ROLES } from "../../src/engine";
import { siteFor } from "../../src/engine/levels/site";
import { actionBy } from "../../src/engine/rules/cause";
import { hurt } from "../../src/engine/rules/damage";
import { frontFor } from "../../src/engine/war/campaign/armies";
import { hasCondition } from "../../src/engine/world/creatures";
import { isClearGround } from "../../src/engine/world/tiles";
import { pointOf, stepsBetween } from "../../src/grid/point";
import { twistLine } from "../../src/log/war";
import { testEach } from "../engine/covering";
import { content } from "../engine/stage";
import { battle } from "./battle";

describe("an army's move", () => {
  /** The Cult has just called its first move, at the Wardens' line or the hero. */
  function called(favourite = "holder") {
    const scene = battle({ factions: ["wardens"], favourite }).signal();
    scene.wake(scene.army("attacker"));
    const threat = () => scene.view().threats.find(({ ability }) => ability.isArmyMove);
    for (let turn = 0; turn < 8 && !threat(); turn++) scene.wait();
    const caller = scene.army("attacker").find(({ id }) => id === threat().by);
    scene.freeze().wake([caller]);
    return { scene, caller, threat: threat() };
  }
  const landed = (scene) =>
    scene.all("acted").filter(({ action }) => action.what?.id === "rain_of_fire").length;

  test("is announced on its tiles two turns ahead, and then lands", () => {
    const { scene, threat } = called();
    expect([threat.turns, threat.tiles.length > 4, landed(scene)]).toEqual([2, true, 0]);
    expect(landed(scene.wait(2))).toBe(1);
  });

  test("counts in the danger figure", () => {
    const { scene, threat } = called();
    const tile = threat.tiles.find((each) => isClearGround(scene.world(), each));
    scene.put(tile).wait();
    expect(scene.foresight().outlook().danger).toBeGreaterThanOrEqual(
      scene.view().threats[0].damage,
    );
    expect(scene.view().threats[0].damage).toBeGreaterThan(0);
  });

  const stunnedIn = (scene) =>
    scene.army("attacker").filter((each) => hasCondition(each, "stunned"));

  test("is spoiled by the hero's wound on its caller, but not by anyone else's", () => {
    const [spoiled, other] = [called(), called()];
    const world = other.scene.world();
    const blow = { amount: 5, element: "physical", armed: true };
    hurt(
      world,
      actionBy(world, other.scene.captain("holder"), { kind: "weapon", verb: "cuts" }),
      other.caller,
      blow,
    );
    spoiled.scene.hit(Object.assign(spoiled.caller, { health: 1000, maxHealth: 1000 }));
    expect([spoiled, other].map(({ scene }) => landed(scene.wait(2)))).toEqual([0, 1]);
  });

  test("is spoiled by a stone too, but only a wound stuns the army", () => {
    const [stoned, wounded] = [called(), called()];
    stoned.scene.reach(stoned.caller).send({ type: "throwStone", target: pointOf(stoned.caller) });
    wounded.scene.hit(Object.assign(wounded.caller, { health: 1000, maxHealth: 1000 }));
    expect(stunnedIn(stoned.scene)).toEqual([]);
    expect(stunnedIn(wounded.scene)).toEqual(wounded.scene.army("attacker"));
    expect(landed(stoned.scene.wait(2))).toBe(0);
  });

  test("stuns nobody in a forecast, though part of the army is out of sight", () => {
    const { scene, caller } = called();
    const [hidden] = scene.army("attacker").filter((each) => each !== caller);
    Object.assign(caller, { health: 1000, maxHealth: 1000 });
    const { events } = scene
      .put({ x: 3, y: 12 }, hidden)
      .reach(caller)
      .foresight()
      .preview({ type: "attack", target: pointOf(caller) });
    expect(events).toContainEqual(expect.objectContaining({ type: "moveSpoiled", by: "wound" }));
    expect(stunnedIn(scene)).toEqual([]);
  });

  test("that lands adds two to a favourite's reserve, and none to an underdog's", () => {
    const gains = ["attacker", "holder"].map((favourite) => {
      const { scene } = called(favourite);
      const before = scene.party("attacker").reserve;
      return scene.wait(2).party("attacker").reserve - before;
    });
    expect(gains).toEqual([2, 0]);
  });
});

describe("a reserve", () => {
  function withReserve(kind) {
    const scene = battle({ kind, depth: 5 }).back("wardens").signal();
    scene.party("attacker").reserve = 4;
    return scene;
  }

  test("comes once half the army has fallen, fills the ranks, and gives no experience", () => {
    const scene = withReserve("well");
    const first = scene.army("attacker");
    const half = Math.ceil(first.length / 2);
    expect(
      scene
        .lose(...first.slice(1, half))
        .wait()
        .count("reserveCame"),
    ).toBe(0);
    expect(scene.lose(first[half]).wait().count("reserveCame")).toBe(1);
    const fresh = scene.army("attacker").filter((each) => !first.includes(each));
    expect(fresh.map(({ worth }) => worth)).toEqual(Array(half).fill(0));
    expect(scene.view().war.front.armies.attacker.reserve).toBe(4 - half);
  });

  test("must be beaten too before its army is routed", () => {
    const scene = withReserve("bridge");
    const toRout = () => scene.view().war.front.armies.holder.progress.figure.value;
    const before = toRout();
    const fallen = scene.army("attacker").slice(1);
    scene.lose(...fallen).wait();
    expect([scene.view().war.front.stage, toRout()]).toEqual(["clash", before - fallen.length]);
  });
});

const TIMED = [...content.fronts.values()].filter(({ twist }) => twist.when.kind === "turnsPass");

test.each(TIMED)(
  "the twist at the $name comes on the turn that its text names, after a warning",
  ({ id, twist }) => {
    const scene = battle({ kind: id, depth: 5 }).signal();
    const turn = Number(/turn (\d+)/.exec(twist.text)[1]);
    expect(1 + scene.turnsUntil("twistLooms")).toBe(turn - 3);
    expect(twistLine(scene.view().war.front)).toBe(`${twist.name} in 3`);
    expect(scene.turnsUntil("frontTurned")).toBe(3);
  },
);

test("a front is over when only waiting is left, unless the hero is the one who is left", () => {
  const [waiting, resisted] = ["wardens", "cult"].map((faction) => {
    const scene = battle({ kind: "well" }).back(faction).signal();
    return scene
      .lose(...scene.army("attacker"))
      .wait()
      .result();
  });
  expect([waiting, resisted]).toEqual([["wardens", "rout"], undefined]);
});

describe("a preparation", () => {
  const prepare = (scene, preparation) => scene.refusal({ type: "prepare", preparation });
  const offers = (scene) => scene.view().war.front.preparations;
  /** Each level offers three of them. */
  function offering(id) {
    const scenes = [2, 4, 5, 7, 8, 9].map((depth) => battle({ depth, gold: 999 }));
    return scenes.find((scene) => offers(scene).some(({ kind }) => kind.id === id)).back("cult");
  }
  const bought = (id) => offering(id).send({ type: "prepare", preparation: id });
  const found = (id) => {
    const scene = battle().back("cult");
    scene.state.level.items = [
      {
        item: `${id}_key`,
        count: 1,
        x: scene.hero.x + 1,
        y: scene.hero.y,
        seen: true,
        dropped: false,
      },
    ];
    return scene.move("east").signal();
  };
  const propsOf = (scene, id) => scene.state.level.props.filter(({ kind }) => kind === id).length;
  const allAre = (creatures, condition) => creatures.every((each) => hasCondition(each, condition));

  testEach(content.preparations.keys(), {
    hire: ["adds a fighter", () => expect(bought("hire").army("attacker")).toHaveLength(5)],
    bribe: [
      "takes one from the enemy",
      () => expect(bought("bribe").army("holder")).toHaveLength(7),
    ],
    keg: [
      "puts two kegs in the enemy's line",
      () => expect(propsOf(bought("keg"), "powder_keg")).toBe(2),
    ],
    barricade: [
      "stands before the line, which is shielded at the horn",
      () => {
        const scene = bought("barricade");
        expect(propsOf(scene, "barricade")).toBeGreaterThan(
          propsOf(offering("barricade"), "barricade"),
        );
        expect(allAre(scene.signal().army("attacker"), "shielded")).toBe(true);
      },
    ],
    forward: [
      "moves the line towards the enemy",
      () => {
        const gap = ({ front: { places } }) => stepsBetween(places.holderLine, places.attackerLine);
        expect(gap(offering("forward")) - gap(bought("forward"))).toBe(2);
      },
    ],
    sluice: [
      "slows the enemy at the horn",
      () => expect(allAre(found("sluice").army("holder"), "slowed")).toBe(true),
    ],
    beast: [
      "brings an ogre",
      () => expect(found("beast").army("attacker").at(-1).kind).toBe("ogre"),
    ],
    postern: ["brings two more", () => expect(found("postern").army("attacker")).toHaveLength(6)],
  });

  test("needs a side, and costs its gold and its time, of which there is enough for two", () => {
    const scene = battle({ gold: 999 });
    const [first, second, third] = offers(scene);
    scene.front.turnsLeft = 55;
    expect(prepare(scene, first.kind.id)).toBe("noSide");
    scene.back("cult");
    expect([first, first, second, third].map(({ kind }) => prepare(scene, kind.id))).toEqual([
      null,
      "notOffered",
      null,
      "noTime",
    ]);
    expect([scene.state.sheet.gold, scene.front.turnsLeft]).toEqual([
      999 - first.price - second.price,
      15,
    ]);
  });

  test("is not offered on the first level", () => {
    expect(offers(battle({ depth: 1 }))).toEqual([]);
  });
});

test("every contract that a real front offers says how it pulls against that front", () => {
  for (const kind of [...content.fronts.values()].filter(({ heldBy }) => !heldBy)) {
    const scene = battle();
    const sign = { kind, holder: "wardens", attacker: "cult", favourite: "holder" };
    const setup = frontFor(siteFor(scene.world(), kind.id), sign);
    const roles = ROLES.filter((role) => !(kind.sides.isTruce && role === "holder"));
    for (const role of roles) {
      expect(content.contracts.get(setup[role].contract.kind).pulls, kind.id).toHaveProperty(
        kind.sides[role].asks,
      );
    }
  }
});

test("with no foe left, Attack goes for the gate that the hero's side must break", () => {
  const scene = battle({ kind: "siege" }).back("cult").signal();
  const gate = scene.objective();
  scene.lose(...scene.members("wardens")).reach(gate);
  const { command } = chooseAttack(scene.view(), scene.foresight().preview);
  expect(command).toEqual({ type: "attack", target: pointOf(gate) });
});

test("a trader who shuns the hero trades while the hero fights for their side", () => {
  const scene = battle({ favour: { wardens: -2 } });
  const refusal = () =>
    scene
      .view()
      .props.find(({ service }) => service?.kind === "trader" && service.faction.id === "wardens")
      .service.refusal;
  expect(refusal()).toMatchObject({ reason: "disliked" });
  scene.back("wardens");
  expect(refusal()).toBeNull();
});

test("Attack never bursts a store in the hero's face", () => {
  const scene = battle({ kind: "magazine" }).back("cult").signal();
  const store = Object.assign(scene.objective(), { health: 1 });
  scene.lose(...scene.members("wardens")).reach(store);
  expect(chooseAttack(scene.view(), scene.foresight().preview).stop).toEqual({ reason: "noFoe" });
});

test("when time is up, a reserve that is still in its camp counts as health left", () => {
  const winner = (reserve) => {
    const scene = battle({ kind: "bridge" }).signal();
    scene.party("attacker").reserve = reserve;
    return scene.wait(36).result();
  };
  expect([0, 20].map(winner)).toEqual([
    ["wardens", "time"],
    ["cult", "time"],
  ]);
});

test("a great foe comes even to a battle that ended before its turn, with the relic", () => {
  const scene = battle({ kind: "haul", depth: 10 }).signal();
  scene.state.setup.quest = "escape";
  scene.standing("cult").strength = 0;
  expect(scene.wait(2).front.stage).toBe("after");
  expect(scene.objective().loot).toEqual([{ item: "relic", count: 1 }]);
});

test("the hero is told once that time is running out", () => {
  const scene = battle({ kind: "bridge" }).signal();
  scene.turnsUntil("timeRunsOut");
  expect([scene.turnsUntil("frontEnded"), scene.count("timeRunsOut")]).toEqual([6, 1]);
});

test("fighting an army costs one point of favour, however many of it fall", () => {
  const scene = battle().back("cult").signal();
  expect(scene.slay(...scene.fighters("holder").slice(0, 3)).favour("wardens")).toBe(-1);
});

test("a great foe goes when its battle is decided, unless it has the relic", () => {
  const stays = (quest) => {
    const scene = battle({ kind: "haul", depth: 10 }).signal();
    scene.state.setup.quest = quest;
    scene.wait(5).freeze().turnsUntil("frontEnded");
    return scene.objective() !== undefined;
  };
  expect(["descent", "escape"].map(stays)).toEqual([false, true]);
});
