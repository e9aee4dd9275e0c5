import { expect, test } from "vitest";
import { RELEASES } from "../../src/run/releases";
import { strayGlyphs, victoryOf } from "../releases/victories";

test.each(Object.keys(RELEASES))("frozen rules %s give their recorded victory", async (rules) => {
  const { recording, verdict } = victoryOf(Number(rules));
  const replay = (await RELEASES[rules]()).openReplay(recording);
  replay.seek(replay.length);
  expect(replay.verdict()).toBe(verdict);
  expect(verdict).toMatch(/^Verified: a victory/);
  expect(strayGlyphs(replay)).toEqual([]);
});
