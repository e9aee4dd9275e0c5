import { expect, test } from "vitest";
import { createSite, readGame } from "../../src/server/site";
import { startServer } from "./client";
import { SCRIPT, scratch } from "./folders";

test("the page says that it has an API, whatever the query", async () => {
  const { url } = await startServer();
  for (const path of ["", "index.html", "?class=wizard"]) {
    expect(await (await fetch(url + path)).text()).toContain('<meta name="potion-api"');
  }
});

test.each([
  ["", "text/html", "no-cache"],
  ["sw.js", "text/javascript", "no-cache"],
  ["manifest.webmanifest", "application/manifest+json", "no-cache"],
  ["assets/index-1a2b.js", "text/javascript", "public, max-age=31536000, immutable"],
  ["assets/font-3c4d.woff2", "font/woff2", "public, max-age=31536000, immutable"],
])("/%s is %s, cached as %s", async (path, type, caching) => {
  const { headers } = await fetch((await startServer()).url + path);
  expect(headers.get("Content-Type")).toContain(type);
  expect(headers.get("Cache-Control")).toBe(caching);
});

test.each([
  ["gzip, deflate, br, zstd", "br"],
  ["gzip, br;q=0", "gzip"],
  ["gzip", "gzip"],
  ["identity", null],
])("a client that accepts %s gets %s", async (accepted, encoding) => {
  const { url } = await startServer();
  const headers = { "Accept-Encoding": accepted };
  const ask = () => fetch(`${url}assets/index-1a2b.js`, { headers });
  const encodingNow = async () => (await ask()).headers.get("Content-Encoding");
  await expect.poll(encodingNow, { timeout: 60_000 }).toBe(encoding);
  const response = await ask();
  expect(response.headers.get("Vary")).toBe("Accept-Encoding");
  expect(await response.text()).toBe(SCRIPT);
});

test("no request waits for Brotli", async () => {
  const site = createSite(readGame(scratch().game));
  const ask = () =>
    site.app.request("/assets/index-1a2b.js", { headers: { "Accept-Encoding": "br" } });
  const packing = site.pack(new AbortController().signal);
  const early = await ask();
  expect([early.headers.get("Content-Encoding"), await early.text()]).toEqual([null, SCRIPT]);
  await packing;
  expect((await ask()).headers.get("Content-Encoding")).toBe("br");
});

test("an unchanged page is a 304, which varies as the page does", async () => {
  const { url } = await startServer();
  const tag = (await fetch(url, { method: "HEAD" })).headers.get("ETag");
  const response = await fetch(url, { headers: { "If-None-Match": tag } });
  expect([response.status, response.headers.get("Vary")]).toEqual([304, "Accept-Encoding"]);
});

test.each([
  "assets/gone-0000.js",
  "assets",
  "/",
  "index.html/",
  "sw.js/",
  "..%2Fmy%20data%2Fpotions.db",
  "%",
])("/%s is a 404 that nobody keeps", async (path) => {
  const response = await fetch((await startServer()).url + path);
  expect([response.status, response.headers.get("Cache-Control")]).toEqual([404, null]);
});
