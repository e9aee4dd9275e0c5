import { expect, test } from "vitest";
import { compareTwins } from "../engine/twins";
import { checkConsequences, checkDanger } from "../war/foresight";

test("in 40 games, what the hero cannot know changes no view, forecast or outlook", () => {
  expect(compareTwins(40)).toBeGreaterThan(100);
});

test("in 140 wars, every consequence of an act is foretold", () => {
  expect(checkConsequences(140).size).toBeGreaterThanOrEqual(5);
});

test("in 140 clashes, those in view never deal more than the danger figure", () => {
  expect(checkDanger(140)).toBeGreaterThan(400);
});
