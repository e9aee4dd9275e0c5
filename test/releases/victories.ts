/** The recorded victory of each frozen rules version. See docs/saves.md. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { frozenGlyph } from "../../src/render/frozen-glyphs";
import type { Replay } from "../../src/run/replay";
import { unpack } from "../../src/saves/packing";

export interface Victory {
  readonly verdict: string;
  /** The recording, packed as it is stored. */
  readonly parts: readonly string[];
}

export function victoryPath(rules: number) {
  return `test/releases/fixtures/victory-${rules}.json`;
}

export function frozenPath(rules: number) {
  return `src/run/releases/rules-${rules}.frozen.js`;
}

export function victoryOf(rules: number) {
  const victory: Victory = JSON.parse(readFileSync(victoryPath(rules), "utf8"));
  return { ...victory, recording: unpack(victory.parts) };
}

export function digest(text: string) {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** What the viewer would draw at the end of each level played so far that is no ASCII, or a digit. */
export function strayGlyphs(replay: Replay): string[] {
  const shown = replay.chapters.flatMap(({ position }) => {
    replay.seek(position - 1);
    return replay.picture(false).cells.map((cell) => frozenGlyph(cell?.glyph ?? " ", false));
  });
  return [...new Set(shown)].filter((glyph) => !/^[ -/:-~]$/.test(glyph));
}
