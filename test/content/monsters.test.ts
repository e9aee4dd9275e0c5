import { expect } from "vitest";
import { testEach } from "../engine/covering";
import {
  ally,
  bruiser,
  content,
  corpse,
  corridor,
  dummy,
  foe,
  INERT,
  idle,
  room,
  sleeper,
  stage,
} from "../engine/stage";

/** The monster `m` against the hero, in an open room. */
const facing = (row, monster, others = {}, hero = {}) =>
  stage(room(row), { m: foe(monster), ...others }, hero);
const target = (row, monster, hero = {}, details = {}) =>
  stage(room(row), { m: foe(monster, { maxHealth: 1000, ...INERT, ...details }) }, hero);
const BOW = { worn: ["short_bow"] };
const plainBlow = (row, hero) => target(row, "ogre", hero).attack("m").damageTo("m");
const blowOn = (row, monster, hero) => target(row, monster, hero).attack("m").damageTo("m");
const spellOn = (monster) => target("@..m", monster).cast("smite", "m").damageTo("m");
const comrade = (monster, details = {}) => foe(monster, { ...INERT, ...details });

/** An announced attack hits a hero who stands still, and misses one who takes these steps. */
function expectDodgeable(row, monster, steps, details = {}) {
  const scene = () => stage(room(row), { m: foe(monster, details) }).wait();
  const still = scene();
  expect(still.view().threats).toHaveLength(1);
  const { damage } = still.view().threats[0];
  expect(still.damageTo("@")).toBe(0);
  expect(still.wait(steps.length).damageTo("@")).toBeGreaterThanOrEqual(damage);
  expect(damage).toBeGreaterThan(0);
  expect(
    scene()
      .move(...steps)
      .damageTo("@"),
  ).toBe(0);
  return still;
}

