import { defineConfig } from "vitest/config";
import { CHUNKS } from "./src/build/chunks.ts";
import { licences } from "./src/build/licences.ts";
import { offline } from "./src/build/offline.ts";
import { potionApi } from "./src/server/vite-plugin.ts";

const PAGE_TESTS = "test/{input,render,ui}/**/*.test.ts";

const notices = licences();

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path of any static host.
  base: "./",
  plugins: [potionApi(), notices, offline([notices])],
  worker: { plugins: () => [notices] },
  css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: CHUNKS } },
  },
  test: {
    // Each runs as a block, since a worker is thrown away at every change of environment.
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["test/**/*.test.ts"], exclude: [PAGE_TESTS] },
      },
      { extends: true, test: { name: "page", include: [PAGE_TESTS], environment: "jsdom" } },
    ],
    testTimeout: 120_000,
    // Each worker compiles the engine anew, and the browser tests have the other half of the cores.
    maxWorkers: "50%",
    // With inlining, V8 spends longer compiling the engine than a short test spends running it.
    execArgv: ["--no-turbo-inlining"],
    // Files share a worker, so that the engine is loaded and compiled once, not once for each.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
  },
});
