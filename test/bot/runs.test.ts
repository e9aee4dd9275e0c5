import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { jsonReport } from "../../src/bot/report";
import { emptyTally, tallyRun } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { CLASSES, checkedRun } from "./checked-run";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Through a shell, because on Windows npm is a batch file. */
const sim = (...flags) =>
  spawnSync(`npm run -s sim -- ${flags.join(" ")}`, { encoding: "utf8", shell: true });

test("every class plays with no error, stall or replay mismatch, and uses what the game offers", () => {
  const tally = emptyTally();
  const finalStates = CLASSES.map((heroClass, index) => {
    // The first plays a whole descent, and the others as far as the first boss.
    const length = index === 0 ? { difficulty: "gentle" } : { until: ({ depth }) => depth > 2 };
    const seed = `slice-${index}`;
    return checkedRun(tally, { seed, heroClass, quest: "descent", policy: "careful", ...length });
  });
  expect(tally.failures).toEqual([]);
  expect(Object.keys(tally.castsByClass)).toEqual(CLASSES);
  for (const [heroClass, casts] of Object.entries(tally.castsByClass)) {
    const known = contentFor([])
      .classes.get(heroClass)
      .spells.map(({ spell }) => spell);
    expect(known).toEqual(expect.arrayContaining(Object.keys(casts)));
  }
  expect(tally.wins).toBeGreaterThan(0);
  const { potions, gold } = JSON.parse(jsonReport(tally)).atVictory;
  const winners = finalStates.filter(({ won }) => won);
  expect(gold * winners.length).toBeCloseTo(sum(winners.map(({ sheet }) => sheet.gold)));
  const held = winners.flatMap(({ sheet }) => sheet.pack).filter(({ item }) => /potion/.test(item));
  expect(potions * winners.length).toBeCloseTo(sum(held.map(({ count }) => count)));
  expect(tally.met.spells.size).toBeGreaterThan(2 * CLASSES.length);
  expect(Object.keys(tally.used)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/gas_potion/),
      expect.stringMatching(/^(wardens|cult|coven|hand)$/),
    ]),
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
    "captains",
    "contracts",
  ]);
  expect(report.met.monsters.length * report.turns).toBeGreaterThan(0);
  expect(Object.values(report.deathsByDepth)).toEqual(report.deaths ? [1] : []);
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

test("sim names a bad flag's value and what it should be", () => {
  const { stderr, status } = sim("--class", "bard");
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('fighter, ranger, wizard, cleric, rogue, not "bard"'),
  ]);
});
