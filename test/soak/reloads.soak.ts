import { test } from "vitest";
import { MAX_COMMANDS } from "../../src/saves";
import { playWithReloads } from "../run/reloads";

const RUNS = 200;
const BATCH = 20;
const FIRSTS = Array.from({ length: RUNS / BATCH }, (_, batch) => batch * BATCH);

test.each(FIRSTS)(
  `${BATCH} bot runs from %i, with reloads, replay to the same hashes`,
  async (first) => {
    for (let index = first; index < first + BATCH; index++) {
      await playWithReloads(index, MAX_COMMANDS - 1000);
    }
  },
);
