import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Envelope } from "../../src/saves/envelope";
import { FORMAT } from "../../src/saves/migrations";

/** Each is an ordinary export of one run. `everything` has a hall, replays and a profile too. */
export const SCENES = ["early", "deep", "won", "climb", "postgame"] as const;

export function fixturePath(name: string, format = FORMAT) {
  return fileURLToPath(new URL(`fixtures/format-${format}/${name}`, import.meta.url));
}

export function fixtureRecords(name: string, format = FORMAT): Envelope[] {
  return JSON.parse(readFileSync(fixturePath(`${name}.json`, format), "utf8")).records;
}

export function fixtureSave(name: string, format = FORMAT) {
  const save = fixtureRecords(name, format).find(({ kind }) => kind === "run");
  if (!save) throw new Error(`${name} holds no save`);
  return save;
}

export function fixtureLines(name: string) {
  return readFileSync(fixturePath(name), "utf8").trim().split(/\r?\n/);
}
