/** Pay, favour and feuds follow whose choice a deed was, and who saw it. */

import { describe, expect, test } from "vitest";
import { settle } from "../../src/engine/effects/interpreter";
import { actionBy } from "../../src/engine/rules/cause";
import { inflictPlain } from "../../src/engine/rules/conditions";
import { hurt } from "../../src/engine/rules/damage";
import { push } from "../../src/engine/rules/movement";
import { addMonster } from "../../src/engine/rules/presence";
import { describeForecast } from "../../src/log/captions";
import { consequences } from "../../src/log/war";
import { ally, content, corridor, dummy, foe, INERT, member, room, stage } from "../engine/stage";
import { atWar, battle, FIELD, FOLLOWING } from "./battle";

const knight = (details = {}) => member("knight", { ...INERT, maxHealth: 1000, ...details });
const camp = (row, legend = {}, hero = {}) =>
  atWar(stage(room(row), { a: knight(), b: knight(), ...legend }, hero));
const frail = { a: knight({ health: 1 }) };
const contractOf = (scene) => scene.front.camps.attacker.contract.state;

describe("an offence", () => {
  test("costs favour at once if one of the faction sees it, and the forecast says so first", () => {
    const scene = camp("@a");
    const { war } = scene.foresight().forecast({ type: "attack", target: scene.at("a") });
    const loss = { type: "favourChanged", change: -1, reason: { kind: "assault" } };
    expect(war.at(-1)).toMatchObject({ event: loss, turns: 0 });
    expect(scene.attack("a").all("favourChanged")).toMatchObject([loss]);
  });

  test("costs nothing if nobody of theirs is awake to see it", () => {
    const unseen = atWar(stage(corridor("@a+b"), { ...frail, b: knight() }));
    const others = camp("@a......b", { ...frail, b: member("zealot", INERT) });
    const asleep = camp("@a......b", { ...frail, b: knight({ mind: { kind: "asleep" } }) });
    expect([unseen, others, asleep].map((scene) => scene.attack("a").favour("wardens"))).toEqual([
      0, 0, 0,
    ]);
  });

  test("cannot be laid to a hidden hero", () => {
    const scene = camp("@..a.b", frail);
    inflictPlain(scene.world(), scene.hero, "hidden", 9);
    const { owner: maker, culprit } = actionBy(scene.world(), scene.hero, { kind: "poison" });
    scene.get("a").conditions.push({ kind: "poisoned", turns: 3, strength: 9, maker, culprit });
    expect([scene.wait(5).count("died"), scene.favour("wardens")]).toEqual([1, 0]);
  });

  test("is always known when it is a captain's death, and the successor remembers it", () => {
    const scene = camp("@a", { a: member("aldith", { ...INERT, health: 1 }) }).attack("a");
    scene.judge("kill");
    expect([scene.favour("wardens"), scene.strength("wardens")]).toEqual([-2, 3]);
    expect(scene.view().war.factions[0].captain.remembers.kind).toBe("captainSlain");
  });

  test("of each kind costs once on a level", () => {
    const scene = battle().signal();
    const [first, second] = scene.fighters("attacker");
    expect(scene.hit(first).hit(second).favour("cult")).toBe(-1);
    expect(scene.slay(first, second).favour("cult")).toBe(-1);
    const [guard] = scene.guards("cult");
    expect(scene.put(scene.captain("attacker"), guard).slay(guard).favour("cult")).toBe(-2);
  });

  test("is none against a member who is a foe already, away from a front", () => {
    expect(
      camp("@a", {}, { favour: { wardens: -2 } })
        .attack("a")
        .favour("wardens"),
    ).toBe(-2);
  });

  test("is foretold even when the spell cannot work on its target", () => {
    const scene = camp("@..a", { a: member("aldith", INERT) });
    const forecast = scene
      .foresight()
      .forecast({ type: "cast", spell: "sow_discord", target: scene.at("a") });
    const { warnings } = describeForecast(
      scene.view(),
      { name: "sow discord", text: "", aim: "foe" },
      scene.at("a"),
      forecast,
      0,
    );
    expect(warnings).toEqual(
      expect.arrayContaining([
        "Favour −1 with the Lantern Wardens.",
        "Marshal Aldith is immune to that.",
      ]),
    );
  });

  test("that ends the hero's hiding says so first", () => {
    const scene = battle();
    inflictPlain(scene.reach(scene.chest("cult")).world(), scene.hero, "hidden", 9);
    expect(
      consequences(scene.foresight().forecast({ type: "rob", target: scene.chest("cult") })),
    ).toContain("You would no longer be hidden.");
  });
});

