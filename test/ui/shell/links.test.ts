import fc from "fast-check";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../../src/engine";
import { dailyBattle, dealBattle } from "../../../src/run/battles";
import { dailyRun } from "../../../src/run/daily";
import { linkTo } from "../../../src/ui/shell/hall/fate";
import { foldSeed } from "../../../src/ui/shell/hero";
import { readLink } from "../../../src/ui/shell/links";
import { visit } from "../../saves/visit";

const read = (query: string) => readLink(new URLSearchParams(query));

test.each([
  ["class=rogue", { heroClass: "rogue", quest: "descent", seed: "" }],
  ["quest=escape", { heroClass: "fighter", quest: "escape", seed: "" }],
  ["seed=any+text", { heroClass: "fighter", quest: "descent", seed: "any text" }],
  ["class=Wizard&quest=&seed=0", { heroClass: "wizard", quest: "descent", seed: "0" }],
  [
    "seed=x&difficulty=Ordeal3",
    { heroClass: "fighter", quest: "descent", seed: "x", difficulty: "ordeal3" },
  ],
  ["seed=cafe%CC%81+", { heroClass: "fighter", quest: "descent", seed: "café" }],
])("?%s starts a run", (query, link) => {
  expect(read(query)).toEqual({ difficulty: "normal", ...link });
});

test("the longest seed that a new game takes has a link that works, in any script", () => {
  const seed = "🗡".repeat(1000);
  expect(read(`seed=${seed}`)).toMatchObject({ seed });
});

test.each(["", "utm_source=mail"])("?%s asks for no run", (query) => {
  expect(read(query)).toBeNull();
});

test.each([
  ["class=constructor", /unknown class, “constructor”.*fighter, ranger/],
  ["class=rogue&quest=picnic", /unknown quest, “picnic”.*descent, escape and battle/],
  [`seed=${"x".repeat(1001)}`, /over 1000 characters/],
  ["daily=2027-02-30", /unknown daily run, “2027-02-30”/],
  ["seed=x&difficulty=easy", /unknown difficulty, “easy”.*gentle, normal/],
  ["daily=tomorrow", /unknown daily run/],
  ["daily=2999-01-01", /daily run of 2999-01-01 opens on that day/],
  ["battle=2999-01-01", /daily battle of 2999-01-01 opens on that day/],
  ["seed=x&rules=two", /unknown rules version, “two”/],
  ["seed=x&brew=elixir.tea", /unknown brew, “elixir.tea”/],
  [`seed=x${"&brew=elixir.life".repeat(17)}`, /over 16 brews/],
])("a bad link gets a message (%#)", (query, message) => {
  expect(read(query)).toMatch(message);
});

const followed = (link: string) => readLink(new URL(link).searchParams);

test("the link of an unseeded run with brews gives the same dungeon", async () => {
  const brewed = [
    { name: "elixir", potionClass: "life" as const },
    { name: "Dragon_breath", potionClass: "fire" as const },
  ];
  const tab = visit(null);
  const first = await tab.start({ seed: "k3f9x0q2", seeded: false, brewed });
  const { rules, ...link } = followed(linkTo(first.champion));
  const second = await tab.start({ ...link, seeded: true });
  expect([first.champion.repeatable, rules, link.brewed]).toEqual([true, RULES_VERSION, brewed]);
  expect(tab.saved(second.id).body.state.level).toEqual(tab.saved(first.id).body.state.level);
});

test("the link of a daily result starts that daily run", async () => {
  const { daily, ...setup } = dailyRun("2026-03-01");
  const { champion } = await visit(null).start(setup);
  expect(followed(linkTo({ ...champion, daily }))).toMatchObject({ ...setup, daily: "2026-03-01" });
});

test.each([
  ["moss", "Moss"],
  ["it's", "it’s"],
  ['"a" - b', "“a” – b"],
  ["a b", " a  b"],
  ["a b", "a\u00a0b\u200b"],
  ["moss1", "ｍｏｓｓ１"],
  ["wait...", "wait…"],
  ["❤", "❤\ufe0f"],
])("the seed %s is also typed as %s", (seed, typed) => {
  expect(foldSeed(typed)).toBe(seed);
});

test("a seed survives being passed on by link after link", () => {
  const isStable = (typed: string) => foldSeed(foldSeed(typed)) === foldSeed(typed);
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), isStable), { seed: 1, numRuns: 500 });
});

test.each([
  "class=rogue.",
  "class=rogue&rules=3)",
  "seed=x&class=rogue&difficulty=normal,",
  "class=rogue&brew=elixir.life.",
])("?%s is read without the punctuation after it", (query) => {
  expect(read(query)).toMatchObject({ heroClass: "rogue", difficulty: "normal" });
});

test("a link deals a battle by its number, by any text, by class or by the day", () => {
  expect(read("quest=battle&seed=7.")).toMatchObject({ ...dealBattle("7"), seed: "7" });
  expect(read("quest=battle&seed=Moss")).toMatchObject(dealBattle("moss"));
  expect(read("quest=battle&seed=7&class=rogue")).toMatchObject({
    heroClass: "rogue",
    quest: "battle",
  });
  expect(read("battle=2026-03-01")).toMatchObject(dailyBattle("2026-03-01"));
});
