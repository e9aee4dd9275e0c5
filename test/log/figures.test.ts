/** The figures that descriptions quote, against what the engine does. */
import { expect, test } from "vitest";
import { potency } from "../../src/log";
import { CONDITION_TEXT, describeMonster } from "../../src/log/describe";
import { bruiser, content, dummy, foe, INERT, room, stage } from "../engine/stage";

const under = (...kinds) => ({
  conditions: kinds.map((kind) => ({ kind, turns: 99, strength: 0, maker: null, culprit: null })),
});
const duel = (monster) => stage(room("@m"), { m: monster });

const taken = (details) => duel(dummy(details)).throw("throwing_knife", "m").damageTo("m");
const dealt = (details) => duel(bruiser(details)).wait().damageTo("@");
const blows = (details) => duel(bruiser(details)).wait(12).count("acted");

/** Applies the "−40% damage" of a text to an amount. */
function changedBy(text, amount) {
  const [, sign, percent] = text.match(/([+−])(\d+)% damage/);
  const change = Number(percent) * (sign === "+" ? 1 : -1);
  return Math.floor((amount * (100 + change)) / 100);
}

test.each([
  ["shielded", "taken", taken],
  ["exposed", "taken", taken],
  ["empowered", "dealt", dealt],
  ["weakened", "dealt", dealt],
])("being %s changes the damage %s by what the glossary says", (kind, way, measure) => {
  const text = CONDITION_TEXT[kind];
  expect(text).toContain(`damage ${way}`);
  expect(measure(under(kind))).toBe(changedBy(text, measure({})));
});

test("parrying halves a blow at close quarters", () => {
  const struck = (details) => duel(dummy(details)).attack("m").damageTo("m");
  expect(CONDITION_TEXT.parrying).toContain("half damage");
  expect(struck(under("parrying"))).toBe(Math.floor(struck({}) / 2));
});

test.each([
  ["hasted", "twice as often", 2],
  ["slowed", "half as long again", 1 / 1.5],
])("being %s: %s", (kind, words, rate) => {
  expect(CONDITION_TEXT[kind]).toContain(words);
  expect(blows(under(kind))).toBe(blows({}) * rate);
});

const TALLOW = describeMonster(content.monsters.get("old_tallow")).join(" ");

test("a boss's guard stops what its description says", () => {
  const scene = duel(foe("old_tallow", INERT)).throw("throwing_knife", "m");
  expect(scene.damageTo("m")).toBe(changedBy(TALLOW, taken({})));
});

test.each([
  ["stunned", "wall_of_ice"],
  ["charmed", "convert"],
  ["maddened", "sow_discord"],
])("a boss cannot be %s, and its description says so", (kind, spell) => {
  const works = (monster) =>
    stage(room("@..m"), { m: foe(monster, INERT) })
      .cast(spell, "m")
      .got("m", kind);
  expect([works("ogre"), works("old_tallow")]).toEqual([true, false]);
  expect(TALLOW).toMatch(new RegExp(`Cannot be .*${kind}`));
});

test.each([
  ["minor_healing_potion", "150 health"],
  ["light_mana_potion", "45 mana"],
  ["oil_potion", "80 damage"],
  ["strangling_gas_potion", "22 damage a turn"],
  ["throwing_knife", null],
  ["sword", null],
])("the potency of %s is %s", (id, words) => {
  expect(potency(content.items.get(id))).toBe(words);
});

/** The figures of a talent's traits, and of the conditions that they cause. */
function figuresOf({ traits }) {
  const data = JSON.stringify(traits);
  const meanings = Object.entries(CONDITION_TEXT).filter(([kind]) => data.includes(`"${kind}"`));
  return `${data} ${meanings}`.match(/\d+/g) ?? [];
}

test("every figure in a talent's text is one of its own", () => {
  const strays = [...content.talents.values()].flatMap((talent) => {
    const quoted = talent.text.match(/\d+(?!\d| tiles or more)/g) ?? [];
    const own = figuresOf(talent);
    return quoted.filter((figure) => !own.includes(figure)).map((each) => `${talent.id}: ${each}`);
  });
  expect(strays).toEqual([]);
});
