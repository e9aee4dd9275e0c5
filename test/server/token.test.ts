import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ELIXIR, startServer } from "./client";
import { scratch } from "./folders";

/** A server whose host has set no token. */
async function startUnset(folders = scratch()) {
  const server = await startServer({ token: "", folders });
  const file = join(folders.data, "admin-token");
  return { ...server, folders, file, token: readFileSync(file, "utf8").trim() };
}

test("with none set, a server makes its own token, says where it is, and takes no other", async () => {
  const [server, other] = [await startUnset(), await startUnset()];
  expect(server.token).toMatch(/^[0-9a-f]{48}$/);
  expect(server.aboutApi).toContain(server.file);
  expect(server.aboutApi).not.toContain(server.token);
  for (const wrong of ["admin", "", other.token]) {
    expect((await server.post(ELIXIR, wrong)).status).toBe(401);
  }
  expect((await server.post(ELIXIR, server.token)).status).toBe(201);
});

test("the token outlasts a restart, and is for its owner alone", async () => {
  const { folders, file, token } = await startUnset();
  const made = statSync(file).mode;
  chmodSync(file, 0o644);
  expect((await startUnset(folders)).token).toBe(token);
  // Windows has no such modes.
  const ownerOnly = process.platform === "win32" ? 0o666 : 0o600;
  expect([made & 0o777, statSync(file).mode & 0o777]).toEqual([ownerOnly, ownerOnly]);
});

test("an emptied file gives a new token, never an empty one", async () => {
  const { folders, file } = await startUnset();
  writeFileSync(file, "\n");
  const server = await startUnset(folders);
  expect(server.token).toHaveLength(48);
  expect((await server.post(ELIXIR, "")).status).toBe(401);
});

test("a token that cannot be kept stops the start, with the cause", async () => {
  const folders = scratch();
  mkdirSync(join(folders.data, "admin-token"), { recursive: true });
  await expect(startUnset(folders)).rejects.toThrow(/Cannot keep a token in .*admin-token/);
});

test("a data folder inside the game's does not publish the token", async () => {
  const folders = scratch();
  folders.data = join(folders.game, "data");
  folders.args.push("--data", folders.data);
  await startUnset(folders);
  const { url } = await startUnset(folders);
  expect((await fetch(`${url}data/admin-token`)).status).toBe(404);
});

test("POTION_ADMIN_TOKEN=admin gives the original service's token, and makes no file", async () => {
  const folders = scratch();
  const server = await startServer({ token: "admin", folders });
  expect((await server.post(ELIXIR, "admin")).status).toBe(201);
  expect(existsSync(join(folders.data, "admin-token"))).toBe(false);
});

test("the API page's first example gives the reply that the page shows", async () => {
  const page = readFileSync("docs/api.md", "utf8");
  const [, file, body] = page.match(/Authorization:\$\(cat \.data\/(\S+)\)".*?-d '(.*?)'/s);
  const { post, folders } = await startUnset();
  const reply = await post(JSON.parse(body), readFileSync(join(folders.data, file), "utf8").trim());
  expect(await reply.json()).toEqual(JSON.parse(page.match(/```json(.*?)```/s)[1]));
});
