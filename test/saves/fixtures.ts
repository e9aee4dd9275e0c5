import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Envelope } from "../../src/saves/envelope";

/** The latest format that players have had. Its fixtures reach later ones by migration. */
export const RELEASED_FORMAT = 3;

/** Each is an ordinary export of one run. `everything` has a hall, replays and a profile too. */
export const SCENES = ["early", "deep", "won", "climb", "postgame"] as const;

/** By default the oldest, which goes through every migration and which no release replaces. */
export function fixturePath(name: string, format = 1) {
  // By way of the parent, since the soak bundles this file into a folder of its own.
  return fileURLToPath(new URL(`../saves/fixtures/format-${format}/${name}`, import.meta.url));
}

export function fixtureRecords(name: string, format = 1): Envelope[] {
  return JSON.parse(readFileSync(fixturePath(`${name}.json`, format), "utf8")).records;
}

export function fixtureSave(name: string, format = 1) {
  const save = fixtureRecords(name, format).find(({ kind }) => kind === "run");
  if (!save) throw new Error(`${name} holds no save`);
  return save;
}

export function fixtureLines(name: string, format = 1) {
  return readFileSync(fixturePath(name, format), "utf8").trim().split(/\r?\n/);
}
