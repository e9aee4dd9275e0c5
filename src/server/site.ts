/** The built game, served from memory: it is small, and no request can name a file outside it. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { type Context, Hono } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";
import { API_MARKER, POTIONS_PATH } from "../potions";
import { StartError } from "./start-error";

const PAGE = "/index.html";
const WORTH_PACKING = /\.(js|css)$/;

type Bytes = Uint8Array<ArrayBuffer>;
type Files = ReadonlyMap<string, Bytes>;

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
    if (!statSync(file).isFile()) continue;
    files.set(`/${name.replaceAll(sep, "/")}`, new Uint8Array(readFileSync(file)));
  }
  return files;
}

/** Only files under `assets/` have their content's hash in their name. */
function cacheRule(path: string): string {
  return path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
}

/** Brotli is an eighth smaller than gzip but far slower to make, so it is made once, at the start. */
function packFiles(files: Files): Map<string, Promise<Bytes>> {
  const packed = new Map<string, Promise<Bytes>>();
  for (const [path, body] of files) {
    if (WORTH_PACKING.test(path)) packed.set(path, promisify(brotliCompress)(body));
  }
  return packed;
}

function takesBrotli(c: Context): boolean {
  return accepts(c, { header: "Accept-Encoding", supports: ["br"], default: "" }) === "br";
}

export function createSite(files: Files): Hono {
  const packed = packFiles(files);
  return new Hono().get("*", async (c) => {
    const path = c.req.path === "/" ? PAGE : c.req.path;
    const body = files.get(path);
    if (!body) return c.notFound();
    const brotli = takesBrotli(c) ? await packed.get(path) : undefined;
    if (brotli) c.header("Content-Encoding", "br");
    return c.body(brotli ?? body, 200, {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": cacheRule(path),
      "X-Content-Type-Options": "nosniff",
    });
  });
}
