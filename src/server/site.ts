/** The built game, served from memory: it is small, and no request can name a file outside it. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { type Context, Hono } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";
import { API_MARKER, POTIONS_PATH } from "../potions";
import { StartError } from "./start-error";
import { TOKEN_FILE } from "./token";

const PAGE = "/index.html";
const WORTH_PACKING = /\.(js|css)$/;

type Bytes = Uint8Array<ArrayBuffer>;
type Files = ReadonlyMap<string, Bytes>;

interface Site {
  readonly app: Hono;
  /**
   * Brotli is an eighth smaller than gzip but takes seconds to make. So no request waits for it:
   * each file is sent gzipped until this has reached it.
   */
  pack(signal: AbortSignal): Promise<void>;
}

/**
 * Tells the page that it came with the potion API. The list then loads beside the scripts, in time
 * for a run that a link starts.
 */
export function markPage(html: string): string {
  const marker = `<meta name="${API_MARKER}" content="v1">`;
  const preload = `<link rel="preload" as="fetch" crossorigin href=".${POTIONS_PATH}">`;
  return html.replace("</head>", `${marker}${preload}</head>`);
}

export function markGame(files: Files): Files {
  const page = markPage(new TextDecoder().decode(files.get(PAGE)));
  return new Map(files).set(PAGE, new TextEncoder().encode(page));
}

export function readGame(folder: string): Files {
  if (!existsSync(join(folder, PAGE))) {
    throw new StartError(`There is no built game in ${folder}. Make one with "npm run build".`);
  }
  const files = new Map<string, Bytes>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    // The data folder may lie inside this one.
    if (!statSync(file).isFile() || basename(name) === TOKEN_FILE) continue;
    files.set(`/${name.replaceAll(sep, "/")}`, new Uint8Array(readFileSync(file)));
  }
  return files;
}

/** Only files under `assets/` have their content's hash in their name. */
function cacheRule(path: string): string {
  return path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
}

function takesBrotli(c: Context): boolean {
  return accepts(c, { header: "Accept-Encoding", supports: ["br"], default: "" }) === "br";
}

export function createSite(files: Files): Site {
  const packed = new Map<string, Bytes>();

  async function pack(signal: AbortSignal): Promise<void> {
    // One at a time, or they would take all of Node's worker threads, which gzip needs too.
    for (const [path, body] of files) {
      if (signal.aborted) return;
      if (WORTH_PACKING.test(path)) packed.set(path, await promisify(brotliCompress)(body));
    }
  }

  const app = new Hono().get("*", (c) => {
    const path = c.req.path === "/" ? PAGE : c.req.path;
    const body = files.get(path);
    if (!body) return c.notFound();
    const brotli = takesBrotli(c) ? packed.get(path) : undefined;
    if (brotli) c.header("Content-Encoding", "br");
    return c.body(brotli ?? body, 200, {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": cacheRule(path),
      "X-Content-Type-Options": "nosniff",
    });
  });
  return { app, pack };
}
