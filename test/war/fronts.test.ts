/** How each front begins, and is decided. */

import { describe, expect, test } from "vitest";
import { startErrand } from "../../src/assist";
import { startGame } from "../../src/bot";
import { FIELD_CREATURES, FIELD_PROPS } from "../../src/content/war/field-things";
import { findFlaw, lookUp, ROLES } from "../../src/engine";
import { siteFor } from "../../src/engine/levels/site";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { announceFront } from "../../src/engine/war/battle/clash";
import { setUpFront } from "../../src/engine/war/battle/muster";
import { emptyBattle } from "../../src/engine/war/battle/parties";
import { frontFor } from "../../src/engine/war/campaign/armies";
import { pointOf, stepsBetween } from "../../src/grid/point";
import { expectDodgeable } from "../content/duels";
import { testEach } from "../engine/covering";
import { observe, step } from "../engine/game";
import { content, INERT } from "../engine/stage";
import { battle, FIELD, TUNING } from "./battle";
import { expectFrontToEnd } from "./unattended";

/** The last battles have tests of their own. */
const KINDS = [...content.fronts.values()].filter(({ heldBy }) => !heldBy).map(({ id }) => id);

describe("before the clash", () => {
  test("the armies keep to their camps, and there is time to reach the field and more", () => {
    const scene = battle({ live: true });
    const { turnsLeft } = scene.front;
    expect(turnsLeft).toBeGreaterThan(TUNING.countdown);
    expect(scene.turnsUntil("clashBegan")).toBe(turnsLeft);
    expect(scene.state.level.monsters.every(({ health, maxHealth }) => health === maxHealth)).toBe(
      true,
    );
  });

  test("the hero is warned once, in time to get there, and exploring stops for it", () => {
    const scene = battle();
    scene.turnsUntil("frontLooms");
    const explore = startErrand({ kind: "explore" }, scene.view());
    expect(explore.next(scene.view(), scene.all("frontLooms")).stop).toEqual({ reason: "news" });
    expect(scene.front.turnsLeft).toBeGreaterThan(stepsBetween(scene.hero, FIELD));
    expect(scene.turnsUntil("frontLooms", 40)).toBe(Infinity);
  });

  test("only a hero on the field can start it early", () => {
    const scene = battle();
    expect(scene.refusal({ type: "signal" })).toBe("notOnField");
    expect([scene.signal().front.stage, scene.refusal({ type: "signal" })]).toEqual([
      "clash",
      "clashBegun",
    ]);
  });

  test("the first level's front waits until its field is seen, and has no contracts or chests", () => {
    const state = startGame({ seed: "first", heroClass: "fighter", quest: "descent" }, content);
    const { level, hero } = state;
    level.monsters = level.monsters.filter(({ birthFaction }) => birthFaction !== "wild");
    for (let turn = 0; turn < 100; turn++) step(state, { type: "wait" }, content);
    expect([observe(state, content).war.front, state.battle.front.stage]).toEqual([null, "unseen"]);
    Object.assign(hero, level.field);
    step(state, { type: "wait" }, content);
    const { holder, attacker } = observe(state, content).war.front.armies;
    expect([holder.contract, attacker.contract]).toEqual([null, null]);
    expect(level.props.filter(({ kind }) => kind === "war_chest")).toEqual([]);
  });

  test("a blow at an army in its camp starts the clash and takes the other side, as its forecast says", () => {
    const scene = battle();
    const [victim] = scene.fighters("attacker");
    const { war } = scene.reach(victim).foresight().forecast({ type: "attack", target: victim });
    expect(war.map(({ event }) => event.type)).toEqual(
      expect.arrayContaining(["clashBegan", "sideTaken"]),
    );
    expect(scene.hit(victim).front).toMatchObject({ stage: "clash", side: "holder" });
  });

  test("nothing that is done to a mule ends its convoy, and it goes back to its place", () => {
    const scene = battle({ kind: "convoy" });
    const mule = scene.objective();
    scene.put(scene.front.places.exit, mule).wait(2);
    expect(scene.front.stage).toBe("before");
    expect(pointOf(scene.wake([mule]).wait(25) && mule)).toEqual(scene.front.places.start);
  });

  test("at the signal both armies run to their lines, spread out, and strike nobody yet", () => {
    const scene = battle({ live: true }).back("wardens").signal();
    const fighters = [...scene.army("holder"), ...scene.army("attacker")];
    expect(fighters.map(pointOf).filter(({ x }) => Math.abs(x - FIELD.x) > 5)).toEqual([]);
    const crowded = fighters.filter((a) => fighters.some((b) => a !== b && stepsBetween(a, b) < 2));
    expect([crowded.map(pointOf), scene.count("damaged")]).toEqual([[], 0]);
  });
});

