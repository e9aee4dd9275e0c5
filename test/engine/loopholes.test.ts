/** Ways of winning for nothing, and of being shown one thing and dealt another, that must stay shut. */
import { describe, expect, test } from "vitest";
import { runErrand } from "../assist/errands";
import {
  bruiser,
  content,
  corridor,
  dummy,
  foe,
  item,
  member,
  prop,
  room,
  spot,
  stage,
  trap,
} from "./stage";

const WEAPONS = [...content.items.values()].filter(({ weapon }) => weapon).map(({ id }) => id);

describe("no free fights", () => {
  test.each(WEAPONS)(
    "a brawler lands blows on a Fighter with a %s, in the open and at a wall",
    (weapon) => {
      for (const row of ["@a..........", "@a"]) {
        const hero = {
          heroClass: "fighter",
          worn: [weapon],
          talents: ["boot_heel", "heavy_hands", "shockwave"],
        };
        const scene = stage(corridor(row), { a: bruiser() }, hero);
        for (let turn = 0; turn < 6 && scene.get("a").health > 0; turn++) {
          if (scene.refusal({ type: "attack", target: scene.at("a") })) scene.wait();
        }
        expect(scene.damageTo("@")).toBeGreaterThan(0);
      }
    },
  );

  test.each([
    ["#### #@.# #..# #..# #..# #..# #..# #a.# ####", ["east", "west"]],
    ["######### #@.....a# #.......# #########", ["south", "north"]],
  ])("stepping from side to side holds nobody off (%#)", (map, steps) => {
    const scene = stage(map, { a: bruiser() }).move(...steps, ...steps, ...steps, ...steps);
    expect(scene.stepsTo("a")).toBeLessThanOrEqual(2);
  });

  test("a camp that is attacked takes no oath, even if it was by a snare", () => {
    const camp = { k: member("knight"), b: prop("banner", "wardens") };
    const scene = stage(room("b@..k"), camp).cast("snare", "k");
    expect([scene.seen("k").side, scene.refusal({ type: "join", target: scene.at("b") })]).toEqual([
      "foe",
      "disliked",
    ]);
  });

  test("a foe that has only lost sight of the Rogue is not unaware", () => {
    const stab = (mind) =>
      stage(room("@a"), { a: dummy({ mind }) }, { heroClass: "rogue", worn: ["dagger"] }).seen("a")
        .damageFromHero;
    const searching = stab({ kind: "searching", at: { x: 1, y: 1 }, turnsLeft: 5 });
    expect(searching).toBe(stab(dummy().details.mind));
    expect(searching).toBeLessThan(stab({ kind: "guarding" }));
  });

  test("a boss does not open itself by attacking empty floor", () => {
    const scene = stage("###### #@...# #....# #..m.# ######", {
      m: foe("king_anvil", { phase: 2 }),
    }).wait();
    expect(scene.view().threats.map(({ ability }) => ability.name)).not.toContain("forge blast");
  });
});

