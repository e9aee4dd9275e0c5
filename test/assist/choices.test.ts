/** Attack, aiming and travel choose as a sensible player would. */

import { describe, expect, test } from "vitest";
import { aimTargets, callerOfMove, chooseAttack, riskOf, startErrand } from "../../src/assist";
import { stepClear, threatsOn } from "../../src/assist/threats";
import {
  ally,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  member,
  prop,
  room,
  sleeper,
  stage,
  trap,
} from "../engine/stage";
import { battle, FIELD } from "../war/battle";

const attackIn = (scene) => chooseAttack(scene.view(), scene.preview);
const ARCHER = { heroClass: "ranger", worn: ["short_bow"] };

function targetsOf(scene, spell) {
  const aiming = {
    aim: content.spells.get(spell).power.aim,
    command: (target) => ({ type: "cast", spell, target }),
  };
  return aimTargets(scene.view(), aiming, scene.foresight().forecast);
}

test("Attack strikes in reach, steps closer otherwise, and says when there is no foe", () => {
  const choice = (row) => attackIn(stage(room(row), { a: dummy(), f: ally("hound", INERT) }));
  expect(choice("f@a").command).toEqual({ type: "attack", target: { x: 3, y: 3 } });
  expect(choice("a..@").command).toEqual({ type: "move", direction: "west" });
  expect(choice("f@").stop).toEqual({ reason: "noFoe" });
});

test.each([
  ["shoots the archer, not the nearer sleeper", "g......@.....O", ARCHER, "g"],
  ["shoots the archer, not a nearer foe that is still coming", "g......@...a", ARCHER, "g"],
  ["walks to the archer past a sleeper at arm's length", "g...@O", {}, "g"],
  ["leaves a gas bloat alone while there is another foe", "a..@b", {}, "a"],
  ["takes the bloat before the sleeper", "O@.b", {}, "b"],
  ["takes a sleeper when there is nobody else", "@O", {}, "O"],
])("Attack %s", (_name, row, hero, wanted) => {
  const legend = { g: foe("goblin_archer"), O: sleeper("ogre"), a: dummy(), b: foe("bloat") };
  const scene = stage(room(row), legend, hero);
  scene.state.sheet.ammo = 5;
  expect(attackIn(scene).target.id).toBe(scene.get(wanted).id);
});

test("Attack finishes a wounded foe before a whole one that is as far off", () => {
  const scene = stage(room("a.....@......b"), { a: dummy(), b: dummy({ health: 150 }) }, ARCHER);
  scene.state.sheet.ammo = 5;
  expect(attackIn(scene).target.id).toBe(scene.get("b").id);
});

test("Attack lets a bat come to it, and so loses less than by chasing it", () => {
  const healthAfter = (choose) => {
    const scene = stage(room("@.b........"), { b: foe("bat") });
    while (scene.view().creatures.length > 0) scene.send(choose(attackIn(scene).command));
    return scene.hero.health;
  };
  const chasing = (command) =>
    command.type === "wait" ? { type: "move", direction: "east" } : command;
  expect(healthAfter((command) => command)).toBeGreaterThan(healthAfter(chasing));
});

test("Attack shoots a foe with nobody in the line before one behind a friend", () => {
  const legend = { a: dummy({ health: 150 }), b: dummy(), f: ally("hound", INERT) };
  const scene = stage(room("b...@.f.a"), legend, ARCHER);
  const friend = { who: { side: "neutral" }, impact: 75 };
  const preview = ({ target }) => ({ ok: true, hits: target.x > scene.hero.x ? [friend] : [] });
  expect(chooseAttack(scene.view(), preview).target.id).toBe(scene.get("b").id);
});

test("a blow that strikes a friend and costs favour asks first", () => {
  const view = stage(room("@a"), { a: dummy() }).view();
  const war = [{ event: { type: "favourChanged", change: -1, reason: { kind: "assault" } } }];
  const riskTo = (side) => {
    const outcome = { hits: [{ who: { side }, impact: 75 }], later: [], war };
    return riskOf(view, { type: "attack" }, outcome, null)?.kind;
  };
  expect([riskTo("neutral"), riskTo("foe")]).toEqual(["offence", undefined]);
});

