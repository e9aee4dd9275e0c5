import { expect, test } from "vitest";
import { FOLLOWING } from "../../src/engine";
import { pointOf } from "../../src/grid/point";
import { between, createRng, pick, shuffled } from "../../src/grid/random";
import { GROUNDS, lasting, MONSTERS, skirmish } from "./skirmishes";
import {
  ally,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  idle,
  member,
  prop,
  room,
  sleeper,
  spot,
  stage,
} from "./stage";

const ITEMS = [...content.items.values()];
const ACTIONS = [
  ...[...content.spells.keys()].map((spell) => ({ command: { type: "cast", spell } })),
  ...ITEMS.filter(({ use }) => use).map(({ id }) => ({ command: { type: "use", item: id } })),
  ...ITEMS.filter(({ thrown }) => thrown).map(({ id }) => ({
    command: { type: "throw", item: id },
  })),
  ...ITEMS.filter(({ weapon }) => weapon).map(({ id }) => ({
    command: { type: "attack" },
    worn: [id],
  })),
];

/** A scene in which the action can be taken, with everyone else standing still. */
function sceneFor({ command, worn }, ground) {
  const rng = createRng("forecast", JSON.stringify([command, worn]), ground);
  for (let attempt = 0; attempt < 30; attempt++) {
    const foes = [1, 2, 3, 4].map(() => foe(pick(rng, MONSTERS).id, INERT));
    const others = [
      ally("hound", { ...INERT, health: 30, duty: FOLLOWING }),
      member("knight", INERT),
    ];
    const scene = skirmish(rng, ground, [...foes, ...others], { worn, mana: 150 });
    const { hero, level, sheet } = scene.state;
    sheet.ammo = 5;
    if (command.item) scene.give(command.item);
    const targets = shuffled(rng, [
      hero,
      ...level.monsters,
      ...level.props,
      { x: between(rng, 1, 7), y: 3 },
    ]);
    const aimed = targets
      .map((target) => ({ ...command, target: pointOf(target) }))
      .find((each) => scene.preview(each).ok);
    if (aimed) return { scene, command: aimed };
  }
  throw new Error(`No scene for ${JSON.stringify(command)}`);
}

const healthOf = (things) => new Map(things.map(({ id, health }) => [id, health]));

test("the forecast of every spell, item and weapon, on every ground, is the health then lost", () => {
  const counts = { hits: 0, lingering: 0, later: 0 };
  for (const action of ACTIONS) {
    for (const ground of GROUNDS) {
      const { scene, command } = sceneFor(action, ground);
      const { hero, level } = scene.state;
      const things = [hero, ...level.monsters, ...level.props];
      const before = healthOf(things);
      const { hits } = scene.preview(command);
      const { later } = scene.foresight().forecast(command);
      const where = `${JSON.stringify(command)} with ${action.worn} on ${ground}`;
      scene.send(command);
      // Whoever is summoned or split off does not stand still, and a slow hero gives them a turn.
      if (scene.events.some(({ type, who }) => type === "acted" && !before.has(who.id))) continue;
      const foretold = things.map(({ id }) => {
        const hit = hits.find(({ who }) => who.id === id);
        return before.get(id) - (hit?.damage ?? 0) + (hit?.healing ?? 0);
      });
      expect(
        things.map(({ health }) => health),
        where,
      ).toEqual(foretold);
      counts.hits += hits.length;
      counts.lingering += hits.filter(({ damage, impact }) => damage > impact).length;

      const hasNewcomer = () =>
        scene.count("appeared") > 0 || level.monsters.some(({ id }) => !before.has(id));
      if (later.length === 0 || hasNewcomer()) continue;
      const atNextTurn = healthOf(things);
      for (let turn = 1; turn < 30 && hero.health > 0; turn++) scene.wait();
      if (hasNewcomer()) continue;
      for (const { who, damage } of later) {
        const { health } = things.find(({ id }) => id === who.id);
        expect(atNextTurn.get(who.id) - health, `later, ${where}`).toBe(damage);
        counts.later += 1;
      }
    }
  }
  expect(counts.hits).toBeGreaterThan(500);
  expect(counts.lingering).toBeGreaterThan(50);
  expect(counts.later).toBeGreaterThan(100);
});

