import { expect, test } from "vitest";
import { jsonReport } from "../../src/bot/report";
import { emptyTally, tallyRun } from "../../src/bot/tally";
import { CLASSES, checkedRun } from "../bot/checked-run";
import { sim } from "../bot/sim";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test("whole runs use what the game offers, and the report says what their winners held", () => {
  const tally = emptyTally();
  const options = { seed: "whole", quest: "descent", policy: "careful", difficulty: "gentle" };
  const finalStates = CLASSES.map((heroClass) => checkedRun(tally, { ...options, heroClass }));
  expect(tally.failures).toEqual([]);
  expect(tally.wins).toBeGreaterThan(0);
  const { potions, gold } = JSON.parse(jsonReport(tally)).atVictory;
  const winners = finalStates.filter(({ won }) => won);
  expect(gold * winners.length).toBeCloseTo(sum(winners.map(({ sheet }) => sheet.gold)));
  const held = winners.flatMap(({ sheet }) => sheet.pack).filter(({ item }) => /potion/.test(item));
  expect(potions * winners.length).toBeCloseTo(sum(held.map(({ count }) => count)));
  expect(tally.met.spells.size).toBeGreaterThan(2 * CLASSES.length);
  expect(Object.keys(tally.used)).toContainEqual(expect.stringMatching(/gas_potion/));
});

test("sim gives on two threads what one plain loop gives, to the byte", () => {
  const tally = emptyTally();
  for (const [index, heroClass] of CLASSES.slice(0, 3).entries()) {
    const seed = `threads-${index + 1}`;
    tallyRun(tally, { seed, heroClass, quest: "descent", policy: "reckless", layouts: "api" });
  }
  const flags = "--runs 3 --policy reckless --layouts api --seed threads --threads 2 --json";
  expect(sim(...flags.split(" ")).stdout.trim()).toBe(jsonReport(tally));
});