test("a prop that breaks by the way is told apart from one that is struck", () => {
  const scene = stage(room("k@a"), { a: dummy(), k: prop("powder_keg") });
  const view = scene.view();
  const keg = { who: { id: view.props[0].id, side: "prop" }, lethal: true };
  const outcome = { hits: [keg, { who: { side: "hero" }, damage: 9 }], later: [], war: [] };
  const aimed = (direction) => riskOf(view, { type: "move", direction }, outcome, null).isAimedAt;
  expect([aimed("west"), aimed("east")]).toEqual([true, false]);
});

test("Attack fights through a sleeper that bars the only way to an archer", () => {
  const scene = stage(corridor("@O..g"), { g: foe("goblin_archer"), O: sleeper("ogre") });
  expect(attackIn(scene).command).toEqual({ type: "attack", target: scene.at("O") });
});

test("Attack never walks along an announced beam, and says where it is safe", () => {
  const scene = stage("########\n#.######\n#@....e#\n########", { e: foe("gazer") }).wait();
  expect(attackIn(scene).stop).toMatchObject({ reason: "stepClear", route: [{ x: 1, y: 1 }] });
});

test("an announced fire is no reason to step clear for a hero who is immune to it", () => {
  const warnings = [[], ["salamander_hide"]].map((worn) => {
    const scene = stage(room("@....g"), { g: foe("pyromancer") }, { worn }).wait(2);
    return [threatsOn(scene.view(), scene.hero).length, stepClear(scene.view())?.reason];
  });
  expect(warnings).toEqual([
    [1, "stepClear"],
    [1, undefined],
  ]);
});

describe("inside an announced attack", () => {
  const smashed = (map, details = {}, hero = {}) =>
    stage(
      map,
      { O: foe("ogre", { maxHealth: 1000, ...details }), a: dummy({ health: 1 }) },
      hero,
    ).wait();

  test("Attack says to step clear, even with an easy kill in reach, but an aimed blow still lands", () => {
    const scene = smashed("###### #..a.# #..@O# #....# ######");
    expect(attackIn(scene).stop).toMatchObject({ reason: "stepClear", route: expect.any(Array) });
    expect(scene.attack("O").damageTo("O")).toBeGreaterThan(0);
  });

  test("Attack strikes while there is time to step clear of a light one afterwards", () => {
    const view = smashed(room("..@O..")).view();
    const choice = (turns, damage) => {
      const threats = view.threats.map((threat) => ({ ...threat, turns, damage }));
      const preview = () => ({ ok: true, events: [], hits: [] });
      return chooseAttack({ ...view, threats }, preview).command?.type ?? "stepClear";
    };
    expect([choice(3, 22), choice(1, 22), choice(3, 300)]).toEqual([
      "attack",
      "stepClear",
      "stepClear",
    ]);
  });

  test.each([
    ["the blow kills the attacker", () => smashed(room(".a@O"), { health: 1 })],
    ["the blow shoves the attacker", () => smashed(room("..@O.."), {}, { worn: ["war_hammer"] })],
    ["there is no way out", () => smashed(corridor("@O"))],
  ])("Attack strikes if %s", (_name, staged) => {
    const scene = staged();
    expect(scene.view().threats).toHaveLength(1);
    expect(attackIn(scene).command).toEqual({ type: "attack", target: scene.at("O") });
  });
});

test("a firebolt skips the foe that is immune to fire, and Convert skips a boss", () => {
  const legend = { i: foe("acolyte"), a: dummy(), R: foe("old_tallow") };
  const fire = stage(room("i@...a"), legend);
  expect(targetsOf(fire, "firebolt")).toEqual([fire.at("a")]);
  const charm = stage(room("R@...a"), legend);
  expect(targetsOf(charm, "convert")).toEqual([charm.at("a")]);
});

test("aiming offers no idle prop and nothing out of range, but a keg that does most comes first", () => {
  const legend = { z: prop("brazier"), k: prop("powder_keg"), a: dummy(), b: dummy(), c: dummy() };
  const scene = stage(room("c.......z@....akb"), legend);
  expect(targetsOf(scene, "firebolt")).toEqual(["k", "a", "b"].map(scene.at));
});

