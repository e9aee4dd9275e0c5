import { test } from "vitest";
import { MAX_COMMANDS } from "../../src/saves";
import { playWithReloads } from "../run/reloads";

const RUNS = 200;

test(`${RUNS} bot runs with reloads replay to the same hashes`, async () => {
  let largest = 0;
  for (let index = 0; index < RUNS; index++) {
    largest = Math.max(largest, await playWithReloads(index, MAX_COMMANDS - 1000));
  }
  console.log(`The largest save was ${largest} bytes.`);
});
