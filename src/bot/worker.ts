/** One thread of the pool: it answers each run's options with that run's tally. */
import { parentPort } from "node:worker_threads";
import type { RunOptions } from "./runner";
import { emptyTally, tallyRun } from "./tally";

parentPort?.on("message", (options: RunOptions) => {
  const tally = emptyTally();
  tallyRun(tally, options);
  parentPort?.postMessage(tally);
});
