/** The stored scenes, what they must meet between them, and playing them again. */
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { contentFor } from "../../src/content";
import { DIFFICULTIES, isBossKind, QUESTS, RULES_VERSION } from "../../src/engine";
import { type Move, type Opening, Scene } from "./scene";

/** The latest rules version that players have had. Raise it at a release. */
export const RELEASED_RULES = 3;

const FILE = "test/releases/fixtures/recordings.json";

export interface Recording {
  readonly name: string;
  readonly opening: Opening;
  /** Deflated JSON, in base64. */
  readonly moves: string;
  readonly checks: readonly string[];
}

export function recordingOf(name: string, opening: Opening, { moves, checks }: Scene): Recording {
  return { name, opening, moves: deflateSync(JSON.stringify(moves)).toString("base64"), checks };
}

export function readRecordings(): { rules: number; recordings: Recording[] } {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

/** One to a line, so that a diff shows which of them a change has touched. */
export function writeRecordings(recordings: readonly Recording[]): void {
  const lines = recordings.map((recording) => JSON.stringify(recording));
  writeFileSync(FILE, `{"rules":${RULES_VERSION},"recordings":[\n${lines.join(",\n")}\n]}\n`);
}

/** In the words of `Scene.met`. */
export function mustBeMet(): string[] {
  const { monsters, spells, fronts } = contentFor([]);
  const bosses = [...monsters.values()].filter(isBossKind).map(({ id }) => id);
  const named = (what: string, ids: Iterable<string>) => [...ids].map((id) => `${what} ${id}`);
  return [
    ...named("monster", monsters.keys()),
    ...named("spell", spells.keys()),
    ...named("front", fronts.keys()),
    ...named("boss", bosses),
    ...named("victory", QUESTS),
    ...named("difficulty", DIFFICULTIES),
  ];
}

/** What the recording meets today, and where it first differs from the game that was recorded. */
export function replay(recording: Recording): { met: Set<string>; difference: string | null } {
  const moves: Move[] = JSON.parse(`${inflateSync(Buffer.from(recording.moves, "base64"))}`);
  const scene = new Scene(recording.opening);
  const refused = moves.findIndex((move) => !scene.play(move));
  const { met, checks } = scene;
  const differing = recording.checks.find((check, index) => check !== checks[index]);
  if (!differing) return { met, difference: null };
  const differsBy = Number.parseInt(differing, 10);
  const difference =
    refused >= 0 && refused < differsBy
      ? `move ${refused + 1} is refused`
      : `it differs by move ${differsBy}`;
  return { met, difference: `${recording.name}: ${difference}` };
}

/** Of the first recording that today's rules do not play as it was recorded. */
export function firstDifference(): string | null {
  for (const recording of readRecordings().recordings) {
    const { difference } = replay(recording);
    if (difference) return difference;
  }
  return null;
}
