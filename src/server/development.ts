/** What Vite's development server needs in order to stand in for the program. */
import { join } from "node:path";
import type { ViteDevServer } from "vite";
import { openApi } from "./api";
import { listenerOf } from "./http";

export { markPage } from "./site";

/** The folder that `npm start` uses too. */
const DATA_FOLDER = ".data";

/** False where SQLite cannot be loaded. */
export async function addApi({ config, httpServer, middlewares }: ViteDevServer): Promise<boolean> {
  const api = await openApi(join(config.root, DATA_FOLDER));
  config.logger.info(api.greeting);
  httpServer?.once("close", api.close);
  const answer = listenerOf(api.app);
  middlewares.use((request, response, next) => {
    if (request.url?.startsWith("/api/")) answer(request, response);
    else next();
  });
  return api.isOn;
}
