import { describe, expect, test } from "vitest";
import { HERO_ID } from "../../src/engine";
import { attackDamage } from "../../src/engine/effects/expected-damage";
import { errandOf } from "../../src/engine/war/battle/orders";
import { battle, TUNING } from "./battle";

const goesForHero = (scene) => (fighter) => errandOf(scene.world(), fighter).target === HERO_ID;

describe("the enemy of a hero who has taken a side", () => {
  test("sends its captain after the hero, and nobody else", () => {
    const scene = battle().back("cult").signal();
    expect(scene.army("holder").filter(goesForHero(scene))).toEqual([scene.captain("holder")]);
    expect(scene.army("attacker").filter(goesForHero(scene))).toEqual([]);
  });

  test("does not know a hired thief for one until the chest is robbed", () => {
    const scene = battle({ contract: "chest" }).back("cult", true).signal();
    const captain = scene.captain("holder");
    expect(scene.put(captain).sideOf(captain)).toBe("neutral");
    scene.rob("wardens").wait();
    expect(scene.put(captain).sideOf(captain)).toBe("foe");
  });
});

test("armies deal each other only a part of what they deal anyone else", () => {
  const scene = battle();
  const [[striker], [victim]] = [scene.fighters("holder"), scene.fighters("attacker")];
  const inArmy = attackDamage(scene.world(), striker, victim);
  scene.party("attacker").members = [];
  const outside = attackDamage(scene.world(), striker, victim);
  expect(inArmy).toBe(Math.floor((outside * TUNING.armyBlows) / 100));
  expect(inArmy).toBeLessThan(outside);
});

test("a win for the underdog gives twice the experience", () => {
  const wages = (favourite) =>
    battle({ favourite }).back("cult").signal().doShare().rout("holder").all("paid")[0];
  expect(wages("holder").experience).toBe(2 * wages("attacker").experience);
});

test("no secret contract is offered against an army that attacks the hero on sight", () => {
  const { camps } = battle({ contract: "chest", favour: { wardens: -2 } }).front;
  expect([camps.holder.contract?.kind, camps.attacker.contract]).toEqual(["chest", null]);
});
