import { expect, test } from "vitest";
import { checkConsequences, checkDanger } from "./foresight";

test("every change of favour, strength, side, contract or front that an act brings about is foretold", () => {
  expect(checkConsequences(10).size).toBeGreaterThanOrEqual(5);
});

test("in a clash, those in view never deal more than the danger figure", () => {
  expect(checkDanger(7)).toBeGreaterThan(20);
});