describe("what is no choice of the hero's", () => {
  test("being flung into somebody is not blamed", () => {
    const scene = camp("a@.o", { o: dummy() });
    const world = scene.world();
    push(world, actionBy(world, scene.get("o"), { kind: "reaction" }), scene.hero, 2);
    settle(world);
    expect([scene.get("a").health < 1000, scene.favour("wardens"), scene.seen("a").side]).toEqual([
      true,
      0,
      "neutral",
    ]);
  });

  test("nor are the blows of a follower whom a trap has maddened", () => {
    const scene = camp("@.....fa", {
      f: ally("sellsword", FOLLOWING),
      a: knight({ mind: { kind: "searching", at: FIELD, turnsLeft: 9 } }),
    });
    inflictPlain(scene.world(), scene.get("f"), "maddened", 4);
    expect([
      scene.wait(3).damageTo("a") > 0,
      scene.favour("wardens"),
      scene.seen("a").side,
    ]).toEqual([true, 0, "neutral"]);
  });

  test("a quarrel between others pays nothing, and is not in the hero's story", () => {
    const scene = atWar(
      stage(room("@.....ka"), { k: member("duellist", INERT), a: foe("ghoul") }),
    ).wait(2);
    expect([scene.count("feudBegan"), scene.paid(), scene.state.campaign.history]).toEqual([
      1,
      [],
      [],
    ]);
  });

  test("a monster's kills keep no contract", () => {
    const scene = battle({ contract: "tally" }).back("cult", true).signal();
    const world = scene.world();
    const ogre = addMonster(world, content.monsters.get("ogre"), { x: FIELD.x, y: 12 }, INERT);
    for (const victim of scene.fighters("holder").slice(0, 2)) {
      hurt(world, actionBy(world, ogre, { kind: "reaction" }), victim, {
        amount: 9999,
        element: "physical",
        armed: false,
      });
    }
    settle(world);
    expect([scene.fighters("holder").length, contractOf(scene), scene.front.work]).toEqual([
      5,
      "accepted",
      0,
    ]);
  });
});

describe("what the hero's choice sets off", () => {
  /** The mark stands at death's door, just north of the hero, with the tile beyond it as given. */
  function shoveMark(prepare) {
    const scene = battle({ contract: "mark" }).back("cult", true).signal();
    const mark = scene.army("holder")[2];
    scene.put({ x: FIELD.x, y: 12 }, mark).put({ x: FIELD.x - 1, y: 12 });
    prepare(scene, { x: FIELD.x + 1, y: 12 });
    Object.assign(mark, { health: 1 });
    const world = scene.world();
    push(world, actionBy(world, scene.hero, { kind: "spell", name: "shove" }), mark, 1);
    settle(world);
    return [mark.health, contractOf(scene)];
  }

  test("a mark who is shoved onto a trap is the hero's kill", () => {
    const trapped = (scene, at) =>
      scene.state.level.traps.push({ kind: "spike_trap", ...at, seen: true, laidByHero: false });
    expect(shoveMark(trapped)).toEqual([0, "kept"]);
  });

  test("so is a mark into whom another is shoved", () => {
    const scene = battle({ contract: "mark" }).back("cult", true).signal();
    const [, other, mark] = scene.army("holder");
    scene
      .put({ x: FIELD.x + 1, y: 12 }, Object.assign(mark, { health: 1 }))
      .put({ x: FIELD.x, y: 12 }, other)
      .put({ x: FIELD.x - 1, y: 12 });
    scene.send({ type: "cast", spell: "shield_bash", target: other });
    expect([mark.health, contractOf(scene)]).toEqual([0, "kept"]);
  });

  test("poison thrown before a betrayal does not turn the buyer on the hero", () => {
    const scene = battle({ depth: 4, factions: ["wardens"], favour: { wardens: 2, cult: -2 } })
      .wait()
      .signal();
    const [victim] = scene.fighters("attacker");
    const { owner: maker, culprit } = actionBy(scene.world(), scene.hero, { kind: "poison" });
    Object.assign(victim, {
      health: 15,
      conditions: [{ kind: "poisoned", turns: 9, strength: 9, maker, culprit }],
    });
    scene.act("betray", scene.banner("wardens")).put(victim).wait(4);
    expect([victim.health, scene.front.side, scene.favour("cult")]).toEqual([0, "attacker", 2]);
  });
});
