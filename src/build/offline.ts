/** Builds the service worker, with the list of the site's files and the hash of each. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";

const APP: Partial<ManifestOptions> = {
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
};

function integrityOf(file: string): string {
  return `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
}

/** The worker has a build of its own, which runs `workerPlugins`. */
export function offline(workerPlugins: Plugin[]): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/ui/shell/offline",
    filename: "sw.ts",
    injectRegister: false,
    manifest: APP,
    injectManifest: {
      // Not the PNG icons: the browser keeps an installed app's itself.
      globPatterns: ["**/*.{html,js,css,woff2,svg,webmanifest}"],
      rollupFormat: "iife",
      buildPlugins: { vite: workerPlugins },
    },
    integration: {
      beforeBuildServiceWorker({ injectManifest, outDir }) {
        // The plugin's own entries would pass by the transform.
        injectManifest.additionalManifestEntries = [];
        injectManifest.manifestTransforms = [
          (files) => ({
            manifest: files.map((file) => ({
              ...file,
              integrity: integrityOf(join(outDir, file.url)),
            })),
          }),
        ];
      },
    },
  });
}
