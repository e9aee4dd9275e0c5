import { expect, test } from "vitest";
import { PATHS } from "../../src/bot";
import { CLASSES } from "../bot/checked-run";
import { checkTruth } from "../war/truth";

const RUNS = 500;

test("in 500 runs of all paths, every sign, forecast, ending and chronicle is true", () => {
  const runs = Array.from({ length: RUNS }, (_, run) =>
    checkTruth({
      seed: `truth-${run}`,
      heroClass: CLASSES[run % CLASSES.length],
      quest: "descent",
      path: PATHS[run % PATHS.length],
    }),
  );
  expect(runs.flatMap(({ mismatches }) => mismatches)).toEqual([]);
  expect(runs.filter(({ signs }) => signs > 0).length).toBeGreaterThan(RUNS / 2);
});
