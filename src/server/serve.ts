import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { openApi } from "./api";
import { listenerOf, type NodeEnv } from "./http";
import type { Options } from "./options";
import { createSite, markGame, readGame } from "./site";
import { messageOf, StartError } from "./start-error";

export interface Service {
  readonly url: string;
  readonly aboutApi: string;
  close(): void;
}

async function listen(server: Server, { port, host }: Options): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const inUse = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw new StartError(
      inUse
        ? `Port ${port} is already in use. Choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}.`,
    );
  }
}

function urlOf(server: Server): string {
  const bound = server.address();
  if (bound === null || typeof bound === "string") throw new Error("Not listening on a port.");
  const host = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return `http://${host}:${bound.port}/`;
}

/** Serves the game and the potion API from one port. */
export async function serve(options: Options): Promise<Service> {
  const game = readGame(options.game);
  const api = await openApi(options.data);
  const site = createSite(api.isOn ? markGame(game) : game);
  const app = new Hono<NodeEnv>()
    .use(compress(), etag({ weak: true }), async (c, next) => {
      // `compress` leaves this off a 304, which must vary as the full reply does.
      c.header("Vary", "Accept-Encoding");
      await next();
    })
    // Not by `route`, since only the API may ignore a final slash: a page's scripts depend on it.
    .all("/api/*", (c) => api.app.fetch(c.req.raw, c.env))
    .route("/", site.app);
  const server = createServer(listenerOf(app));
  await listen(server, options);
  const closed = new AbortController();
  void site.pack(closed.signal);
  return {
    url: urlOf(server),
    aboutApi: api.greeting,
    close() {
      closed.abort();
      server.close(api.close);
      server.closeAllConnections();
    },
  };
}
