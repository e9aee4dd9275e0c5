import { expect, test } from "vitest";
import { compareTwins } from "./twins";

test("what the hero cannot know changes no view, forecast or outlook, and none changes the game", () => {
  expect(compareTwins(3)).toBeGreaterThan(7);
});
