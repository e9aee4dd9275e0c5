import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { createApi } from "./api";
import type { Options } from "./options";
import { createSite, markGame, readGame } from "./site";
import { messageOf, StartError } from "./start-error";
import { openStore } from "./store";
import { adminToken } from "./token";

export interface Service {
  readonly url: string;
  /** False where SQLite cannot be loaded. */
  readonly hasApi: boolean;
  /** Null where creation is off. */
  readonly token: string | null;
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
  const store = await openStore(options.data);
  const site = createSite(store ? markGame(game) : game);
  const server = createServer();
  const app = new Hono({ strict: false })
    .use(compress(), etag({ weak: true }), async (c, next) => {
      // `compress` leaves this off a 304, which must vary as the full reply does.
      c.header("Vary", "Accept-Encoding");
      await next();
    })
    .route(
      "/",
      createApi(store, () => adminToken(server.address())),
    )
    .route("/", site);
  server.on("request", getRequestListener(app.fetch));
  await listen(server, options);
  return {
    url: urlOf(server),
    hasApi: store !== null,
    token: adminToken(server.address()),
    close() {
      server.close(() => store?.close());
      server.closeAllConnections();
    },
  };
}
