/** Where hono meets Node's server, for the program and for Vite's development server alike. */
import type { IncomingMessage, RequestListener } from "node:http";
import { finished } from "node:stream/promises";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";

const DRAIN_PATIENCE_MS = 1000;

export interface NodeEnv {
  Bindings: HttpBindings;
}

/**
 * Null as soon as the body proves too long. Hono's `bodyLimit` fails on a chunked body unless the
 * global `Request` is replaced, and leaves a refused body in a stream where nobody can drain it.
 */
export async function readBody(
  incoming: IncomingMessage,
  maxBytes: number,
): Promise<Buffer | null> {
  if (Number(incoming.headers["content-length"]) > maxBytes) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Throws away what is left of a request's body. False if it does not end soon. */
function drain(incoming: IncomingMessage): Promise<boolean> {
  const signal = AbortSignal.timeout(DRAIN_PATIENCE_MS);
  return finished(incoming.resume(), { signal }).then(
    () => true,
    () => false,
  );
}

/** A connection can carry another request only once this one's body is over, or must say so. */
export function listenerOf(app: Hono<NodeEnv>): RequestListener {
  const drained = new Hono<NodeEnv>().all("*", async ({ req, env }) => {
    const reply = await app.fetch(req.raw, env);
    if (!(await drain(env.incoming))) env.outgoing.setHeader("Connection", "close");
    return reply;
  });
  // The development server shares its globals with Vite.
  return getRequestListener(drained.fetch, { overrideGlobalObjects: false });
}
