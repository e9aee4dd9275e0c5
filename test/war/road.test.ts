/** Holdings, who meets at the forge, and the last battles. */

import { describe, expect, test } from "vitest";
import { forgeToday } from "../../src/engine/war/campaign/road";
import { lastBattleOf, signsFor } from "../../src/engine/war/campaign/signs";
import { testEach } from "../engine/covering";
import { content, room, stage } from "../engine/stage";
import { atWar, battle } from "./battle";

const LAST_BATTLES = [...content.fronts.values()].filter(({ heldBy }) => heldBy);
const IDS = LAST_BATTLES.map(({ id }) => id);
const war = (strengths, depth = 9) => atWar(stage(room("@>"), {}, { depth }), strengths);
const pairAt = (scene) => Object.values(forgeToday(scene.world())).map((each) => each?.id ?? null);

describe("the road", () => {
  test("the strongest holds the forge and the next storms it, and with no leader nobody does", () => {
    expect(pairAt(war({ coven: 6, hand: 5 }))).toEqual(["coven", "hand"]);
    expect(pairAt(war({ coven: 6, hand: 6 }))).toEqual([null, null]);
  });

  test("the winner of a front keeps its holding, which breaks a tie", () => {
    const scene = battle({ strengths: { hand: 5 } })
      .signal()
      .rout("attacker");
    expect(scene.state.campaign.holdings).toEqual([
      { depth: 2, faction: "wardens", front: "ford" },
    ]);
    expect(pairAt(scene)).toEqual(["wardens", "hand"]);
    expect(scene.all("forgeChanged")).toMatchObject([{ holder: { id: "wardens" } }]);
  });

  test("a holding comes to the next battle", () => {
    const scene = battle({
      live: true,
      holdings: [{ depth: 1, faction: "wardens", front: "hunt" }],
    });
    const hasOgre = (role) => scene.army(role).some(({ kind }) => kind === "ogre");
    expect(["holder", "attacker"].map(hasOgre)).toEqual([true, false]);
  });

  test("the fronts of levels 8 and 9 move two points", () => {
    const strengthAfter = (depth) =>
      battle({ depth }).signal().rout("attacker").strength("wardens");
    expect([7, 8, 9].map(strengthAfter)).toEqual([5, 6, 6]);
  });

  test("an ascendant leader faces a coalition, and is never the favourite", () => {
    const world = war({ wardens: 8, cult: 1 }).world();
    const signs = [4, 5, 7, 8, 9].flatMap((depth) => signsFor(world, depth));
    const favourites = signs.map((sign) => sign[sign.favourite]);
    expect([favourites.includes("cult"), favourites.includes("wardens")]).toEqual([true, false]);
  });

  test.each(LAST_BATTLES)("$heldBy in the lead bring the $name", ({ id, heldBy }) => {
    expect(lastBattleOf(war({ [heldBy]: 6 }).world()).kind.id).toBe(id);
    expect(war({ [heldBy]: 6 }).descend().state.battle.front.kind).toBe(id);
  });

  test("with no leader King Anvil still has the forge", () => {
    const { level, battle } = war({}).descend().state;
    expect(battle.front).toBeNull();
    expect(level.monsters.map(({ kind }) => kind)).toContain("king_anvil");
  });
});

/** Two turns into the clash, when the great foe has come. Nobody takes a turn. */
function lastBattle(kind, choose = (scene) => scene.back("cult")) {
  const scene = choose(battle({ kind, depth: 10 }))
    .signal()
    .wait(5)
    .freeze();
  const membersOf = (name) =>
    [...scene.state.level.monsters, ...scene.state.level.props].filter(({ id }) =>
      scene.party(name).members.includes(id),
    );
  const [foe] = membersOf("foe");
  const isGuarded = () => scene.view().creatures.find(({ id }) => id === foe.id).guarded;
  return Object.assign(scene.put({ x: foe.x + 2, y: foe.y }), { foe, membersOf, isGuarded });
}

describe("a great foe's guard", () => {
  const dropsWhen = (kind, change) => () => {
    const scene = lastBattle(kind);
    expect(scene.isGuarded()).toBe(true);
    change(scene);
    expect(scene.wait().isGuarded()).toBe(false);
  };
  testEach(IDS, {
    quenching: [
      "drops with the bellows",
      dropsWhen("quenching", (scene) => scene.lose(...scene.membersOf("bellows"))),
    ],
    waking: [
      "drops at the altar",
      dropsWhen("waking", (scene) =>
        scene.put(scene.membersOf("altar")[0], scene.foe).put(scene.foe),
      ),
    ],
    drowning: [
      "drops with her sons",
      dropsWhen("drowning", (scene) => scene.lose(...scene.membersOf("sons"))),
    ],
    haul: ["drops beside the hero", dropsWhen("haul", (scene) => scene.reach(scene.foe))],
  });
});

describe.each(IDS)("the %s", (kind) => {
  test.each(["wardens", "cult"])("is won for the %s by felling its great foe", (faction) => {
    const scene = lastBattle(kind, (each) => each.back(faction));
    expect(scene.tryStairs()).toBe("undecided");
    expect([scene.slay(scene.foe).result()[0], scene.tryStairs()]).toEqual([faction, null]);
    expect(scene.view()).toMatchObject({ won: true, war: { ending: { victor: { id: faction } } } });
  });

  test("can be won alone, and then no faction is the victor", () => {
    const scene = lastBattle(kind, (each) => each.send({ type: "standAlone" }));
    expect([scene.slay(scene.foe).count("forgeTaken"), scene.tryStairs()]).toEqual([1, null]);
    expect(scene.view().war.ending.victor).toBeNull();
  });

  test("ends in time even if nobody can move", () => {
    expect(lastBattle(kind).turnsUntil("frontEnded")).toBeLessThanOrEqual(36);
  });
});
