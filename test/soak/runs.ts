import { expect } from "vitest";
import { readableReport } from "../../src/bot/report";
import { emptyTally } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { CLASSES, checkedRun } from "../bot/checked-run";

/** A thousand runs of one quest, every class in turn: a quarter careful, the rest reckless. */
export function soakQuest(quest) {
  const tally = emptyTally();
  for (let run = 0; run < 1000; run++) {
    const policy = run % 4 === 0 ? "careful" : "reckless";
    checkedRun(tally, {
      seed: `soak-${quest}-${run}`,
      heroClass: CLASSES[run % CLASSES.length],
      quest,
      policy,
    });
  }
  console.log(readableReport(tally, contentFor([])));
  expect([tally.runs, tally.failures]).toEqual([1000, []]);
}