test("the danger figure is never too low, and a foe's foretold blow is the one that lands", () => {
  const counts = { hurt: 0, exact: 0 };
  for (const [number, kind] of [...MONSTERS, ...MONSTERS].entries()) {
    const rng = createRng("danger", number);
    const mood = () =>
      pick(rng, [
        foe,
        foe,
        foe,
        idle,
        sleeper,
        (id) => idle(id, { mind: { kind: "wandering", from: null } }),
      ]);
    const creatures = [
      foe(kind.id),
      ...[1, 2, 3].map(() => mood()(pick(rng, MONSTERS).id)),
      ally("hound"),
    ];
    const weapon = pick(
      rng,
      ITEMS.filter((item) => item.weapon),
    ).id;
    const scene = skirmish(rng, pick(rng, GROUNDS), creatures, { worn: [weapon], health: 1000 });
    for (let turn = 0; turn < 8 && scene.hero.health > 0; turn++) {
      const { danger } = scene.foresight().outlook();
      const { hero } = scene;
      const beside = scene
        .view()
        .creatures.filter(
          ({ side, x, y }) => side === "foe" && Math.abs(x - hero.x) + Math.abs(y - hero.y) === 1,
        );
      const blows = beside.map((each) => ({ type: "attack", target: pointOf(each) }));
      const health = hero.health;
      // The figure is for what the hero can see, and in darkness that may be nobody.
      const isBlind = scene.view().creatures.length === 0;
      scene.send(pick(rng, [{ type: "wait" }, ...blows]));
      if (isBlind && scene.state.level.tiles.includes("darkness")) continue;
      expect(health - hero.health, `scene ${number}, turn ${turn}`).toBeLessThanOrEqual(danger);
      counts.hurt += Number(hero.health < health);
      counts.exact += Number(danger > 0 && health - hero.health === danger);
    }
  }
  expect(counts.hurt).toBeGreaterThan(400);
  expect(counts.exact).toBeGreaterThan(counts.hurt / 2);
});

function forecastOfThrow(scene, item, name) {
  return scene
    .give(item)
    .foresight()
    .forecast({ type: "throw", item, target: scene.at(name) });
}

test("a poison potion counts its gas, and shows how far the gas will go", () => {
  const scene = stage(room("@.....a....."), { a: dummy() });
  const { hits, spreads, later } = forecastOfThrow(scene, "choking_gas_potion", "a");
  scene.throw("choking_gas_potion", "a");
  expect(hits).toMatchObject([{ damage: scene.damageTo("a"), impact: scene.damageTo("a") / 2 }]);
  expect(spreads[0].tiles).toHaveLength(scene.clouds("poison"));
  expect(spreads[0].reach).toHaveLength(scene.wait(2).clouds("poison"));
  expect(later).toMatchObject([{ means: "gas", turns: 2 }]);
});

test("gas that reaches a camp two turns later is an offence now", () => {
  const scene = stage(corridor("@..x..k"), { x: spot(), k: member("knight", INERT) });
  const [{ turns }] = forecastOfThrow(scene, "choking_gas_potion", "x").war;
  scene.throw("choking_gas_potion", "x").wait(turns - 2);
  expect([turns, scene.count("provoked"), scene.wait().count("provoked")]).toEqual([3, 0, 1]);
});

test("a forecast leaves out what an old poison does to others, but not to the hero", () => {
  const scene = stage(room("a@b"), {
    a: dummy({ conditions: [lasting("poisoned", 5, 9)] }),
    b: dummy(),
  });
  scene.hero.conditions.push(lasting("poisoned", 5, 9));
  const { hits, later } = scene.foresight().forecast({ type: "attack", target: scene.at("b") });
  expect(hits.map(({ who }) => who.id)).toEqual([scene.hero.id, scene.get("b").id]);
  expect(later).toEqual([]);
});

test("each foe's target and next action are foretold", () => {
  const scene = stage(room("O@r..s.kf"), {
    O: foe("ogre"),
    r: foe("ghoul"),
    s: foe("skeleton", INERT),
    k: foe("ghoul"),
    f: ally("hound", INERT),
  });
  const { plans, danger } = scene.foresight().outlook();
  const planOf = (name) => plans.get(scene.get(name).id);
  scene.wait();
  expect(planOf("O")).toMatchObject({ quarry: { side: "hero" }, action: { kind: "announce" } });
  expect(planOf("r")).toMatchObject({
    action: { kind: "attack" },
    damageToHero: scene.damageTo("@"),
  });
  expect(planOf("s").action.kind).toBe("recover");
  expect(planOf("k")).toMatchObject({
    quarry: { kind: "hound" },
    action: { damage: scene.damageTo("f") },
  });
  expect(danger).toBe(scene.damageTo("@"));
});

test("an attack announced from out of sight counts towards the danger", () => {
  const scene = stage(room("@....g"), { g: foe("pyromancer") }).wait(2);
  const smoke = { kind: "smoke", turns: 9, strength: 0, spread: 0, maker: null, culprit: null };
  for (let y = 1; y <= 5; y++) scene.state.level.clouds.push({ ...smoke, x: 4, y });
  scene.give("net").send({ type: "drop", item: "net" });
  const { danger } = scene.foresight().outlook();
  expect(scene.view().creatures).toEqual([]);
  expect(danger).toBeGreaterThan(0);
  expect(danger).toBe(scene.wait().damageTo("@"));
});

test("cards give the figures that would be dealt now", () => {
  const scene = stage(
    room("k@a"),
    { a: dummy({ level: 7 }), k: prop("powder_keg") },
    { level: 7, depth: 5 },
  );
  const { current } = scene.foresight();
  const [bolt] = current.spell(content.spells.get("lightning")).power.effects;
  const [blast] = current.prop(content.props.get("powder_keg")).remains[0].effects;
  expect(bolt.amount).toBe(scene.cast("lightning", "a").damageTo("a"));
  expect(scene.attack("k").events).toContainEqual(
    expect.objectContaining({ element: "fire", amount: blast.amount }),
  );
});