describe("the clash", () => {
  test("a side routs when a third of it is left, and no sooner", () => {
    const scene = battle({ strengths: { cult: 6, wardens: 6 } }).signal();
    const [sixth, ...others] = scene.fighters("holder");
    expect([
      scene.party("holder").size,
      scene
        .lose(...others.slice(1))
        .wait()
        .result(),
    ]).toEqual([8, undefined]);
    expect(scene.lose(sixth).wait().result()).toEqual(["cult", "rout"]);
  });

  test("after 36 turns the health left decides", () => {
    const scene = battle().signal();
    for (const fighter of scene.fighters("holder")) fighter.health = 1;
    expect([scene.turnsUntil("frontEnded"), scene.result()]).toEqual([35, ["cult", "time"]]);
  });

  test("the side that the hero is against attacks, and only in the clash", () => {
    const scene = battle().back("wardens");
    const enemy = scene.captain("attacker");
    expect(scene.put(enemy).sideOf(enemy)).toBe("neutral");
    expect(scene.signal().put(enemy).sideOf(enemy)).toBe("foe");
    expect(scene.refusal({ type: "back", faction: "cult", contract: false })).toBe("sideTaken");
  });

  test.each(KINDS)("the %s is fought out unseen, and ends in time with the hero unhurt", (kind) => {
    const scene = battle({ kind, depth: 5, live: true });
    scene.turnsUntil(kind === "talks" ? "talksBegan" : "clashBegan");
    expect(scene.turnsUntil("frontEnded")).toBeLessThanOrEqual(36);
    expect([scene.damageTo("@"), scene.paid(), scene.state.sheet.experience]).toEqual([0, [], 0]);
  });

  test.each(KINDS)("the %s ends in time even if nobody can move", (kind) => {
    expect(battle({ kind, depth: 5 }).signal().turnsUntil("frontEnded")).toBeLessThanOrEqual(36);
  });

  test("on real levels of both kinds it ends, pays no onlooker and leaves the stairs open", () => {
    expect([0, 1, 2, 3, 4, 5].map(expectFrontToEnd)).not.toContain(null);
  });

  test("afterwards the beaten are gone at once, and so are the chests", () => {
    const scene = battle().signal().rout("attacker");
    expect([scene.members("cult"), scene.state.level.goneUnseen.props]).toEqual([[], []]);
    expect([scene.chest("wardens"), scene.chest("cult"), scene.banner("cult")]).toEqual(
      Array(3).fill(undefined),
    );
  });

  test("victors whom the hero fought against keep the field in peace", () => {
    const scene = battle({ favour: { wardens: -2 } })
      .back("cult")
      .signal();
    const captain = scene.captain("holder");
    scene.put(captain).rout("attacker").wake().wait(5);
    expect([scene.sideOf(captain), scene.damageTo("@")]).toEqual(["neutral", 0]);
  });

  test("if the hero leaves first the favourite wins, whatever work was done", () => {
    const scene = battle().back("cult").signal().doShare().descend();
    expect([scene.result(), scene.paid()]).toEqual([["wardens", "left"], []]);
  });
});

