import { expect, test } from "vitest";
import { createDitherWatch } from "../../src/bot/careful/dithering";

function paces(creaturesOn) {
  const isDithering = createDitherWatch();
  const verdicts = Array.from({ length: 40 }, (_, turn) =>
    isDithering({ turn, width: 9, hero: { x: turn % 2, y: 0 }, creatures: creaturesOn(turn) }),
  );
  return verdicts.at(-1);
}

test("pacing is dithering even while a creature slips in and out of sight", () => {
  expect(paces((turn) => (turn % 2 ? [{ id: 1, health: 50 }] : []))).toBe(true);
});

test("pacing is not dithering while somebody is being hurt", () => {
  expect(paces((turn) => [{ id: 1, health: 500 - turn }])).toBe(false);
});
