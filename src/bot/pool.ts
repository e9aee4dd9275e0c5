/** Shares runs out among threads. */
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import type { RunOptions } from "./runner";
import { addTally, emptyTally, type Tally } from "./tally";

/**
 * The threads run a bundle because tsx names every closure as it is made, which slows play a great
 * deal. It stays in memory, so that any number of sims can run while the source is being edited.
 */
async function bundleWorker(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("worker.ts", import.meta.url))],
    bundle: true,
    platform: "node",
    format: "iife",
    define: { "import.meta.env": "undefined" },
    minifySyntax: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** The total is added up in the order of `runs`, so the number of threads cannot change it. */
export async function playAll(
  runs: readonly RunOptions[],
  threads: number,
  onPlayed: (run: Tally) => void,
): Promise<Tally> {
  const code = await bundleWorker();
  // Each thread compiles the game for itself. With less inlining that takes about half as long,
  // and the compiled code is nearly as fast.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  const waiting = runs.entries();
  const tallies: Tally[] = [];
  const workers = runs.slice(0, threads).map(() => new Worker(code, { eval: true, execArgv: [] }));

  async function keepBusy(worker: Worker): Promise<void> {
    for (const [index, options] of waiting) {
      worker.postMessage(options);
      const [tally]: Tally[] = await once(worker, "message");
      if (!tally) throw new Error("A thread answered with nothing");
      tallies[index] = tally;
      onPlayed(tally);
    }
  }

  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const total = emptyTally();
  for (const tally of tallies) addTally(total, tally);
  return total;
}
