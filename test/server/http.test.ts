import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { createServer } from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { potionApi } from "../../src/server/vite-plugin";
import { clientOf, ELIXIR, startServer } from "./client";
import { scratch } from "./folders";

/** As `npm run dev` runs it, on a project of its own. */
async function startDevelopment(token = "admin") {
  vi.stubEnv("POTION_ADMIN_TOKEN", token);
  const root = scratch().game;
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [{ ...potionApi(), apply: "serve" }],
    server: { host: "127.0.0.1", port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  const [url] = (await server.listen()).resolvedUrls.local;
  return { root, url, ...clientOf(url) };
}

/** Posts that share one connection for as long as the server keeps it. */
function connectionTo(url) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  return (headers) => request(`${url}api/v1/potions`, { method: "POST", agent, headers });
}

async function replyTo(sent) {
  const [reply] = await once(sent, "response");
  await json(reply);
  return [reply.statusCode, reply.headers.connection];
}

const CHUNKED = { Authorization: "admin", "Transfer-Encoding": "chunked" };

describe.each([
  ["the program", startServer],
  ["the development server", startDevelopment],
])("%s", (_name, start) => {
  test("after refusing a long body, takes a chunked potion on the same connection", async () => {
    const post = connectionTo((await start()).url);
    const long = " ".repeat(300_000);
    for (const [headers, status] of [
      [{ Authorization: "admin" }, 413],
      [CHUNKED, 413],
      [{ Authorization: "wrong" }, 401],
    ]) {
      expect(await replyTo(post(headers).end(long))).toEqual([status, "keep-alive"]);
    }
    const next = post(CHUNKED).end(JSON.stringify(ELIXIR));
    expect([await replyTo(next), next.reusedSocket]).toEqual([[201, "keep-alive"], true]);
  });
});

test("a refused body that does not end is told that its connection closes", async () => {
  const endless = connectionTo((await startServer()).url)(CHUNKED);
  endless.on("error", () => {}).write(" ".repeat(20_000));
  expect(await replyTo(endless)).toEqual([413, "close"]);
});

test("the development server makes a token too, and does not serve its file", async () => {
  const { root, url, post } = await startDevelopment("");
  const file = join(root, ".data", "admin-token");
  expect((await post(ELIXIR, readFileSync(file, "utf8").trim())).status).toBe(201);
  expect((await fetch(`${url}.data/admin-token`)).status).toBe(403);
});
