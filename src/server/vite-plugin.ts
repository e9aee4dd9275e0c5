import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";

type Development = typeof import("./development");

/** Vite serves every file of the project but these. A list of our own replaces its own list. */
const PRIVATE_FILES = [
  "**/.data/**",
  "**/.git/**",
  ".env",
  ".env.*",
  ".npmrc",
  "*.{crt,pem,key,p12,pfx,cer,der}",
];

/** Gives `npm run dev` the potion API. */
export function potionApi(): Plugin {
  let development: Development;
  let hasApi = false;
  return {
    name: "potion-api",
    // Vitest runs a development server too, and needs no database.
    apply: (_config, { command }) => command === "serve" && !process.env.VITEST,
    config: () => ({ server: { fs: { deny: PRIVATE_FILES } } }),
    async configureServer(server) {
      // Loaded only now, so that building the static site needs neither the server nor SQLite.
      const file = fileURLToPath(new URL("development.ts", import.meta.url));
      development = (await runnerImport<Development>(file)).module;
      hasApi = await development.addApi(server);
    },
    transformIndexHtml: (html) => (hasApi ? development.markPage(html) : html),
  };
}
