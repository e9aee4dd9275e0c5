import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine";
import { RELEASES } from "../../src/run/releases";
import { digest, frozenPath, strayGlyphs, victoryOf } from "./victories";

const DIGESTS = {
  1: "947e01f7bd17a51a",
  2: "10b2716c9fca9cef",
};

const SUPERSEDED = Array.from({ length: RULES_VERSION - 1 }, (_, index) => index + 1);

test("every superseded version of the rules is frozen, and today's is not", () => {
  expect(Object.keys(RELEASES).map(Number)).toEqual(SUPERSEDED);
});

describe.each(SUPERSEDED)("frozen rules %i", (rules) => {
  test("are as they were released", () => {
    const text = readFileSync(frozenPath(rules), "utf8").replaceAll("\r", "");
    expect(digest(text)).toBe(DIGESTS[rules]);
  });

  // The soak plays it to the end.
  test("play the first level of their victory, and give all that the viewer draws", async () => {
    const { recording } = victoryOf(rules);
    const replay = (await RELEASES[rules]()).openReplay(recording);
    const secondLevel = recording.commands.findIndex(({ type }) => type === "enter") + 1;
    replay.seek(Math.max(secondLevel, recording.checks[0].after));
    expect(strayGlyphs(replay)).toEqual([]);
    replay.seek(replay.chapters[1].position);
    const { width, hero, cells } = replay.picture(false);
    expect(cells[hero.y * width + hero.x].glyph).toBe("@");
    expect(replay.status()).toMatchObject({ depth: 2, health: { maximum: 1000 } });
    expect(replay.status().log).not.toEqual([]);
    expect(replay.verdict()).toMatch(/^Verified: only as far as turn/);
  });

  test("refuse a recording that has been tampered with, and say why", async () => {
    const { recording } = victoryOf(rules);
    recording.commands.unshift({ type: "retire" });
    const replay = (await RELEASES[rules]()).openReplay(recording);
    expect(() => replay.advance()).toThrow(/refuse its command 1/);
  });
});