test("a boss whose guard is down comes before an easy kill", () => {
  const conditions = [{ kind: "exposed", turns: 3, strength: 0, maker: null, culprit: null }];
  const legend = { r: foe("rat", { health: 12 }), R: foe("old_tallow", { conditions }) };
  const scene = stage(room("r@..R"), legend);
  expect(targetsOf(scene, "firebolt")[0]).toEqual(scene.at("R"));
});

test("a fireball starts between two foes if it then catches both", () => {
  const scene = stage(corridor("@...a.b"), { a: dummy(), b: dummy() });
  expect(targetsOf(scene, "fireball")[0]).toEqual({ x: 6, y: 1 });
});

test("a blast starts behind a foe if that spares a bystander", () => {
  const scene = stage(corridor("@..na.."), { a: dummy(), n: member("shieldbearer") });
  expect(targetsOf(scene, "fireball")).toEqual([{ x: 6, y: 1 }, scene.at("a")]);
});

test("a cure starts on the worst hurt, and skips the unhurt", () => {
  const scene = stage(
    room("@fh"),
    { f: ally("hound", { health: 1 }), h: ally("hound") },
    { health: 990 },
  );
  expect(targetsOf(scene, "mend")).toEqual([scene.at("f"), scene.at("@")]);
});

test("travel does not turn back into a pursuer to get round a trap", () => {
  const map = `
    #############
    #..........>#
    #.#########.#
    #...#######.#
    #.O...@...^.#
    #...#########
    #############`;
  const scene = stage(map, { O: foe("ogre", INERT), "^": trap("spike_trap") });
  const walk = () => {
    const errand = startErrand({ kind: "stairs", which: "down" }, scene.view());
    for (let told = scene.events.length; ; ) {
      const { command, stop } = errand.next(scene.view(), scene.events.slice(told));
      if (stop) return stop;
      told = scene.events.length;
      scene.send(command);
    }
  };
  expect([walk().reason, scene.hero.x]).toEqual(["trapSpotted", 8]);
  expect([walk(), scene.hero.x]).toMatchObject([{ reason: "cutOff", name: "ogre" }, 8]);
});

test("the cursor visits the gate that the hero's side must break, after the foes", () => {
  const scene = battle({ kind: "siege", ...ARCHER })
    .back("cult")
    .signal();
  scene.state.sheet.ammo = 5;
  const gate = scene.objective();
  scene.reach(gate);
  const aiming = { aim: "foe", command: (target) => ({ type: "attack", target }) };
  const targets = aimTargets(scene.view(), aiming, scene.foresight().forecast);
  expect(targets.length).toBeGreaterThan(1);
  expect(targets.at(-1)).toEqual({ x: gate.x, y: gate.y });
});

test("a blow at the gate asks first of those who hold it, and not of those who storm it", () => {
  const risks = ["wardens", "cult"].map((faction) => {
    const scene = battle({ kind: "siege" }).back(faction).signal();
    const { x, y } = scene.objective();
    const blow = { type: "attack", target: { x, y } };
    return riskOf(scene.reach({ x, y }).view(), blow, scene.foresight().forecast(blow), null);
  });
  expect(risks).toEqual([{ kind: "ownGoal", name: expect.stringContaining("gate") }, null]);
});

test("the cursor starts on whoever has called a move, though another foe is an easier kill", () => {
  const scene = battle({ ...ARCHER, live: true })
    .back("wardens")
    .signal()
    .put(FIELD);
  scene.turnsUntil("announced");
  const caller = callerOfMove(scene.view());
  for (const foe of scene.fighters("attacker"))
    foe.health = foe.id === caller.id ? foe.maxHealth : 1;
  scene.state.sheet.ammo = 5;
  const aiming = { aim: "foe", command: (target) => ({ type: "attack", target }) };
  const [first] = aimTargets(scene.view(), aiming, scene.foresight().forecast);
  expect(first).toEqual({ x: caller.x, y: caller.y });
});
