import { describe, expect, test } from "vitest";
import {
  areAllies,
  createCharacter,
  createProp,
  dealDamage,
  heal,
  isAlive,
  joinFaction,
  leaveFaction,
} from "../../src/combat";

const pair = (attacker = {}, target = {}) => [createCharacter(attacker), createCharacter(target)];

function allies() {
  const both = pair();
  for (const character of both) joinFaction(character, "guild");
  return both;
}

describe("characters and damage", () => {
  test("a new character has 1000 health, is level 1, alive and in no faction", () => {
    const character = createCharacter();
    expect(character).toMatchObject({ health: 1000, level: 1, factions: [] });
    expect(isAlive(character)).toBe(true);
  });

  test("a maximum may be lowered, but never raised past 1000", () => {
    expect(createCharacter({ maxHealth: 40 }).health).toBe(40);
    expect(createCharacter({ maxHealth: 5000 }).health).toBe(1000);
  });

  test.each([
    [999, 1, true],
    [1000, 0, false],
    [1001, 0, false],
  ])("%i damage leaves %i health", (amount, left, alive) => {
    const [attacker, target] = pair();
    expect(dealDamage(attacker, target, amount, 2)).toEqual({ ok: true, amount, lethal: !alive });
    expect([target.health, isAlive(target)]).toEqual([left, alive]);
  });

  test("the dead neither deal damage, take it, heal nor join", () => {
    const [living, dead] = pair();
    dealDamage(living, dead, 1000, 0);
    expect(dealDamage(dead, living, 10, 0).reason).toBe("attackerDead");
    expect(dealDamage(living, dead, 10, 0).reason).toBe("targetDead");
    expect(heal(dead, dead, 10).reason).toBe("healerDead");
    expect(joinFaction(dead, "guild").reason).toBe("dead");
    expect([living.health, dead.health]).toEqual([1000, 0]);
  });

  test("a character cannot damage itself", () => {
    const character = createCharacter();
    expect(dealDamage(character, character, 10, 0).reason).toBe("self");
    expect(character.health).toBe(1000);
  });

  test.each([-1, Number.NaN, Infinity])("%d is no amount of damage or healing", (amount) => {
    const [attacker, target] = pair();
    expect(dealDamage(attacker, target, amount, 0).reason).toBe("badAmount");
    expect(heal(target, target, amount).reason).toBe("badAmount");
    expect(target.health).toBe(1000);
  });
});

describe("the level gap", () => {
  test.each([
    [1, 5, 101],
    [1, 6, 50],
    [5, 1, 101],
    [6, 1, 151],
    [20, 1, 151],
  ])("level %i deals level %i %i of 101", (from, to, dealt) => {
    const [attacker, target] = pair({ level: from }, { level: to });
    dealDamage(attacker, target, 101, 2);
    expect(target.health).toBe(1000 - dealt);
  });

  test("a hazard that nobody owns has neither gap nor range", () => {
    const target = createCharacter({ level: 20 });
    expect(dealDamage(null, target, 100, 500).amount).toBe(100);
  });
});

describe("range", () => {
  test.each([
    ["melee", 2, 990],
    ["melee", 2.01, 1000],
    ["ranged", 20, 990],
    ["ranged", 20.01, 1000],
  ])("a %s fighter at %d m leaves %i health", (fighter, metres, left) => {
    const [attacker, target] = pair({ fighter });
    dealDamage(attacker, target, 10, metres);
    expect(target.health).toBe(left);
  });

  test("a spell has its own range, of 20 m at most", () => {
    const [caster, target] = pair();
    expect(dealDamage(caster, target, 10, 12, { range: 12 }).ok).toBe(true);
    expect(dealDamage(caster, target, 10, 22, { range: 30 }).reason).toBe("outOfRange");
  });
});

describe("healing", () => {
  test("stops at the maximum, and reports what it restored", () => {
    const character = createCharacter({ maxHealth: 300 });
    dealDamage(null, character, 50, 0);
    expect(heal(character, character, 80)).toEqual({ ok: true, amount: 50 });
    expect(character.health).toBe(300);
  });

  test("reaches allies and nobody else", () => {
    const [healer, friend] = allies();
    const stranger = createCharacter();
    for (const patient of [friend, stranger]) dealDamage(null, patient, 100, 0);
    expect(heal(healer, friend, 30).amount).toBe(30);
    expect(heal(healer, stranger, 30).reason).toBe("notAlly");
    expect([friend.health, stranger.health]).toEqual([930, 900]);
  });

  test("never raises the dead", () => {
    const [healer, friend] = allies();
    dealDamage(null, friend, 1000, 0);
    expect(heal(healer, friend, 30).reason).toBe("targetDead");
    expect(friend.health).toBe(0);
  });
});

describe("factions", () => {
  test("allies cannot damage each other, until one leaves", () => {
    const [a, b] = allies();
    expect(dealDamage(a, b, 10, 0).reason).toBe("ally");
    leaveFaction(b, "guild");
    expect(dealDamage(a, b, 10, 0).ok).toBe(true);
  });

  test("of several factions, one shared is enough", () => {
    const [a, b] = allies();
    for (const character of [a, b]) joinFaction(character, "choir");
    leaveFaction(a, "guild");
    expect(areAllies(a, b)).toBe(true);
    leaveFaction(b, "choir");
    expect(areAllies(a, b)).toBe(false);
  });

  test("an ally's ally is no ally", () => {
    const [a, b] = allies();
    const c = createCharacter();
    for (const character of [b, c]) joinFaction(character, "choir");
    expect([areAllies(b, c), areAllies(a, c)]).toEqual([true, false]);
  });

  test("joining twice and leaving as a stranger are refused", () => {
    const [member] = allies();
    expect(joinFaction(member, "guild").reason).toBe("alreadyMember");
    expect(leaveFaction(member, "choir").reason).toBe("notMember");
    expect(member.factions).toEqual(["guild"]);
  });
});

describe("props", () => {
  test("take damage with no level gap, and are destroyed at 0", () => {
    const tree = createProp(2000);
    const giant = createCharacter({ level: 20 });
    dealDamage(giant, tree, 1999, 2);
    expect([tree.health, isAlive(tree)]).toEqual([1, true]);
    dealDamage(giant, tree, 1, 2);
    expect(isAlive(tree)).toBe(false);
  });

  test("are never healed, deal no damage and join nothing", () => {
    const tree = createProp(2000);
    const character = createCharacter();
    dealDamage(character, tree, 100, 2);
    expect(heal(character, tree, 50).reason).toBe("prop");
    expect(dealDamage(tree, character, 50, 0).reason).toBe("prop");
    expect(joinFaction(tree, "guild").reason).toBe("prop");
    expect([tree.health, character.health, areAllies(tree, tree)]).toEqual([1900, 1000, false]);
  });
});
