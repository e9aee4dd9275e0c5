/** What Vite's development server needs in order to stand in for the program. */
import { getRequestListener } from "@hono/node-server";
import type { ViteDevServer } from "vite";
import { createApi } from "./api";
import { openStore } from "./store";
import { adminToken } from "./token";

export { markPage } from "./site";

/** The folder that `npm start` uses too. */
const DATA_FOLDER = ".data";

export function addApi({ httpServer, middlewares }: ViteDevServer): void {
  const store = openStore(DATA_FOLDER);
  httpServer?.once("close", store.close);
  const api = createApi(store, () => adminToken(httpServer?.address()));
  const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  middlewares.use((request, response, next) => {
    if (request.url?.startsWith("/api/")) answer(request, response);
    else next();
  });
}