testEach(content.monsters.keys(), {
  rat: [
    "a pack waits outside a corridor, but the last one comes in",
    () => {
      const map = `
      #########
      ####....#
      #@....m.#
      ####..n.#
      #########`;
      const pack = stage(map, { m: foe("rat", { group: 9 }), n: foe("rat", { group: 9 }) });
      expect(pack.wait(10).damageTo("@")).toBe(0);
      expect(
        stage(map, { m: foe("rat") })
          .wait(10)
          .damageTo("@"),
      ).toBeGreaterThan(0);
    },
  ],
  bat: [
    "takes two steps a turn, and flits off after biting until it tires",
    () => {
      const scene = facing("@....m...", "bat").wait();
      expect(scene.stepsTo("m")).toBe(3);
      scene.wait(2);
      expect([scene.damageTo("@") > 0, scene.stepsTo("m")]).toEqual([true, 2]);
      expect(scene.wait(12).stepsTo("m")).toBe(1);
    },
  ],
  jelly: [
    "splits when struck, into halves that share its health and give nothing",
    () => {
      const scene = stage(room("@m."), { m: foe("jelly", { worth: 9, ...INERT }) }).attack("m");
      const [parent, child] = scene.monsters("jelly");
      expect(parent.health + child.health).toBe(parent.maxHealth - scene.damageTo("m"));
      expect(child.worth).toBe(0);
    },
  ],
  goblin_archer: [
    "keeps its distance, but not for ever",
    () => {
      const scene = stage(corridor("@.m..............."), {
        m: foe("goblin_archer", { maxHealth: 1000 }),
      });
      expect(scene.wait().stepsTo("m")).toBe(3);
      expect(scene.wait().damageTo("@")).toBeGreaterThan(0);
      scene.move(...Array(12).fill("east"));
      expect(scene.damageTo("m")).toBeGreaterThan(0);
    },
  ],
  bloat: [
    "bursts into gas that outlives it",
    () => {
      const scene = facing("@m.", "bloat").attack("m").wait();
      expect(scene.monsters("bloat")).toEqual([]);
      expect(scene.damageTo("@")).toBeGreaterThan(0);
    },
  ],
  ogre: [
    "announces a blow that knocks back",
    () => {
      expect(expectDodgeable("....@m", "ogre", ["west"]).stepsTo("m")).toBe(4);
    },
  ],
  shrieker: [
    "stays rooted and screams for help",
    () => {
      const scene = stage(corridor("@..m...+...s"), {
        m: foe("shrieker"),
        s: sleeper("ogre"),
      }).wait(3);
      expect([scene.stepsTo("m"), scene.get("s").mood]).toEqual([3, "searching"]);
    },
  ],
  mimic: [
    "passes for a chest until the hero is two tiles off, then glues",
    () => {
      const scene = stage(room("@...m"), { m: idle("mimic", { mood: "disguised" }) }).move("east");
      expect(scene.view().creatures).toEqual([]);
      expect(scene.view().props.map(({ kind }) => kind.id)).toEqual(["chest"]);
      expect(scene.move("east").seen("m").name).toBe("mimic");
      expect(scene.wait(2).got("@", "webbed")).toBe(true);
    },
  ],
  spider: [
    "webs the floor, and walks through webs itself",
    () => {
      const scene = facing("@....m", "spider").wait();
      expect(scene.tiles("web")).toBeGreaterThan(2);
      expect([scene.wait(5).stepsTo("m"), scene.got("m", "webbed")]).toEqual([1, false]);
    },
  ],
  boar: [
    "rushes down a line without warning",
    () => {
      const scene = facing("..@....m", "boar").wait();
      expect([scene.damageTo("@") > 0, scene.stepsTo("m"), scene.count("announced")]).toEqual([
        true,
        2,
        0,
      ]);
    },
  ],
  wolf: [
    "bites harder beside a packmate",
    () => {
      const bite = (row) =>
        facing(row, "wolf", { n: comrade("wolf") })
          .wait()
          .damageTo("@");
      expect(bite("@mn..")).toBeGreaterThan(bite("@m..n"));
    },
  ],
  leech: [
    "heals by what it drains, and is tough in water",
    () => {
      const scene = stage(room("@m"), { m: foe("leech", { health: 10 }) }).wait();
      expect(scene.get("m").health).toBe(10 + scene.damageTo("@"));
      const wet = stage(room("@m"), { m: { ...comrade("leech"), terrain: "water" } });
      expect(wet.attack("m").damageTo("m")).toBeLessThan(plainBlow("@m"));
    },
  ],
  spore_mother: [
    "buds a few bloats, and no more",
    () => {
      const scene = facing("@.......m", "spore_mother").wait(22);
      expect(scene.monsters("bloat")).toHaveLength(3);
    },
  ],
  stone_crab: [
    "turns weapons but not spells",
    () => {
      expect(blowOn("@m", "stone_crab")).toBeLessThan(plainBlow("@m") * 0.7);
      expect(spellOn("stone_crab")).toBe(spellOn("ogre"));
    },
  ],
  skeleton: [
    "lets arrows through its ribs",
    () => {
      expect(blowOn("@....m", "skeleton", BOW)).toBeLessThan(plainBlow("@....m", BOW));
      expect(blowOn("@m", "skeleton")).toBe(plainBlow("@m"));
    },
  ],
  necromancer: [
    "raises the fallen, each once",
    () => {
      const scene = facing("@...c.m", "necromancer", { c: corpse }).wait();
      expect(scene.monsters("skeleton")).toMatchObject([scene.at("c")]);
      expect(scene.state.level.corpses).toEqual([]);
    },
  ],
  gazer: [
    "winds up a beam, even down a corridor",
    () => {
      expectDodgeable("@.....m", "gazer", ["north"]);
      expect(
        stage(corridor("..@.....m"), { m: foe("gazer") })
          .wait()
          .move("west")
          .damageTo("@"),
      ).toBeGreaterThan(0);
    },
  ],
  ghoul: [
    "hits the wounded twice as hard",
    () => {
      const rend = (health) => facing("@m", "ghoul", {}, { health }).wait().damageTo("@");
      expect(rend(499)).toBe(2 * rend(500));
    },
  ],
  wraith: [
    "banishes a hero who does not step back",
    () => {
      expect(
        expectDodgeable(".@m..................", "wraith", ["west"]).stepsTo("m"),
      ).toBeGreaterThan(10);
    },
  ],
  banshee: [
    "wails, exposing all who stay near",
    () => {
      expect(expectDodgeable("...@m", "banshee", ["west", "west"]).got("@", "exposed")).toBe(true);
    },
  ],
  imp: [
    "lays the hero open to other blows",
    () => {
      expect(facing("@m", "imp").wait().got("@", "exposed")).toBe(true);
    },
  ],
  salamander: [
    "breathes a lane of fire",
    () => {
      const scene = facing("@..m", "salamander").wait();
      expect([scene.cloudOn("@"), scene.clouds("flame")]).toEqual(["flame", 3]);
    },
  ],
  golem: [
    "stamps along its row and column, and cannot be shoved",
    () => {
      expectDodgeable("@..m..", "golem", ["north"]);
      expect(target("@m...", "golem").cast("shield_bash", "m").stepsTo("m")).toBe(1);
    },
  ],
  slag_brute: [
    "goes berserk below half health",
    () => {
      const blow = (health) =>
        stage(room("@m"), { m: foe("slag_brute", { health }) })
          .wait()
          .damageTo("@");
      expect(blow(10)).toBeGreaterThan(2 * blow(undefined));
    },
  ],
  shieldbearer: [
    "stops shots, and shields a comrade",
    () => {
      expect(blowOn("@....m", "shieldbearer", BOW)).toBeLessThan(plainBlow("@....m", BOW));
      expect(
        facing("@...nm", "shieldbearer", { n: comrade("knight") })
          .wait()
          .got("n", "shielded"),
      ).toBe(true);
    },
  ],
  chaplain: [
    "heals a comrade beside her",
    () => {
      expect(
        facing("@...nm", "chaplain", { n: comrade("knight", { health: 9 }) })
          .wait()
          .healingOf("n"),
      ).toBe(70);
    },
  ],
  crossbowman: [
    "aims a bolt down a line",
    () => {
      expectDodgeable("@....m", "crossbowman", ["north"]);
    },
  ],
  knight: [
    "charges along a line",
    () => {
      expect(expectDodgeable("...@....m", "knight", ["north"]).at("m").x).toBe(5);
    },
  ],
  inquisitor: [
    "shrugs off spells and burns mana",
    () => {
      expect(spellOn("inquisitor")).toBeLessThan(spellOn("ogre"));
      expect(facing("@m", "inquisitor", {}, { mana: 50 }).wait().state.sheet.mana).toBeLessThan(50);
    },
  ],
  acolyte: [
    "sets the hero burning",
    () => {
      expect(facing("@....m", "acolyte").wait().got("@", "burning")).toBe(true);
    },
  ],
  zealot: [
    "dies in flames",
    () => {
      const scene = stage(room("@m"), { m: foe("zealot", { health: 1 }) }).attack("m");
      expect([scene.cloudOn("@"), scene.damageTo("@") > 0]).toEqual(["flame", true]);
    },
  ],
  drummer: [
    "hastens a friend",
    () => {
      expect(
        facing("@...n.m", "drummer", { n: comrade("zealot") })
          .wait()
          .got("n", "hasted"),
      ).toBe(true);
    },
  ],
  pyromancer: [
    "marks the floor for a fireball",
    () => {
      expectDodgeable("..@....m", "pyromancer", ["west", "west"]);
    },
  ],
  ash_caller: [
    "calls an imp to the hero's side",
    () => {
      const scene = facing(".@.....m", "ash_caller").wait();
      expect(scene.view().creatures[0]).toMatchObject({ name: "imp", side: "foe" });
    },
  ],
  bog_hag: [
    "mends her kin from afar, and weakens the hero",
    () => {
      const scene = facing("@.n..m", "bog_hag", { n: comrade("toad", { health: 9 }) }).wait(2);
      expect([scene.healingOf("n"), scene.got("@", "weakened")]).toEqual([60, true]);
    },
  ],
  toad: [
    "pulls the hero out of a corridor",
    () => {
      const scene = stage(corridor("@...m"), { m: foe("toad") }).wait();
      expect([scene.stepsTo("m"), scene.hero.x]).toEqual([1, 4]);
    },
  ],
  thornling: [
    "pricks those who strike it from beside it",
    () => {
      expect(target("@m", "thornling").attack("m").damageTo("@")).toBeGreaterThan(0);
      expect(target("@..m", "thornling", BOW).attack("m").damageTo("@")).toBe(0);
    },
  ],
  mire_witch: [
    "gasses the hero's tile",
    () => {
      expect(facing("@....m", "mire_witch").wait().cloudOn("@")).toBe("poison");
    },
  ],
  moss_troll: [
    "knits after weapons, not after spells",
    () => {
      expect(target("@m", "moss_troll").attack("m").healingOf("m")).toBeGreaterThan(0);
      expect(target("@m", "moss_troll").cast("smite", "m").healingOf("m")).toBe(0);
    },
  ],
  cutpurse: [
    "steals and runs, and drops the loot on dying",
    () => {
      const scene = stage(room("@m......"), { m: foe("cutpurse", { health: 40 }) }, BOW)
        .give("healing_potion")
        .wait(3);
      expect([scene.state.sheet.pack, scene.stepsTo("m")]).toEqual([[], 3]);
      expect(
        scene
          .attack("m")
          .view()
          .items.map(({ kind }) => kind.id),
      ).toEqual(["healing_potion"]);
    },
  ],
  slinger: [
    "slows the hero",
    () => {
      expect(facing("@....m", "slinger").wait().got("@", "slowed")).toBe(true);
    },
  ],
  duellist: [
    "answers blows while he parries",
    () => {
      const scene = facing("@m", "duellist").wait().attack("m");
      expect(scene.events.filter(({ means }) => means?.kind === "reaction")).toHaveLength(1);
      expect(scene.damageTo("m")).toBeLessThan(plainBlow("@m"));
    },
  ],
  bombardier: [
    "lobs a bomb that leaves oil",
    () => {
      expect(expectDodgeable("...@....m", "bombardier", ["west", "west"]).tiles("oil")).toBe(5);
    },
  ],
  trickster: [
    "trades places with the hero",
    () => {
      const scene = facing("@....m", "trickster").wait();
      expect([scene.hero.x, scene.at("m").x]).toEqual([6, 1]);
    },
  ],
  old_tallow: [
    "hooks the hero in, and chops along a line",
    () => {
      expect(facing("@.....m", "old_tallow").wait().stepsTo("m")).toBe(1);
      expectDodgeable("..@m", "old_tallow", ["north"]);
    },
  ],
  mother_silk: [
    "pounces on where the hero stood",
    () => {
      expectDodgeable("..@....m", "mother_silk", ["west", "west"]);
    },
  ],
  king_anvil: [
    "has an attack for near and one for far",
    () => {
      expectDodgeable("...@m", "king_anvil", ["west"]);
      expectDodgeable("@.....m", "king_anvil", ["north"]);
    },
  ],
  grief: [
    "drags back a hero who stays in its line",
    () => {
      expect(expectDodgeable("@...m", "grief", ["north"]).stepsTo("m")).toBe(1);
    },
  ],
  guardian: [
    "fights harder beside the hero",
    () => {
      const blow = (row) =>
        stage(room(row), { a: ally("guardian"), d: dummy() })
          .wait(2)
          .damageTo("d");
      expect(blow("@ad")).toBeGreaterThan(blow("@..ad"));
    },
  ],
  hound: [
    "slows what it bites",
    () => {
      expect(
        stage(room("@.ad"), { a: ally("hound"), d: dummy() })
          .wait(2)
          .got("d", "slowed"),
      ).toBe(true);
    },
  ],
  sellsword: [
    "fights harder when outnumbered",
    () => {
      const blow = (row) =>
        stage(room(row), { m: bruiser(), a: ally("guardian", INERT) })
          .wait()
          .damageTo("@");
      expect(blow("@ma")).toBeGreaterThan(blow("@m..a"));
    },
  ],
  spiderling: [
    "has a venomous bite",
    () => {
      expect(facing("@m", "spiderling").wait().got("@", "poisoned")).toBe(true);
    },
  ],
});
