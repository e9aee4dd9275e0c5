import { expect } from "vitest";
import { FOLLOWING } from "../../src/engine";
import { testEach } from "../engine/covering";
import {
  ally,
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  INERT,
  room,
  sleeper,
  spot,
  stage,
  trap,
} from "../engine/stage";
import { under } from "./measures";

const CAST = { a: dummy(), b: dummy(), c: dummy(), x: spot() };
const scene = (row, legend = {}, hero = {}) => stage(room(row), { ...CAST, ...legend }, hero);
const hurtOf = (played, names) => [...names].map((name) => played.damageTo(name) > 0);

testEach(content.spells.keys(), {
  shield_bash: [
    "knocks a foe two tiles back",
    () => {
      const played = scene("@a...").cast("shield_bash", "a");
      expect([played.stepsTo("a"), played.damageTo("a") > 0]).toEqual([3, true]);
    },
  ],
  whirlwind: [
    "strikes all round",
    () => {
      expect(hurtOf(scene("a@bc").cast("whirlwind"), "abc")).toEqual([true, true, false]);
    },
  ],
  charge: [
    "closes and hits in one turn",
    () => {
      const played = scene("@....a.").cast("charge", "a");
      expect([played.hero.x, played.damageTo("a") > 0]).toEqual([5, true]);
    },
  ],
  riposte: [
    "halves a blow and answers it",
    () => {
      const played = scene("@a", { a: bruiser() }).cast("riposte");
      expect(played.damageTo("@") * 2).toBe(scene("@a", { a: bruiser() }).wait().damageTo("@"));
      expect(played.damageTo("a")).toBeGreaterThan(0);
    },
  ],
  earthshaker: [
    "hurls foes away and slows them",
    () => {
      const played = scene("...a@b...").cast("earthshaker");
      expect([played.stepsTo("a"), played.stepsTo("b"), played.has("a", "slowed")]).toEqual([
        3,
        3,
        true,
      ]);
    },
  ],
  snare: [
    "lets the hero pass, and holds a foe",
    () => {
      const played = stage(corridor("@x......a"), { x: spot(), a: bruiser() })
        .cast("snare", "x")
        .move("east", "west");
      expect([played.damageTo("@"), played.wait(5).got("a", "webbed")]).toEqual([0, true]);
    },
  ],
  vault: [
    "leaps over a foe and empowers",
    () => {
      const played = stage(corridor("@a.x"), CAST).cast("vault", "x");
      expect([played.stepsTo("x"), played.has("@", "empowered")]).toEqual([0, true]);
    },
  ],
  volley: [
    "hits a group and spends no arrow",
    () => {
      const played = scene("@....abc", {}, { worn: ["short_bow"] }).cast("volley", "a");
      expect([...hurtOf(played, "abc"), played.state.sheet.ammo]).toEqual([true, true, false, 8]);
    },
  ],
  call_hound: [
    "brings a follower, and a second call replaces it",
    () => {
      const played = scene("@...").cast("call_hound").refresh().cast("call_hound");
      expect(played.view().creatures).toMatchObject([{ name: "hound", side: "ally" }]);
    },
  ],
  thicket: [
    "holds a rank of foes and leaves grass",
    () => {
      const played = scene("@..a.").cast("thicket", "a");
      expect([played.has("a", "webbed"), played.tiles("grass")]).toEqual([true, 5]);
    },
  ],
  firebolt: [
    "burns a foe and the grass under it",
    () => {
      const played = scene("@..a", { a: { ...dummy(), terrain: "grass" } }).cast("firebolt", "a");
      expect([played.has("a", "burning"), played.tiles("ash")]).toEqual([true, 1]);
    },
  ],
  frost_ring: [
    "slows those near and floods the floor",
    () => {
      const played = scene("..@.ab").cast("frost_ring");
      expect([played.has("a", "slowed"), played.has("b", "slowed"), played.tiles("water")]).toEqual(
        [true, false, 13],
      );
    },
  ],
  fireball: [
    "blasts a group and lights oil",
    () => {
      const played = scene("@..,abc").cast("fireball", "a");
      expect([...hurtOf(played, "abc"), played.tiles("oil")]).toEqual([true, true, false, 0]);
    },
  ],
  wall_of_ice: [
    "bars the way until it melts",
    () => {
      const played = scene("@.x..a", { a: bruiser() }).cast("wall_of_ice", "x");
      expect(played.wait(5).damageTo("@")).toBe(0);
      expect(played.wait(10).damageTo("@")).toBeGreaterThan(0);
    },
  ],
  lightning: [
    "runs through a line, and harder through water",
    () => {
      const played = scene("c@.a..b", { b: { ...dummy(), terrain: "water" } }).cast(
        "lightning",
        "a",
      );
      expect(hurtOf(played, "abc")).toEqual([true, true, false]);
      expect(played.damageTo("b")).toBeGreaterThan(played.damageTo("a"));
    },
  ],
  mend: [
    "heals the hero or an ally, and never a foe",
    () => {
      const played = scene(
        "@fa",
        { f: ally("sellsword", { health: 1, ...INERT }) },
        { health: 500 },
      )
        .cast("mend")
        .refresh()
        .cast("mend", "f");
      expect([played.healingOf("@") > 0, played.healingOf("f") > 0]).toEqual([true, true]);
      expect(
        played.refresh().refusal({ type: "cast", spell: "mend", target: played.at("a") }),
      ).toBe("needsAlly");
    },
  ],
  guardian: [
    "brings a spirit that fights",
    () => {
      expect(scene("@..a").cast("guardian").wait(6).damageTo("a")).toBeGreaterThan(0);
    },
  ],
  smite: [
    "hurts and weakens",
    () => {
      const played = scene("@..a").cast("smite", "a");
      expect([played.damageTo("a") > 0, played.has("a", "weakened")]).toEqual([true, true]);
    },
  ],
  convert: [
    "turns a foe for a time, and spoils its experience",
    () => {
      const played = scene("@..ab", { a: bruiser({ worth: 50 }) })
        .cast("convert", "a")
        .wait(2);
      expect([played.seen("a").side, played.damageTo("b") > 0]).toEqual(["ally", true]);
      expect([played.wait(20).seen("a").side, played.get("a").worth]).toEqual(["foe", 0]);
    },
  ],
  rally: [
    "heals and empowers the hero's side only",
    () => {
      const legend = { f: ally("sellsword", { health: 1, ...INERT }), a: dummy({ health: 9 }) };
      const played = scene("f@a", legend).cast("rally");
      expect([..."f@a"].map((name) => played.has(name, "empowered"))).toEqual([true, true, false]);
      expect([played.healingOf("f") > 0, played.healingOf("a")]).toEqual([true, 0]);
    },
  ],
  vanish: [
    "hides the hero until they do harm",
    () => {
      const mind = { kind: "hunting", quarry: 0, lastSeen: { x: 1, y: 3 } };
      const played = scene("@.a", { a: bruiser({ mind }) })
        .cast("vanish")
        .wait(2);
      expect(played.damageTo("@")).toBe(0);
      expect(played.throw("throwing_knife", "a").has("@", "hidden")).toBe(false);
    },
  ],
  hook: [
    "drags an archer over a trap to the hero's feet, and leaves it vulnerable",
    () => {
      const played = scene("@....a").cast("hook", "a");
      expect([played.stepsTo("a"), played.has("a", "vulnerable")]).toEqual([1, true]);
      expect(
        scene("@.t..a", { t: trap("spike_trap") })
          .cast("hook", "a")
          .count("trapSprung"),
      ).toBe(1);
    },
  ],
  vengeance: [
    "is twice as heavy under half health",
    () => {
      const blow = (health) => scene("@a", {}, { health }).cast("vengeance", "a").damageTo("a");
      expect(blow(499)).toBe(2 * blow(500));
    },
  ],
  hunters_mark: [
    "takes no turn, and makes the next blow heavier",
    () => {
      const played = scene("@a").cast("hunters_mark", "a");
      expect(played.state.turn).toBe(0);
      expect(played.attack("a").damageTo("a")).toBeGreaterThan(
        scene("@a").attack("a").damageTo("a"),
      );
    },
  ],
  gale_arrow: [
    "drives a whole line back",
    () => {
      const played = scene("@.a.b....").cast("gale_arrow", "a");
      expect([played.stepsTo("a"), played.stepsTo("b")]).toEqual([5, 7]);
    },
  ],
  whirlpool: [
    "heaps foes together in water",
    () => {
      const played = scene("@..a.x.b").cast("whirlpool", "x");
      expect([played.stepsTo("b") - played.stepsTo("a"), played.tiles("water") > 9]).toEqual([
        1,
        true,
      ]);
    },
  ],
  flashover: [
    "bursts only those who burn, onto their neighbours",
    () => {
      const played = scene("c.@...ab", { a: under("burning") }).cast("flashover");
      expect(hurtOf(played, "abc")).toEqual([true, true, false]);
    },
  ],
  onset: [
    "throws up to three followers at a foe, and needs some",
    () => {
      const played = scene("f@.....a", { f: ally("sellsword", { duty: FOLLOWING }) }).cast(
        "onset",
        "a",
      );
      expect([played.damageTo("a") > 0, played.has("f", "shielded")]).toEqual([true, true]);
      expect(scene("@.a").refusal({ type: "cast", spell: "onset", target: { x: 3, y: 3 } })).toBe(
        "noFollowers",
      );
      const follower = ally("sellsword", { duty: FOLLOWING });
      const host = scene("fghi@....a", { f: follower, g: follower, h: follower, i: follower });
      const leaps = host.cast("onset", "a").events.filter(({ how }) => how === "teleport");
      expect(leaps).toHaveLength(3);
    },
  ],
  judgement: [
    "heals more, the more foes it catches",
    () => {
      const cure = (row) => scene(row, {}, { health: 500 }).cast("judgement").healingOf("@");
      expect([cure("@"), cure("@a") > 0, cure("b@a")]).toEqual([0, true, 2 * cure("@a")]);
    },
  ],
  venom_dart: [
    "poisons from hiding, and leaves the hero hidden",
    () => {
      const played = scene("@...a").cast("vanish").cast("venom_dart", "a");
      expect([played.has("a", "poisoned"), played.has("@", "hidden")]).toEqual([true, true]);
    },
  ],
  cutthroat: [
    "darts in, and cuts the wounded deeper",
    () => {
      const cut = (health) => scene("@..a", { a: dummy({ health }) }).cast("cutthroat", "a");
      expect(cut(500).stepsTo("a")).toBe(1);
      expect(cut(499).damageTo("a")).toBeGreaterThan(2 * cut(500).damageTo("a"));
    },
  ],
  sow_discord: [
    "sets friends on each other",
    () => {
      const played = scene("@.....ab", { a: bruiser(), b: bruiser() })
        .cast("sow_discord", "a")
        .wait(2);
      expect(hurtOf(played, "ab@")).toEqual([true, true, false]);
    },
  ],
  throw_voice: [
    "wakes a sleeper to fight a phantom, of which there is only ever one",
    () => {
      const played = scene("@......x..a", { a: sleeper("sellsword") })
        .cast("throw_voice", "x")
        .wait(2);
      expect(played.seen("a").intent).toBe("fighting");
      expect(played.refresh().cast("throw_voice", "x").monsters("phantom")).toHaveLength(1);
    },
  ],
  shadowstep: [
    "trades places, and arrives hidden",
    () => {
      const played = scene("@...a").cast("shadowstep", "a");
      expect([played.hero.x, played.at("a").x, played.has("@", "hidden")]).toEqual([5, 1, true]);
    },
  ],
  fan_of_knives: [
    "poisons all near, and the poison goes on working",
    () => {
      const played = scene("a.@.b", { b: foe("jelly", INERT) }).cast("fan_of_knives");
      const atOnce = played.damageTo("a");
      expect([played.wait(2).damageTo("a") > atOnce, played.has("b", "poisoned")]).toEqual([
        true,
        false,
      ]);
    },
  ],
});
