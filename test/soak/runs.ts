import { expect } from "vitest";
import { PATHS } from "../../src/bot";
import { readableReport } from "../../src/bot/report";
import { emptyTally } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { CLASSES, checkedRun } from "../bot/checked-run";

/** Every class, path and kind of layout meets every other. */
const RUNS = 280;
const DEEP = 4;

/** Runs of one quest, by every class and on both kinds of layout: a quarter reckless, and the rest careful by every path. */
export function soakQuest(quest) {
  const tally = emptyTally();
  const commands = { all: 0, deep: 0, atWar: 0 };
  for (let run = 0; run < RUNS; run++) {
    checkedRun(tally, {
      seed: `soak-${quest}-${run}`,
      heroClass: CLASSES[run % CLASSES.length],
      quest,
      policy: run % 4 === 0 ? "reckless" : "careful",
      path: PATHS[run % PATHS.length],
      layouts: run % 8 < 4 ? "local" : "api",
      onStep(_command, _events, { deepest, war }) {
        commands.all += 1;
        commands.deep += Number(deepest >= DEEP);
        commands.atWar += Number(war.front !== null);
      },
    });
  }
  console.log(readableReport(tally, contentFor([])), commands);
  expect([tally.runs, tally.failures]).toEqual([RUNS, []]);
  expect(2 * Math.min(commands.deep, commands.atWar)).toBeGreaterThan(commands.all);
}
