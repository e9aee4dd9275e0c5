import { build } from "esbuild";
import { defineConfig, type Plugin } from "vitest/config";

/** Vitest reads every import through a getter, which makes play several times slower than in one module. */
const bundleEachFile: Plugin = {
  name: "bundle-each-file",
  async load(id) {
    if (!id.endsWith(".soak.ts")) return null;
    const { outputFiles } = await build({
      entryPoints: [id],
      bundle: true,
      platform: "node",
      format: "esm",
      external: ["vitest"],
      sourcemap: true,
      outfile: id.replace(/\.ts$/, ".js"),
      write: false,
    });
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
};

export default defineConfig({
  plugins: [bundleEachFile],
  test: {
    include: ["test/soak/*.soak.ts"],
    // One file a core: vitest would leave one idle.
    maxWorkers: "100%",
    // With less inlining, V8 compiles the engine in half the time, and it runs nearly as fast.
    execArgv: ["--max-inlined-bytecode-size-cumulative=150"],
    testTimeout: 3_600_000,
    reporters: "verbose",
  },
});
