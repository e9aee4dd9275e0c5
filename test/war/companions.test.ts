/** Companions: their tricks and tempers, and falling. */

import { describe, expect, test } from "vitest";
import { bringCompanion } from "../../src/engine/effects/summons";
import { record } from "../../src/engine/war/campaign/ledger";
import { stepsBetween } from "../../src/grid/point";
import { runErrand } from "../assist/errands";
import { testEach } from "../engine/covering";
import { ally, bruiser, content, dummy, foe, INERT, room, stage } from "../engine/stage";
import { atWar, battle, FOLLOWING } from "./battle";

const companion = (id, details = {}) =>
  ally(id, { ...FOLLOWING, name: content.companions.get(id).name, ...details });
const followers = (scene) => scene.view().war.followers.map(({ name }) => name);

describe("a trick", () => {
  function fought(id, hero = {}) {
    const scene = stage(room("@ca...."), { c: companion(id), a: dummy() }, hero);
    scene.state.sheet.target = scene.get("a").id;
    return scene.wait(4);
  }
  testEach(content.companions.keys(), {
    brin: ["stuns", () => expect(fought("brin").got("a", "stunned")).toBe(true)],
    dessa: [
      "heals",
      () => expect(fought("dessa", { health: 200 }).healingOf("@")).toBeGreaterThan(0),
    ],
    finch: ["nets", () => expect(fought("finch").got("a", "webbed")).toBe(true)],
    maud: [
      "shields",
      () => expect(fought("maud", { health: 200 }).got("@", "shielded")).toBe(true),
    ],
    rook: ["opens a guard", () => expect(fought("rook").got("a", "vulnerable")).toBe(true)],
    yarrow: ["shoves", () => expect(fought("yarrow").stepsTo("a")).toBeGreaterThan(2)],
  });
});

test("there are two at most, and none has the hero's name", () => {
  const joined = (name) => {
    const scene = atWar(stage(room("@...")));
    scene.state.setup.name = name;
    for (let tries = 0; tries < 3; tries++) bringCompanion(scene.world(), scene.hero);
    return scene.state.level.monsters.map((each) => each.name);
  };
  const usual = joined("Nobody");
  expect(usual).toHaveLength(2);
  expect(joined(usual[0])).not.toContain(usual[0]);
});

test.each([...content.companions.values()])(
  "$name has a wish, and walks out over one thing",
  (kind) => {
    const scene = atWar(stage(room("@c"), { c: companion(kind.id) }));
    const creature = scene.get("c");
    const happen = (fact) => record(scene.world(), fact, null);
    for (let times = 1; times < kind.wish.times; times++) happen(kind.wish.facts[0]);
    expect(creature.elite).toBe(false);
    happen(kind.wish.facts[0]);
    expect(creature.elite).toBe(true);
    happen(kind.objection.fact);
    expect(scene.state.level.monsters).toEqual([]);
  },
);

test("a wish that comes true while its owner is down is granted afterwards", () => {
  const scene = atWar(stage(room("@c"), { c: companion("rook") }));
  const { level } = scene.state;
  const [rook] = level.monsters.splice(0);
  record(scene.world(), content.companions.get("rook").wish.facts[0], null);
  level.monsters.push(rook);
  record(scene.world(), "raised", null, { name: rook.name });
  expect(rook.elite).toBe(true);
});

test("an objection is foretold", () => {
  const scene = battle().back("wardens").signal();
  const brin = Object.assign(scene.guards("wardens")[0], FOLLOWING, { kind: "brin", name: "Brin" });
  scene.slay(scene.captain("attacker")).put(scene.hero, brin);
  const { war } = scene.foresight().forecast({ type: "verdict", verdict: "kill" });
  expect(war.map(({ event }) => event.type)).toContain("companionLeft");
});

describe("one who falls", () => {
  function fallen() {
    const legend = { c: companion("brin", { ...INERT, health: 1 }), a: foe("ghoul") };
    const scene = atWar(stage(room("@....ca>"), legend));
    scene.turnsUntil("companionDown");
    return scene.lose(scene.get("a"));
  }

  test("is raised from the next tile", () => {
    const scene = fallen();
    expect(followers(scene.act("raise", scene.state.level.props[0]).wait(20))).toEqual(["Brin"]);
    expect(scene.count("followerFell")).toBe(0);
  });

  test("dies if left for twelve turns, or at the stairs", () => {
    expect(fallen().turnsUntil("followerFell")).toBe(12);
    expect(fallen().descend().state.campaign.history).toContainEqual(
      expect.objectContaining({ kind: "followerFell", name: "Brin" }),
    );
  });
});

test("Explore leads to a companion who is down, and stops there", () => {
  const scene = stage(room("@...ca"), {
    c: companion("brin", { health: 1, ...INERT }),
    a: bruiser(),
  });
  scene.wait(2).state.level.monsters = [];
  const { stop } = runErrand(scene.state, { kind: "explore" });
  expect([stop.reason, stepsBetween(scene.hero, scene.view().props[0])]).toEqual(["atFallen", 1]);
});
