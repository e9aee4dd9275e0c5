/** Runs the real `web-of-rogues` program in a process of its own. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../src/server/main.ts", import.meta.url));
const FROM_SOURCE = ["--import", "tsx", MAIN];

export interface Launch {
  /** What Node runs. By default, the program's source. */
  readonly entry?: readonly string[];
  readonly token?: string;
}

export interface Program {
  /** Ends with a slash. */
  readonly url: string;
  /** What it printed when it started. */
  readonly greeting: string;
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

function launch(args: readonly string[], { entry = FROM_SOURCE, token }: Launch) {
  const env = { ...process.env, POTION_ADMIN_TOKEN: token };
  const child: ChildProcess = spawn(process.execPath, [...entry, ...args], { env });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]?.on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  const exit = once(child, "close").then(() => child.exitCode);
  return { child, printed, exit };
}

/** For arguments that make the program end by itself. */
export async function runProgram(args: readonly string[], how: Launch = {}) {
  const { printed, exit } = launch(args, how);
  return { code: await exit, ...printed };
}

/** Resolves once the program is listening. */
export async function startProgram(args: readonly string[], how: Launch = {}): Promise<Program> {
  const { child, printed, exit } = launch(args, how);
  await Promise.race([exit, child.stdout && once(child.stdout, "data")]);
  const url = printed.stdout.match(/http:\S+/)?.[0];
  if (!url) throw new Error(`The program did not start: ${printed.stderr}`);
  return {
    url,
    greeting: printed.stdout,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exit;
    },
  };
}
