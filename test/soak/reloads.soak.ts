import { test } from "vitest";
import { MAX_COMMANDS } from "../../src/saves";
import { playWithReloads } from "../run/reloads";

const RUNS = 200;
/** Every class on both quests. */
const BATCH = 10;
/** A careful run goes deep, and takes some twenty times as long as a reckless one. */
const CAREFUL_RUNS = 40;
const BATCHES = Array.from({ length: RUNS / BATCH }, (_, batch) => {
  const first = batch * BATCH;
  return [first < CAREFUL_RUNS ? "careful" : "reckless", first] as const;
});

test.each(BATCHES)(
  `${BATCH} %s runs from %i, with reloads, replay to the same hashes`,
  async (policy, first) => {
    for (let index = first; index < first + BATCH; index++) {
      await playWithReloads(index, policy, MAX_COMMANDS - 1000);
    }
  },
);
