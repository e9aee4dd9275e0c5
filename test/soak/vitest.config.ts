import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/soak/*.soak.ts"],
    // One file a core: vitest would leave one idle.
    maxWorkers: "100%",
    testTimeout: 3_600_000,
    reporters: "verbose",
  },
});
