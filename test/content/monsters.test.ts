import { expect } from "vitest";
import { testEach } from "../engine/covering";
import { ARENA, ally, bruiser, corridor, dummy, foe, INERT, room, stage } from "../engine/stage";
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

testEach(monsterIds(false), {
  kobold: [
    "stands and fights",
    () => {
      const scene = facing("@m..", "kobold").wait(3);
      expect(scene.stepsTo("m")).toBe(1);
      expect(scene.damageTo("@")).toBeGreaterThan(0);
    },
  ],
  cellar_troll: [
    "hurls a cask that any step avoids",
    () => {
      for (const way of ["north", "east", "west"]) expectDodgeable(".@...m", "cellar_troll", [way]);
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
      const busy = { abilities: [{ id: "roof_fall", readyAt: 1e9, used: 1 }] };
      expectDodgeable("...@m", "king_anvil", ["west"], busy);
      expectDodgeable("@.....m", "king_anvil", ["north"], busy);
    },
  ],
  grief: [
    "drags back a hero who stays in its line",
    () => {
      const scene = expectDodgeable("@...m", "grief", ["north"]);
      expect(scene.stepsTo("m")).toBe(1);
      expect(scene.events).toContainEqual(expect.objectContaining({ type: "moved", how: "pull" }));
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
  phantom: [
    "stays where it is, and draws a foe's blows",
    () => {
      const scene = stage(room("@..p.a"), { p: ally("phantom"), a: bruiser() }).wait(2);
      expect([scene.stepsTo("p"), scene.damageTo("p") > 0, scene.damageTo("@")]).toEqual([
        3,
        true,
        0,
      ]);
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
  bog_wight: [
    "fights for the hero, but will not take the stairs",
    () => {
      const wight = ally("bog_wight", { duty: { kind: "following", post: null } });
      const scene = stage(room(">@.ad"), { a: wight, d: dummy() }).wait(2);
      expect(scene.damageTo("d")).toBeGreaterThan(0);
      scene.move("west").send({ type: "enter", layout: ARENA });
      expect(scene.monsters("bog_wight")).toEqual([]);
    },
  ],
  spiderling: [
    "has a venomous bite",
    () => {
      expect(facing("@m", "spiderling").wait().got("@", "poisoned")).toBe(true);
    },
  ],
});