describe("each kind of front", () => {
  const clash = (kind) => battle({ kind, depth: 4 }).signal();

  testEach(KINDS, {
    ford: [
      "is won by a rout",
      () => expect(clash("ford").rout("holder").result()).toEqual(["cult", "rout"]),
    ],
    bridge: [
      "is won by a rout, of which a shove into the chasm is a share",
      () => {
        const scene = clash("bridge").back("cult");
        const [, fighter] = scene.members("wardens");
        Object.assign(fighter, FIELD);
        Object.assign(scene.hero, { x: FIELD.x, y: FIELD.y + 1 });
        scene.put(scene.hero);
        scene.send({ type: "cast", spell: "shield_bash", target: pointOf(fighter) });
        expect([fighter.health, scene.count("fell")]).toEqual([0, 1]);
        expect(scene.view().war.front.work).toBeGreaterThan(50);
        expect(scene.rout("holder").result()).toEqual(["cult", "rout"]);
      },
    ],
    well: [
      "goes to the side with more bodies near it for 25 turns, the hero's counted",
      () => {
        const scene = clash("well").put(FIELD);
        scene.front.hasTurned = true;
        scene.put(FIELD, scene.captain("holder")).back("cult").wait(5);
        expect([scene.party("holder").points, scene.party("attacker").points]).toEqual([0, 0]);
        scene.put(FIELD, scene.captain("attacker"));
        expect([scene.turnsUntil("frontEnded"), scene.result()]).toEqual([
          25,
          ["cult", "objective"],
        ]);
        expect(scene.paid()).toEqual(["prize"]);
      },
    ],
    siege: [
      "is lost with the gate, and held if it stands, however the armies have fared",
      () => {
        const stormed = clash("siege");
        expect(stormed.slay(stormed.objective()).result()).toEqual(["cult", "objective"]);
        const held = clash("siege");
        for (const fighter of held.fighters("holder")) fighter.health = 1;
        expect(held.wait(36).result()).toEqual(["wardens", "objective"]);
      },
    ],
    convoy: [
      "moves while it has an escort and is not outnumbered, and must get across alive",
      () => {
        const scene = clash("convoy");
        const mule = scene.objective();
        const camps = {
          wardens: scene.front.places.holderCamp,
          cult: scene.front.places.attackerCamp,
        };
        for (const [faction, camp] of Object.entries(camps))
          for (const fighter of scene.members(faction))
            if (fighter !== mule) scene.put(camp, fighter);
        scene.front.hasTurned = true;
        scene.wake([mule]);
        const steps = () => scene.view().war.front.armies.holder.progress.figure.value;
        const far = scene.put(FIELD, mule).back("wardens").wait() && steps();
        expect(scene.wait(2) && steps()).toBe(far);
        scene
          .put(mule, scene.captain("attacker"))
          .put({ x: mule.x, y: mule.y + 2 })
          .wait(2);
        expect(steps()).toBe(far);
        scene.put(camps.cult, scene.captain("attacker"));
        // The mule is slow, and takes three turns over two steps.
        for (let left = 2 * far; left > 0 && !scene.result(); left--)
          scene.put({ x: mule.x, y: mule.y + 2 }).wait();
        expect(scene.result()).toEqual(["wardens", "objective"]);

        const ambush = clash("convoy");
        expect(ambush.slay(ambush.objective()).result()).toEqual(["cult", "objective"]);
        expect(clash("convoy").wait(36).result()).toEqual(["cult", "objective"]);
      },
    ],
    execution: [
      "takes the headsman 26 undisturbed turns, and his death ends it",
      () => {
        const delayedBy = (turns) => {
          const scene = battle({ kind: "execution" });
          if (turns > 0) inflictPlain(scene.world(), scene.objective(), "stunned", turns + 1);
          return [1 + scene.signal().turnsUntil("frontEnded"), scene.result()[0]];
        };
        expect([0, 5, 20].map(delayedBy)).toEqual([
          [26, "wardens"],
          [31, "wardens"],
          [36, "cult"],
        ]);
        const rescue = clash("execution").back("cult");
        expect(rescue.slay(rescue.objective()).result()).toEqual(["cult", "objective"]);
      },
    ],
    hunt: [
      "goes to the side that hurt the beast more, whoever kills it",
      () => {
        const winner = (theirs) => {
          const scene = clash("hunt").back("cult");
          expect(scene.objective()).toBeUndefined();
          scene.turnsUntil("frontTurned");
          scene.freeze();
          scene.state.battle.harm = [
            {
              by: scene.party("holder").group,
              to: scene.objective().id,
              amount: theirs,
              slain: false,
            },
          ];
          return scene.hit(scene.objective()).slay(scene.objective()).result()[0];
        };
        expect([1, 999].map(winner)).toEqual(["cult", "wardens"]);
      },
    ],
    drove: [
      "goes to the side that leads the ox to its line, by having more bodies beside it",
      () => {
        const scene = clash("drove");
        const ox = scene.objective();
        for (const role of ROLES)
          for (const fighter of scene.army(role))
            scene.put(scene.front.places[`${role}Camp`], fighter);
        const steps = () => scene.view().war.front.armies.attacker.progress.figure.value;
        scene
          .back("cult")
          .wake([ox])
          .put({ x: ox.x, y: ox.y + 1 }, scene.captain("holder"));
        expect(scene.put({ x: ox.x, y: ox.y - 1 }).wait(2) && steps()).toBe(5);
        scene.put(scene.front.places.holderCamp, scene.captain("holder"));
        for (let left = 5; left > 0; left--) scene.put({ x: ox.x, y: ox.y - 1 }).wait();
        expect(scene.result()).toEqual(["cult", "objective"]);
      },
    ],
    relief: [
      "is held by an outnumbered side that lasts 28 turns, and help comes on the 15th",
      () => {
        const scene = clash("relief");
        const before = ROLES.map((role) => scene.army(role).length);
        expect(before[1]).toBeGreaterThan(clash("ford").army("attacker").length);
        expect([1 + scene.turnsUntil("frontTurned"), scene.freeze().army("holder").length]).toEqual(
          [15, before[0] + 2],
        );
        expect([scene.turnsUntil("frontEnded"), scene.result()]).toEqual([
          13,
          ["wardens", "objective"],
        ]);
      },
    ],
    duel: [
      "is lost by the side whose captain goes, whoever else stands",
      () => {
        const scene = clash("duel");
        expect(
          scene
            .lose(...scene.fighters("attacker"))
            .wait()
            .result(),
        ).toBeUndefined();
        expect(scene.slay(scene.captain("holder")).result()).toEqual(["cult", "objective"]);
      },
    ],
    beacons: [
      "can be scored at either beacon, and points the hero to the better one",
      () => {
        const scene = clash("beacons").back("cult");
        const { north, south } = scene.front.places;
        scene.put(north, scene.captain("holder"));
        expect(scene.view().war.front.armies.attacker.progress.place).toEqual(south);
        scene.put(south).wait(3);
        expect(ROLES.map((role) => scene.party(role).points >= 3)).toEqual([true, true]);
      },
    ],
    banners: [
      "is won by seven turns at the enemy's banner",
      () => {
        const scene = clash("banners").back("cult").put(FIELD);
        scene.put(scene.front.places.holderCamp);
        expect([scene.turnsUntil("frontEnded"), scene.result()]).toEqual([
          7,
          ["cult", "objective"],
        ]);
      },
    ],
    magazine: [
      "is lost only with the last of three stores",
      () => {
        const scene = clash("magazine");
        const [last, ...others] = scene.state.level.props.filter(
          ({ kind }) => kind === "powder_store",
        );
        expect([others.length, scene.slay(...others).result()]).toEqual([2, undefined]);
        expect(scene.slay(last).result()).toEqual(["cult", "objective"]);
      },
    ],
    talks: [
      "give both sides a point, unless blood or a broken table makes them a battle",
      () => {
        const peace = clash("talks").wait(24);
        expect([peace.front.winner, peace.strength("wardens"), peace.strength("cult")]).toEqual([
          "both",
          5,
          5,
        ]);
        const [blood, table] = [clash("talks"), clash("talks")];
        blood.hit(blood.captain("holder"));
        expect(table.hit(table.objective()).count("frontTurned")).toBe(0);
        table.slay(table.objective());
        for (const scene of [blood, table]) {
          expect([scene.count("frontTurned"), scene.rout("holder").result()]).toEqual([
            1,
            ["cult", "rout"],
          ]);
        }
      },
    ],
  });

  test("whatever a front is fought over belongs to one of these scenes", () => {
    const used = [...content.fronts.values()].flatMap(({ parties, legend }) => [
      ...Object.values(parties).map(({ cast }) => cast.prop ?? cast.monster),
      ...Object.values(legend).map(({ prop }) => prop),
    ]);
    const rest = [...FIELD_PROPS, ...FIELD_CREATURES].filter(({ id }) => !used.includes(id));
    expect(rest.map(({ id }) => id)).toEqual(["war_chest", "fallen_companion", "pavise"]);
  });

  test("the great beast announces its sweep", () => {
    expectDodgeable("..@m", "cave_wyrm", ["west"]);
  });

  test.each([0, 4])(
    "wreckers come in two waves for talks that the hero guards from turn %i, and 35% of their health is a share",
    (turn) => {
      const scene = battle({ kind: "talks", depth: 4 }).signal().wait(turn).back("wardens");
      const wreckers = scene.wait().members("wild");
      for (const wrecker of wreckers) Object.assign(wrecker, INERT, { kind: "sellsword" });
      const health = wreckers.reduce((sum, wrecker) => sum + wrecker.health, 0);
      scene.party("northernWreckers").health = health;
      const { work } = scene.hit(wreckers[0]).front;
      expect(work / 1000).toBeCloseTo(scene.all("damaged")[0].amount / (health * 0.35), 1);
      scene.lose(...wreckers).turnsUntil("appeared");
      expect(scene.front.turnsLeft).toBe(36 - 12);
      scene
        .lose(...scene.members("wild"))
        .doShare()
        .turnsUntil("frontEnded");
      expect(scene.members("wild")).toEqual([]);
      expect([scene.front.winner, scene.paid()]).toEqual(["both", ["prize"]]);
    },
  );
});

test("a level can be given a front and played to its end with no campaign behind it", () => {
  const scene = battle({ live: true });
  const { state } = scene;
  const setup = frontFor(siteFor(scene.world(), "alone"), {
    kind: lookUp(content.fronts, "siege"),
    prize: content.prizes.get("still"),
    holder: "coven",
    attacker: "hand",
    favourite: "attacker",
  });
  scene.lose(...state.level.monsters, ...state.level.props);
  Object.assign(state, { campaign: null, battle: emptyBattle() });
  const world = scene.world();
  announceFront(world, setUpFront(siteFor(world, "alone"), setup, FIELD));

  scene.back("hand", true).signal().turnsUntil("frontEnded");
  expect(scene.view().war).toMatchObject({
    factions: [],
    front: { stage: "after", side: "attacker" },
  });
  expect([scene.count("damaged") > 0, findFlaw(state, content)]).toEqual([true, null]);
});
