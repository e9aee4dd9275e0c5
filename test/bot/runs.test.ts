import { expect, test } from "vitest";
import { emptyTally } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { CLASSES, checkedRun } from "./checked-run";
import { sim } from "./sim";

test("every class plays with no error, stall or replay mismatch, and uses what the game offers", () => {
  const tally = emptyTally();
  // As far as the second front. The soak plays whole runs.
  const until = ({ depth, war }) => depth > 1 && war.front.stage === "clash";
  for (const [index, heroClass] of CLASSES.entries()) {
    const seed = `slice-${index}`;
    checkedRun(tally, { seed, heroClass, quest: "descent", policy: "careful", until });
  }
  expect(tally.failures).toEqual([]);
  expect(Object.keys(tally.castsByClass)).toEqual(CLASSES);
  for (const [heroClass, casts] of Object.entries(tally.castsByClass)) {
    const known = contentFor([])
      .classes.get(heroClass)
      .spells.map(({ spell }) => spell);
    expect(known).toEqual(expect.arrayContaining(Object.keys(casts)));
  }
  expect(tally.met.spells.size).toBeGreaterThan(CLASSES.length);
  expect(Object.keys(tally.used)).toContainEqual(
    expect.stringMatching(/^(wardens|cult|coven|hand)$/),
  );
});

test("sim --json prints one object with the promised fields", () => {
  const { stdout, status } = sim(
    "--runs",
    "1",
    "--class",
    "rogue",
    "--policy",
    "reckless",
    "--seed",
    '"a b"',
    "--json",
  );
  const report = JSON.parse(stdout);
  expect([status, report.runs, report.wins + report.deaths, report.stalls, report.errors]).toEqual([
    0, 1, 1, 0, 0,
  ]);
  expect(Object.keys(report.met)).toEqual([
    "monsters",
    "items",
    "spells",
    "traps",
    "props",
    "factions",
    "fronts",
    "finales",
    "captains",
    "contracts",
  ]);
  expect(report.met.monsters.length * report.turns).toBeGreaterThan(0);
  expect(Object.values(report.deathsByDepth)).toEqual(report.deaths ? [1] : []);
});

test("sim names a bad flag's value and what it should be", () => {
  const { stderr, status } = sim("--class", "bard");
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('fighter, ranger, wizard, cleric, rogue, not "bard"'),
  ]);
});
