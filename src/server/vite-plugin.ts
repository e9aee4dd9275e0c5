import { getRequestListener } from "@hono/node-server";
import type { Plugin } from "vite";
import { createApi } from "./api";
import { markPage } from "./site";
import { openStore } from "./store";
import { adminToken } from "./token";

/** The folder that `npm start` uses too. */
const DATA_FOLDER = ".data";

/** Gives `npm run dev` the potion API. */
export function potionApi(): Plugin {
  return {
    name: "potion-api",
    // Vitest runs a development server too, and needs no database.
    apply: (_config, { command }) => command === "serve" && !process.env.VITEST,
    transformIndexHtml: markPage,
    configureServer({ httpServer, middlewares }) {
      const store = openStore(DATA_FOLDER);
      httpServer?.once("close", store.close);
      const api = createApi(store, () => adminToken(httpServer?.address()));
      const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false });
      middlewares.use((request, response, next) => {
        if (request.url?.startsWith("/api/")) answer(request, response);
        else next();
      });
    },
  };
}
