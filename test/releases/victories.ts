/** The recorded victory of each rules version, which holds those rules still. See docs/saves.md. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { contentFor } from "../../src/content";
import { RULES_VERSION } from "../../src/engine";
import { unpack } from "../../src/saves/packing";

export interface Victory {
  /** Of the content tables and the engine's figures, since no one run meets all of them. */
  readonly tables: string;
  readonly verdict: string;
  /** The recording, packed as it is stored. */
  readonly parts: readonly string[];
}

/** Words and looks are no rules. */
const PRESENTATION = /^(text|.+Text|glyph|colour|palette|mark)$/;

export function victoryPath(rules: number) {
  return fileURLToPath(new URL(`fixtures/victory-${rules}.json`, import.meta.url));
}

export function frozenPath(rules: number) {
  return fileURLToPath(new URL(`../../src/run/releases/rules-${rules}.frozen.js`, import.meta.url));
}

export function victoryOf(rules = RULES_VERSION) {
  const victory: Victory = JSON.parse(readFileSync(victoryPath(rules), "utf8"));
  return { ...victory, recording: unpack(victory.parts) };
}

export function digest(text: string) {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** The numbers in the code of the rules, in an order that no renaming or moving changes. */
export function figuresIn(sources: readonly string[]) {
  const code = sources.join("\n").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const numbers = code.match(/\b\d[\d_]*(\.\d+)?\b/g) ?? [];
  // These two come and go with any rewriting of a loop.
  return numbers.filter((number) => number !== "0" && number !== "1").sort();
}

function sourcesOfRules() {
  return ["engine", "combat"].flatMap((name) => {
    const folder = fileURLToPath(new URL(`../../src/${name}/`, import.meta.url));
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const rules = files.filter((file) => file.endsWith(".ts") && !file.startsWith("view"));
    return rules.map((file) => readFileSync(folder + file, "utf8"));
  });
}

export function digestOfTables(content = contentFor([])) {
  const rulesOnly = (key: string, value: unknown) => {
    if (PRESENTATION.test(key)) return undefined;
    return value instanceof Map ? [...value] : value;
  };
  return digest(JSON.stringify([content, figuresIn(sourcesOfRules())], rulesOnly));
}
