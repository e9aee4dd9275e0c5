/**
 * `npm run freeze`: bundles released rules, with their content and wording, into a module that never
 * changes. It is the first step in superseding them, so that no site ships the same rules twice.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { RULES_VERSION } from "../../src/engine";
import { firstDifference, RELEASED_RULES } from "./recordings";
import { digest, frozenPath, victoryPath } from "./victories";

/** Libraries are bundled too, or an update of one could change an old level. */
function licencesOf(modules: readonly string[]) {
  const folders = modules.flatMap((id) => id.match(/^.*node_modules\/[^/]+/) ?? []);
  return [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const licence = readFileSync(`${folder}/${file}`, "utf8").replaceAll("\r", "").trim();
    return `/* Includes ${folder.split("/").at(-1)}:\n\n${licence}\n*/`;
  });
}

const path = frozenPath(RULES_VERSION);

function whyNotFreeze(): string | null {
  if (existsSync(path)) return "they are frozen already. Raise RULES_VERSION";
  if (RULES_VERSION > RELEASED_RULES) return "they are not released, and may change freely";
  const difference = firstDifference();
  if (difference) return `they have changed (${difference}). Set that change aside first`;
  return existsSync(victoryPath(RULES_VERSION)) ? null : "run `npm run victory` first";
}

const obstacle = whyNotFreeze();
if (obstacle) {
  console.error(`Cannot freeze rules ${RULES_VERSION}: ${obstacle}.`);
  process.exit(1);
}

const [{ output }] = await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  build: {
    write: false,
    lib: { entry: "src/run/release.ts", formats: ["es"] },
    rolldownOptions: { output: { minify: true, comments: false } },
  },
});
const [{ code, moduleIds }] = output;
const heading = `// Rules ${RULES_VERSION}, made by \`npm run freeze\`. Never edit this: see docs/saves.md.`;
const text = `${[heading, ...licencesOf(moduleIds), code.trim()].join("\n")}\n`;
writeFileSync(path, text);
console.log(`Add to RELEASES in src/run/releases/index.ts:
  ${RULES_VERSION}: () => import("./rules-${RULES_VERSION}.frozen.js"),
and to DIGESTS in test/releases/victories.test.ts:
  ${RULES_VERSION}: "${digest(text)}",
Then raise RULES_VERSION, and run \`npm run record\`.`);
