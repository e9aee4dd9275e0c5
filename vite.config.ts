import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path of any static host.
  base: "./",
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 120_000,
  },
});
