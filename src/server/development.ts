/** What Vite's development server needs in order to stand in for the program. */
import { getRequestListener } from "@hono/node-server";
import type { ViteDevServer } from "vite";
import { createApi, NO_DATABASE } from "./api";
import { openStore } from "./store";
import { adminToken } from "./token";

export { markPage } from "./site";

/** The folder that `npm start` uses too. */
const DATA_FOLDER = ".data";

/** False where SQLite cannot be loaded. */
export async function addApi({ httpServer, middlewares }: ViteDevServer): Promise<boolean> {
  const store = await openStore(DATA_FOLDER);
  if (store) httpServer?.once("close", store.close);
  else console.warn(NO_DATABASE);
  const api = createApi(store, () => adminToken(httpServer?.address()));
  const answer = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  middlewares.use((request, response, next) => {
    if (request.url?.startsWith("/api/")) answer(request, response);
    else next();
  });
  return store !== null;
}
