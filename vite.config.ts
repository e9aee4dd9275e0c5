import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { potionApi } from "./src/server/vite-plugin.ts";

const PAGE_TESTS = "test/{input,render,ui}/**/*.test.ts";

const offline = VitePWA({
  strategies: "injectManifest",
  srcDir: "src/ui/shell/offline",
  filename: "sw.ts",
  injectRegister: false,
  // The browser keeps an installed app's icons itself.
  includeManifestIcons: false,
  injectManifest: { globPatterns: ["**/*.{html,js,css,woff2,svg}"], rollupFormat: "iife" },
  manifest: {
    name: "Web of Rogues",
    short_name: "Rogues",
    description: "A turn-based ASCII roguelike, set in a dungeon at war with itself.",
    lang: "en-GB",
    display: "standalone",
    theme_color: "#08080c",
    background_color: "#08080c",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  // Relative addresses let dist/ work from any sub-path of any static host.
  base: "./",
  plugins: [potionApi(), offline],
  css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
  build: { modulePreload: { polyfill: false } },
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
    // On two cores, vitest would otherwise leave one idle.
    maxWorkers: "100%",
    // Files share a worker, so that the engine is loaded and compiled once, not once for each.
    isolate: false,
    unstubGlobals: true,
    restoreMocks: true,
  },
});
