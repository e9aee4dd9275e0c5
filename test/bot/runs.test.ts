import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { emptyTally } from "../../src/bot/tally";
import { CLASSES, checkedRun } from "./checked-run";

/** Through a shell, because on Windows npm is a batch file. */
const sim = (...flags) =>
  spawnSync(`npm run -s sim -- ${flags.join(" ")}`, { encoding: "utf8", shell: true });

test("every class plays with no error, stall or replay mismatch, and uses what the game offers", () => {
  const tally = emptyTally();
  for (const [index, heroClass] of CLASSES.entries()) {
    const quest = index % 2 ? "escape" : "descent";
    checkedRun(tally, { seed: `slice-${index}`, heroClass, quest, policy: "careful" });
  }
  expect(tally.failures).toEqual([]);
  expect(tally.met.spells.size).toBeGreaterThan(15);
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
    "a b",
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
