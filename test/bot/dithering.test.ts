import { expect, test } from "vitest";
import { createDitherWatch } from "../../src/bot/careful/dithering";
import { withPauses } from "../../src/bot/pauses";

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

test("a bot pauses only once it has been on one level far too long", () => {
  const bot = withPauses({ walked: 0, choose: () => ({ type: "move", direction: "east" }) });
  const pausesIn = (depth, commands) =>
    Array.from({ length: commands }, () => bot.choose({ depth, phase: "playing" })).some(
      ({ type }) => type === "wait",
    );
  expect([pausesIn(1, 1500), pausesIn(1, 100), pausesIn(2, 100)]).toEqual([false, true, false]);
});
