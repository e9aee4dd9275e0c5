/** The production build that the browser tests play, and the real server in front of it. */
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Program, startProgram } from "../../server/program";

/** Holds the build, the potion database and the traces. Runs side by side each need their own. */
export const TEST_DIR = resolve(process.env.TEST_DIR ?? "test-results");
export const GAME_DIR = join(TEST_DIR, "dist");

/** The same as `npm run build`, except that `.env.test` turns the public dungeon API off. */
export function buildGame(): void {
  if (process.env.TEST_SKIP_BUILD) return;
  execSync(`npx vite build --mode test --logLevel warn --emptyOutDir --outDir "${GAME_DIR}"`, {
    stdio: "inherit",
  });
}

/** Port 0 is any free port. */
export function serveGame(dataFolder: string, port = "0"): Promise<Program> {
  return startProgram(["--game", GAME_DIR, "--data", dataFolder, "--port", port], {
    token: "admin",
  });
}

export default async function globalSetup(): Promise<() => Promise<unknown>> {
  buildGame();
  const dataFolder = join(TEST_DIR, "data");
  rmSync(dataFolder, { recursive: true, force: true });
  const program = await serveGame(dataFolder, process.env.TEST_PORT);
  // The workers start after this, and inherit it.
  process.env.GAME_URL = program.url;
  return () => program.stop();
}
