import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../src/engine";
import { mustBeMet, RELEASED_RULES, readRecordings } from "./recordings";

const REMEDY =
  RULES_VERSION > RELEASED_RULES
    ? "A rule has changed. If that is meant, run `npm run record`"
    : "A released rule has changed: see docs/saves.md";

/** The player of the recordings, built as one module from the source with these edits. */
async function playerWith(edits: Record<string, (source: string) => string> = {}) {
  const sources = new Map();
  for (const [file, edit] of Object.entries(edits)) {
    const source = readFileSync(file, "utf8");
    expect(edit(source), `the edit of ${file} changes nothing`).not.toBe(source);
    sources.set(resolve(file), { contents: edit(source), loader: "ts" });
  }
  const setup = ({ onLoad }) => onLoad({ filter: /\.ts$/ }, ({ path }) => sources.get(path));
  const { outputFiles } = await build({
    entryPoints: ["test/releases/recordings.ts"],
    bundle: true,
    platform: "node",
    write: false,
    logLevel: "error",
    plugins: [{ name: "edits", setup }],
  });
  const module = { exports: {} };
  const load = compileFunction(outputFiles[0].text, ["module", "require"]);
  load(module, createRequire(import.meta.url));
  return module.exports;
}

function swapping(first: string, second: string) {
  const names = { [first]: second, [second]: first };
  const declarations = new RegExp(`(?<=const )(${first}|${second})(?= =)`, "g");
  return (source: string) => source.replace(declarations, (name) => names[name]);
}

test("the recordings play as they were made, and meet every monster, spell, front and boss", async () => {
  const { rules, recordings } = readRecordings();
  expect(rules, REMEDY).toBe(RULES_VERSION);
  const replays = recordings.map((await playerWith()).replay);
  const differences = replays.flatMap(({ difference }) => difference ?? []);
  expect(differences, REMEDY).toEqual([]);
  const unmet = mustBeMet().filter((name) => !replays.some(({ met }) => met.has(name)));
  expect(unmet, REMEDY).toEqual([]);
});

test.each([
  ["src/engine/rules/presence.ts", "RETREATS", "BOSS_LEAD"],
  ["src/engine/ai/tactics.ts", "SHOOTING_TILES", "COMFORT_STEPS"],
])("they fail when %s swaps %s and %s", async (file, first, second) => {
  const { firstDifference } = await playerWith({ [file]: swapping(first, second) });
  expect(firstDifference()).toMatch(/differs by move|is refused/);
});

test("they pass when a greeting of every captain is reworded", async () => {
  const reword = (source) => source.replace(/(greetings: \{\s*\w+:\s*")/g, "$1Well, well. ");
  const { replay } = await playerWith({ "src/content/war/captains.ts": reword });
  const fronts = readRecordings().recordings.filter(({ opening }) => opening.depth === 4);
  expect(fronts).not.toEqual([]);
  expect(
    fronts.flatMap((each) => replay(each).difference ?? []),
    REMEDY,
  ).toEqual([]);
});
