/** The built game, served from memory: it is small, and no request can name a file outside it. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { API_MARKER } from "../potions";
import { StartError } from "./start-error";

const PAGE = "/index.html";

/** Tells the page that it came with the potion API. */
export function markPage(html: string): string {
  return html.replace("</head>", `<meta name="${API_MARKER}" content="v1"></head>`);
}

function readFiles(folder: string): Map<string, Uint8Array<ArrayBuffer>> {
  const page = join(folder, PAGE);
  if (!existsSync(page)) {
    throw new StartError(`There is no built game in ${folder}. Make one with "npm run build".`);
  }
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (!statSync(file).isFile()) continue;
    files.set(`/${name.replaceAll(sep, "/")}`, new Uint8Array(readFileSync(file)));
  }
  return files.set(PAGE, new TextEncoder().encode(markPage(readFileSync(page, "utf8"))));
}

/** Only files under `assets/` have their content's hash in their name. */
function cacheRule(path: string): string {
  return path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
}

export function createSite(folder: string): Hono {
  const files = readFiles(folder);
  return new Hono().get("*", (c) => {
    const path = c.req.path === "/" ? PAGE : c.req.path;
    const body = files.get(path);
    if (!body) return c.notFound();
    return c.body(body, 200, {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": cacheRule(path),
      "X-Content-Type-Options": "nosniff",
    });
  });
}
