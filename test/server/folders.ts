import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const SCRIPT = "console.log('the game');\n".repeat(200);

const GAME = {
  "index.html": "<!doctype html><html><head><title>Rogues</title></head><body></body></html>",
  "assets/index-1a2b.js": SCRIPT,
  "assets/font-3c4d.woff2": "font",
  "sw.js": "// worker",
  "manifest.webmanifest": "{}",
};

/** A folder for one test, with a small game in `dist/`, and the arguments that serve it. */
export function scratch() {
  const root = mkdtempSync(join(tmpdir(), "web-of-rogues-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const game = join(root, "dist");
  for (const [name, text] of Object.entries(GAME)) {
    mkdirSync(dirname(join(game, name)), { recursive: true });
    writeFileSync(join(game, name), text);
  }
  const data = join(root, "my data");
  return { root, game, data, args: ["--game", game, "--data", data, "--port", "0"] };
}
