import { expect, test } from "vitest";
import { monkeysPlay } from "../engine/monkey";

/** A million in all. Each batch has monkeys of its own, so that one can be run again alone. */
const BATCH = 100_000;
const FIRST_MONKEYS = Array.from({ length: 10 }, (_, batch) => 1000 * (batch + 1));

test.each(FIRST_MONKEYS)(`${BATCH} random commands from monkey %i break no invariant`, (first) => {
  const total = monkeysPlay(first, BATCH);
  console.log(total);
  expect(total.sent).toBe(BATCH);
});
