import { expect, test } from "vitest";
import { createDitherWatch } from "../../src/bot/careful/dithering";
import { withFidgets } from "../../src/bot/fidgets";
import { room, stage } from "../engine/stage";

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

test("a bot fidgets only once it has been on one level far too long", () => {
  const scene = stage(room("@"));
  const view = scene.view();
  const bot = withFidgets({ walked: 0, choose: () => ({ type: "pickUp" }) });
  const triedIn = (depth, commands) => {
    const chosen = Array.from({ length: commands }, () =>
      bot.choose({ ...view, depth }, scene.preview),
    );
    return [...new Set(chosen.map(({ type }) => type))].sort().join();
  };
  expect([triedIn(1, 600), triedIn(1, 100), triedIn(2, 100)]).toEqual([
    "pickUp",
    "move,pickUp,wait",
    "pickUp",
  ]);
});
