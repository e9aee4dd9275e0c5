import { type Context, Hono, type MiddlewareHandler } from "hono";
import {
  CLASS_RULE,
  isPotionClass,
  isPotionType,
  nameTaken,
  POTIONS_PATH,
  readPotion,
  TYPE_RULE,
  toRecord,
} from "../potions";
import { LockedError } from "./database";
import { type NodeEnv, readBody } from "./http";
import { openStore, type PotionStore } from "./store";
import { adminToken, matchesToken } from "./token";

const MAX_BODY_BYTES = 16 * 1024;
const ONE_POTION_PATH = `${POTIONS_PATH}/:name`;

const NO_DATABASE = `The potion API is off: its SQLite package, libsql, could not be loaded on ${process.platform} ${process.arch}.`;

export interface Api {
  /** Answers everything under `/api/`. */
  readonly app: Hono<NodeEnv>;
  /** False where SQLite cannot be loaded. */
  readonly isOn: boolean;
  /** What the host is told at the start. */
  readonly greeting: string;
  close(): void;
}

function requireToken(token: string): MiddlewareHandler {
  return async (c, next) => {
    if (matchesToken(c.req.header("Authorization") ?? "", token)) return next();
    const error = "Authorization must be this server's admin token.";
    return c.json({ error }, 401, { "WWW-Authenticate": 'Token realm="potions"' });
  };
}

async function list(c: Context, store: PotionStore): Promise<Response> {
  const types = c.req.queries("potion_type");
  const classes = c.req.queries("potion_class");
  if (types && !types.every(isPotionType)) return c.json({ error: TYPE_RULE }, 400);
  if (classes && !classes.every(isPotionClass)) return c.json({ error: CLASS_RULE }, 400);
  const records = (await store.all())
    .map(toRecord)
    .filter((record) => types?.includes(record.potion_type) ?? true)
    .filter((record) => classes?.includes(record.potion_class) ?? true);
  return c.json(records);
}

async function show(c: Context, store: PotionStore, name: string): Promise<Response> {
  const potion = await store.find(name);
  if (!potion) return c.json({ error: `No potion has the potion_name ${name}.` }, 404);
  return c.json(toRecord(potion));
}

/** Ignores the content type, which `curl -d` gives as a form, and drops a byte-order mark. */
function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

async function create(c: Context<NodeEnv>, store: PotionStore): Promise<Response> {
  const body = await readBody(c.env.incoming, MAX_BODY_BYTES);
  if (!body) return c.json({ error: "The body must be 16 KB or less." }, 413);
  const verdict = readPotion(parseJson(body));
  if ("error" in verdict) return c.json(verdict, 400);
  const isNew = await store.add(verdict.potion);
  if (!isNew) return c.json({ error: nameTaken(verdict.potion.name) }, 400);
  const record = toRecord(verdict.potion);
  return c.json(record, 201, { Location: record.location });
}

function refuseMethod(c: Context, allowed: string): Response {
  const error = `${c.req.method} is not allowed here, only ${allowed}: a potion never changes.`;
  return c.json({ error }, 405, { Allow: allowed });
}

function reportFailure(failure: Error, c: Context<NodeEnv>): Response {
  if (failure === c.env.incoming.errored) return c.json({ error: "The body was cut short." }, 400);
  if (failure instanceof LockedError) {
    const error = "Another program has the catalogue locked, and nothing was changed. Try again.";
    return c.json({ error }, 503, { "Retry-After": "1" });
  }
  console.error(failure);
  return c.json({ error: "The server could not read or write its catalogue." }, 500);
}

function createApp(store: PotionStore, token: string): Hono<NodeEnv> {
  return new Hono<NodeEnv>({ strict: false })
    .use("/api/*", async (c, next) => {
      c.header("Cache-Control", "no-cache");
      await next();
    })
    .get(POTIONS_PATH, (c) => list(c, store))
    .post(POTIONS_PATH, requireToken(token), (c) => create(c, store))
    .all(POTIONS_PATH, (c) => refuseMethod(c, "GET, HEAD, POST"))
    .get(ONE_POTION_PATH, (c) => show(c, store, c.req.param("name")))
    .all(ONE_POTION_PATH, (c) => refuseMethod(c, "GET, HEAD"))
    .all("/api/*", (c) => c.json({ error: `No such address. Try ${POTIONS_PATH}.` }, 404))
    .onError(reportFailure);
}

export async function openApi(dataFolder: string): Promise<Api> {
  const store = await openStore(dataFolder);
  if (!store) {
    const app = new Hono<NodeEnv>().all("*", (c) => c.json({ error: NO_DATABASE }, 503));
    return { app, isOn: false, greeting: NO_DATABASE, close: () => {} };
  }
  const token = adminToken(dataFolder);
  const greeting = `The potion API is at ${POTIONS_PATH}, with its data in ${dataFolder}
The token for creating potions is in ${token.whereabouts}`;
  return { app: createApp(store, token.value), isOn: true, greeting, close: store.close };
}
