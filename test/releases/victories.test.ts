import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contentFor } from "../../src/content";
import { RULES_VERSION } from "../../src/engine";
import { frozenGlyph } from "../../src/render/frozen-glyphs";
import { RELEASES, releaseOf } from "../../src/run/releases";
import { attempt } from "../../src/saves";
import { digest, digestOfTables, figuresIn, frozenPath, victoryOf } from "./victories";

const DIGESTS = {
  1: "947e01f7bd17a51a",
  2: "10b2716c9fca9cef",
};

const REMEDY =
  RULES_VERSION in RELEASES
    ? "A released rule has changed. Raise RULES_VERSION, then run `npm run victory`"
    : "A rule has changed. Run `npm run victory`";

function playedOut(release, recording) {
  const replay = release.openReplay(recording);
  replay.seek(replay.length);
  return replay;
}

describe("today's rules", () => {
  test("have the tables and figures that their victory was recorded with", () => {
    expect(digestOfTables(), REMEDY).toBe(victoryOf().tables);
  });

  test("give their recorded victory", async () => {
    const { recording, verdict } = victoryOf();
    const release = await releaseOf(RULES_VERSION)();
    const outcome = attempt(() => playedOut(release, recording).verdict());
    expect(String(outcome), REMEDY).toBe(verdict);
    expect(verdict).toMatch(/^Verified: a victory/);
  });

  test("follow only rules that are frozen", () => {
    const earlier = Array.from({ length: RULES_VERSION - 1 }, (_, index) => `${index + 1}`);
    expect(Object.keys(RELEASES)).toEqual(expect.arrayContaining(earlier));
  });
});

test("the digest of the tables notices a figure, and not a colour", () => {
  const content = contentFor([]);
  const [id, spell] = [...content.spells][0];
  const digestWith = (change) =>
    digestOfTables({
      ...content,
      spells: new Map(content.spells).set(id, { ...spell, ...change }),
    });
  expect(digestWith({ mana: spell.mana + 1 })).not.toBe(digestOfTables());
  expect(digestWith({ colour: "#123456" })).toBe(digestOfTables());
});

test("the figures of some code are its numbers, wherever they stand", () => {
  const sources = ["const REACH = 2.5; // Was 3.", "/** Up to 9. */ const at2 = first[0] * 1_200;"];
  expect(figuresIn(sources)).toEqual(["1_200", "2.5"]);
});

describe.each(Object.keys(RELEASES).map(Number))("frozen rules %i", (rules) => {
  test("are as they were released", () => {
    const text = readFileSync(frozenPath(rules), "utf8").replaceAll("\r", "");
    expect(digest(text)).toBe(DIGESTS[rules]);
  });

  test("give their recorded victory, and all that the viewer draws", async () => {
    const { recording, verdict } = victoryOf(rules);
    const replay = playedOut(await RELEASES[rules](), recording);
    expect(replay.verdict()).toBe(verdict);

    replay.seek(replay.chapters[1].position);
    const { width, hero, cells } = replay.picture(false);
    expect(cells[hero.y * width + hero.x].glyph).toBe("@");
    const shown = replay.chapters.flatMap(({ position }) => {
      replay.seek(position - 1);
      return replay.picture(false).cells.map((cell) => frozenGlyph(cell?.glyph ?? " ", false));
    });
    expect([...new Set(shown)].filter((glyph) => !/^[ -/:-~]$/.test(glyph))).toEqual([]);
    replay.seek(replay.chapters[1].position);
    expect(replay.status()).toMatchObject({ depth: 2, health: { maximum: 1000 } });
    expect(replay.status().log).not.toEqual([]);
  });

  test("refuse a recording that has been tampered with, and say why", async () => {
    const { recording } = victoryOf(rules);
    recording.commands.unshift({ type: "retire" });
    const release = await RELEASES[rules]();
    expect(String(attempt(() => playedOut(release, recording)))).toMatch(/refuse its command 1/);
  });
});
