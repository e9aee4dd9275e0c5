import { defineConfig } from "vite";

/** Builds the program apart from the game, so that `dist/` stays a plain static site. */
export default defineConfig({
  publicDir: false,
  build: { ssr: "src/server/main.ts", outDir: "dist-server", target: "node20" },
});
