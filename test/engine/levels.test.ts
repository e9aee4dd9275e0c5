import fc from "fast-check";
import { expect, test } from "vitest";
import { OPENING_MONSTERS } from "../../src/content/places/opening";
import { FIELD_CREATURES } from "../../src/content/war/field-things";
import { localLayout } from "../../src/dungeon";
import { buildBase } from "../../src/engine";
import { bossAt, spans } from "../../src/engine/levels/regions";
import { expectExploreToEnd } from "../assist/errands";
import { step } from "./game";
import { expectSoundLevel, levelOf, numberedLevel } from "./level-checks";
import { content, room, stage } from "./stage";

function layoutOf(side, isFloor) {
  const row = (y) =>
    Array.from({ length: side }, (_, x) =>
      x % (side - 1) && y % (side - 1) && isFloor(x, y) ? "." : "#",
    );
  return { source: "api", rows: Array.from({ length: side }, (_, y) => row(y).join("")) };
}

test("levels are sound, before and after everything in them has burnt", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 23 }), (seed, depth) =>
      expectSoundLevel(levelOf(seed, depth)),
    ),
    { seed: 3, numRuns: 20 },
  );
});

test("so are those that are dug as the Web API digs them", () => {
  for (let number = 10; number < 20; number++) expectSoundLevel(numberedLevel(number));
});

test("supplies are laid even where the road is too short to hold them", () => {
  expectSoundLevel(numberedLevel(180));
});

test.each([
  ["the smallest arena", layoutOf(20, () => true)],
  ["the largest arena", layoutOf(128, () => true)],
  ["one small room in a corner", layoutOf(20, (x, y) => x < 8 && y < 8)],
  ["one long corridor", layoutOf(60, (_, y) => y === 1)],
  ["a grid of corridors", layoutOf(31, (x, y) => x % 2 === 1 || y % 2 === 1)],
])("%s is furnished like any other level", (name, layout) => {
  for (const depth of [2, 3]) expectSoundLevel(levelOf(name, depth, layout));
});

test("a seed gives the same level whoever plays it", () => {
  const contents = (heroClass) => {
    const { tiles, monsters, items } = levelOf("same", 5, undefined, heroClass).level;
    return [tiles, items, monsters.map(({ kind, x, y }) => [kind, x, y])];
  };
  expect(contents("wizard")).toEqual(contents("rogue"));
});

test("the endless depths go on growing harder", () => {
  const [early, late] = [11, 31].map((depth) => levelOf("endless", depth).level.monsters);
  const hybrids = (monsters) => monsters.filter(({ crossbreed }) => crossbreed).length;
  expect(hybrids(late)).toBeGreaterThan(hybrids(early));
  expect(Math.min(...late.map(({ level }) => level))).toBe(31);
});

test("explore leads to the stairs", () => {
  const endings = [1, 5, 8, 9].map(expectExploreToEnd);
  expect(endings).toEqual(Array(4).fill("atStairs"));
});

/** Captains share a letter, and so do the hero's two spirits, each in a colour of its own. */
function kindsMetAt(depth) {
  const { monsters, captains, roles } = content;
  const boss = bossAt(depth, content);
  const [captain] = captains.keys();
  return [...monsters.values()].filter((kind) => {
    if (kind.fleeting) return false;
    // Companions share the sellsword's letter, and are told apart by name.
    if (content.companions.has(kind.id)) return false;
    if (OPENING_MONSTERS.includes(kind)) return depth === 1;
    if (kind.depths) return spans(kind.depths, depth);
    if (kind.phases.length > 0) return kind.id === boss;
    if (captains.has(kind.id)) return kind.id === captain && (boss === null || depth === 10);
    // A level has one front, so those that different fronts are fought over may share a letter.
    const fought = FIELD_CREATURES.find(({ glyph }) => glyph === kind.glyph);
    if (FIELD_CREATURES.some(({ id }) => id === kind.id))
      return boss === null && fought.id === kind.id;
    // The pursuer comes when the fronts are over, and the boss is dead.
    return kind.id !== roles.pursuer || boss !== null;
  });
}

test("the tables are as large as promised, refer only to each other, and keep letters for creatures", () => {
  const { monsters, items, spells, talents, traps, props, setPieces } = content;
  const sizes = [monsters, spells, talents, traps, props, setPieces, items].map(({ size }) => size);
  for (const [index, least] of [32, 25, 30, 8, 8, 12, 40 + 16].entries()) {
    expect(sizes[index]).toBeGreaterThanOrEqual(least);
  }
  const text = JSON.stringify(content, (_, value) =>
    value instanceof Map ? [...value.values()] : value,
  );
  for (const [key, table] of Object.entries({
    monster: monsters,
    prop: props,
    trap: traps,
    spell: spells,
  })) {
    const named = [...text.matchAll(new RegExp(`"${key}":"(\\w+)"`, "g"))].map(([, id]) => id);
    expect(named.filter((id) => !table.has(id))).toEqual([]);
  }
  for (let depth = 1; depth <= 10; depth++) {
    const glyphs = kindsMetAt(depth).map(({ glyph }) => glyph);
    expect([...new Set(glyphs)]).toEqual(glyphs);
    expect(glyphs.join("")).toMatch(/^[a-z]+$/i);
  }
  expect(
    [...props.values(), ...items.values()].filter(({ glyph }) =>
      /[a-z]/i.test(glyph.ascii ?? glyph),
    ),
  ).toEqual([]);
});

test("a base built ahead of time gives the same state as one built on the spot", () => {
  const { state } = stage(room("@>"), {}, { depth: 2 });
  const layout = localLayout("ahead", 3, "digger");
  const base = buildBase(state.setup, layout, 3, content);
  for (const command of [{ type: "wait" }, { type: "move", direction: "east" }])
    step(state, command, content);
  const direct = structuredClone(state);
  step(state, { type: "enter", layout }, content, base);
  step(direct, { type: "enter", layout }, content);
  expect(state.level).toBe(base.level);
  expect(state).toEqual(direct);
});
