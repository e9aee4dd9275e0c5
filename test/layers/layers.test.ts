import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";
import { importGraph } from "./graph";
import { circles, wrongImports } from "./rules";

/** The launcher imports the built program, and is no part of it. */
const LAUNCHER = "src/server/bin.js";

test("imports in src/ point down the layers, and never in a circle", () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((name) => `src/${name.replaceAll(sep, "/")}`)
    .filter((file) => /\.[jt]s$/.test(file) && file !== LAUNCHER);
  const sources = Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")]));
  const graph = importGraph(sources);
  expect(graph.get("src/main.ts")).not.toHaveLength(0);
  expect(wrongImports(graph)).toEqual([]);
  expect(circles(graph)).toEqual([]);
});

test.each([
  ["engine/war/deeds.ts", 'import { a } from "../../content";'],
  ["engine/step.ts", 'import type { A } from "../ui/kit";'],
  ["engine/step.ts", 'type A = import("../ui/kit").A;'],
  ["saves/open.ts", 'export * from "../run";'],
  ["saves/open.ts", 'export { a } from "../run";'],
  ["log/words.ts", 'const load = () => import("../ui/kit");'],
  ["ui/kit/bar.ts", 'import "../../bot/cli";'],
  ["ui/kit/bar.ts", 'import "../../server/api";'],
  ["ui/kit/bar.ts", 'import "../../../test/engine/stage";'],
  ["bot/cli.ts", 'import "../ui/kit";'],
  ["main.ts", 'import "node:fs/promises";'],
  ["engine/step.ts", 'import "rot-js/lib/rng";'],
  ["grid/sight.ts", 'import "../combat";'],
  ["server/api.ts", 'import "../engine";'],
  ["newcomer/index.ts", ""],
])("%s is refused: %s", (file, source) => {
  expect(wrongImports(importGraph({ [`src/${file}`]: source }))).toHaveLength(1);
});

test("a dynamic import closes a circle, and an import of types does not", () => {
  const closedBy = (source) =>
    circles(importGraph({ "src/ui/index.ts": 'import "./menu";', "src/ui/menu.ts": source }));
  expect(closedBy('import(".");')).toEqual(["src/ui/index.ts → src/ui/menu.ts → src/ui/index.ts"]);
  expect(closedBy('import type { A } from ".";')).toEqual([]);
  expect(() => closedBy("import(name);")).toThrow("not spelled out");
});
