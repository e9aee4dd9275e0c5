import { expect, test } from "vitest";
import { winningTries } from "../../src/bot/par";
import { battleNumbered, DECK_SIZE } from "../../src/run/battles";
import { WITHHELD } from "../../src/run/withheld-battles";

test("the battles that are withheld are exactly those that the bot cannot win", () => {
  const numbers = Array.from({ length: DECK_SIZE }, (_, index) => index + 1);
  expect(numbers.filter((number) => winningTries(battleNumbered(number)).next().done)).toEqual(
    WITHHELD,
  );
});
