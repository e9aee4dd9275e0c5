import { expect } from "vitest";
import { testEach } from "../engine/covering";
import { corpse, corridor, foe, INERT, idle, room, sleeper, stage } from "../engine/stage";
import {
  BOW,
  blowOn,
  comrade,
  expectDodgeable,
  facing,
  monsterIds,
  plainBlow,
  spellOn,
  target,
} from "./duels";

testEach(monsterIds(true), {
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
      expect(scene.wait(2).stepsTo("m")).toBe(1);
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
      expect([scene.stepsTo("m"), scene.get("s").mind.kind]).toEqual([3, "searching"]);
    },
  ],
  mimic: [
    "passes for a chest until the hero is two tiles off, then glues",
    () => {
      const scene = stage(room("@...m"), {
        m: idle("mimic", { mind: { kind: "disguised" } }),
      }).move("east");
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
    "hits the wounded 70% harder",
    () => {
      const rend = (health) => facing("@m", "ghoul", {}, { health }).wait().damageTo("@");
      expect(rend(499)).toBe(Math.round(1.7 * rend(500)));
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
});