describe("what is shown is what is dealt", () => {
  test.each([
    ["knight", "@....m"],
    ["ogre", "@m"],
  ])("a %s's announced blow, with its run-up and the crash after it", (monster, row) => {
    const scene = stage(room(row), { m: foe(monster) }, { worn: ["pavise_harness"] }).wait();
    const [{ damage }] = scene.view().threats;
    expect(scene.wait().damageTo("@")).toBe(damage);
  });

  test("melee figures are those of standing side by side, from any distance", () => {
    const figures = (row) => {
      const { damageFromHero, damageToHero } = stage(
        room(row),
        { m: foe("shieldbearer") },
        { worn: ["pavise_harness"] },
      ).seen("m");
      return [damageFromHero, damageToHero];
    };
    expect(figures("@.....m")).toEqual(figures("@m"));
  });

  test("a blast that also catches an unseen sleeper deals the previewed backstab", () => {
    const sleeping = dummy({ mind: { kind: "asleep" }, group: 5 });
    const scene = stage(
      "######## #@...a.# ######b# ########",
      { a: sleeping, b: sleeping },
      { heroClass: "rogue" },
    ).give("oil_potion");
    const command = { type: "throw", item: "oil_potion", target: scene.at("a") };
    expect(scene.view().creatures).toHaveLength(1);
    const { amount: damage } = scene.preview(command).events.find(({ type }) => type === "damaged");
    expect(scene.send(command).events.find(({ type }) => type === "damaged").amount).toBe(damage);
  });

  test("a preview reaches a foe that is seen across a tile that is not", () => {
    const scene = stage(corridor("@...a"), { a: dummy() });
    scene.state.level.known[scene.state.level.width + 3] = null;
    const { hits } = scene.preview({ type: "cast", spell: "smite", target: scene.at("a") });
    expect(hits).toHaveLength(1);
  });

  test("the hero's conditions last for as many actions as they show, with a quick weapon too", () => {
    const scene = stage(room("@a"), { a: dummy() }, { worn: ["dagger"] })
      .attack("a")
      .cast("riposte");
    const [{ turns }] = scene.view().hero.conditions;
    for (let turn = 1; turn < turns; turn++) scene.attack("a");
    expect([scene.has("@", "parrying"), scene.attack("a").has("@", "parrying")]).toEqual([
      true,
      false,
    ]);
  });

  test("a hit is not heavy once a web has taken the way out", () => {
    const legend = { s: foe("mimic", { readyAt: 100 }), g: foe("gazer", { rank: 12 }) };
    const scene = stage(room("s.@....g"), legend).wait();
    expect(scene.view().threats[0].damage).toBeGreaterThan(300);
    expect(scene.wait().damageTo("@")).toBe(299);
  });
});

describe("nothing is spent for nothing", () => {
  test.each([
    ["a charge through somebody", "@.b.a", "charge", "blocked"],
    ["a shadowstep onto a prop", "@..p", "shadowstep", "needsFreeTile"],
  ])("%s is refused", (_, row, spell, reason) => {
    const scene = stage(corridor(row), { a: dummy(), b: dummy(), p: prop("urn") });
    expect(scene.refusal({ type: "cast", spell, target: scene.at(row.at(-1)) })).toBe(reason);
  });

  test("a kill by burning counts as the hero's", () => {
    const scene = stage(
      room("@..a"),
      { a: dummy({ health: 75 }) },
      { trophies: ["leech_crown"], health: 500 },
    );
    expect(scene.cast("firebolt", "a").wait(2).healingOf("@")).toBeGreaterThan(0);
  });

  test("explore leaves the relic, even with loot on its tile", () => {
    const scene = stage(room("@..r"), { r: item("relic") }, { quest: "escape", depth: 10 });
    scene.state.level.items.push({ ...scene.state.level.items[0], item: "flail" });
    runErrand(scene.state, { kind: "explore" });
    expect(scene.state.sheet.hasRelic).toBe(false);
  });
});

describe("out of sight", () => {
  test("a trap that springs unseen stays on the map until the hero looks", () => {
    const scene = stage(corridor(".+@t.........a"), {
      t: trap("spike_trap"),
      a: bruiser({ duty: { kind: "tracking" } }),
    });
    scene.move("west", "west").wait(8);
    expect([scene.state.level.traps.length, scene.view().traps.length]).toEqual([0, 1]);
    expect(scene.wait(3).view().traps).toEqual([]);
  });

  test("a remembered prop keeps the health that it was last seen with", () => {
    const scene = stage(corridor(".+@t"), { t: prop("tree") }).attack("t");
    const { health } = scene.get("t");
    scene.move("west", "west").get("t").health = 1;
    expect(scene.wait().view().props[0].health).toBe(health);
    expect(scene.move("east").view().props[0].health).toBe(1);
  });

  test("the relic shows on the map wherever it falls, and other loot does not", () => {
    const scene = stage(corridor("@+rn"), { r: item("relic"), n: item("net") });
    expect(scene.view().items.map(({ kind }) => kind.id)).toEqual(["relic"]);
  });

  test("a door that shuts on gas holds it", () => {
    const scene = stage(corridor("..+@x"), { x: spot() })
      .move("west")
      .throw("choking_gas_potion", "x");
    scene.state.level.clouds = scene.state.level.clouds.filter(({ x }) => x >= 3);
    for (const cloud of scene.state.level.clouds) cloud.spread = 2;
    expect(scene.move("west").wait(2).cloudOn("@")).toBeUndefined();
  });
});
