import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { runnerImport } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/server/store";
import { ELIXIR, startServer } from "./client";
import { scratch } from "./folders";

/** A database as schema version 1 wrote it. Every later release must open this, so never edit it. */
const VERSION_1 = `
  CREATE TABLE potions (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, class TEXT NOT NULL) STRICT;
  INSERT INTO potions VALUES (1, 'healing_potion', 'life'), (17, 'dragon-breath', 'fire');
  PRAGMA user_version = 1;`;

function folderWith(sql) {
  const { data } = scratch();
  mkdirSync(data);
  const file = join(data, "potions.db");
  new Database(file).exec(sql);
  return { data, file };
}

test("a version 1 database keeps its potions, and gains any built-in one that it lacks", async () => {
  const store = await openStore(folderWith(VERSION_1).data);
  expect(await store.find("dragon-breath")).toEqual({ name: "dragon-breath", potionClass: "fire" });
  expect(await store.all()).toHaveLength(17);
  store.close();
});

test("a database from a newer release is refused, and left untouched", async () => {
  const { data, file } = folderWith(`${VERSION_1} PRAGMA user_version = 999;`);
  const before = readFileSync(file);
  await expect(openStore(data)).rejects.toThrow("newer release");
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a file that is no database is refused, and left untouched", async () => {
  const { data, file } = folderWith("");
  writeFileSync(file, "My notes on potions.");
  await expect(openStore(data)).rejects.toThrow(
    `Cannot use the database ${file}: file is not a database.`,
  );
  expect(readFileSync(file, "utf8")).toBe("My notes on potions.");
});

test("the store opens when it is loaded as the development server loads it", async () => {
  const { module } = await runnerImport("./src/server/store.ts");
  const store = await module.openStore(scratch().data);
  expect(await store.all()).toHaveLength(16);
  store.close();
});

/** The file that release 1's program wrote, and the list that it served. Never remake them. */
const RELEASE_1 = "test/server/fixtures/schema-1";

test("release 1's database opens whole, and takes new potions", async () => {
  const folders = scratch();
  cpSync(RELEASE_1, folders.data, { recursive: true });
  const server = await startServer({ folders });
  const served = JSON.parse(readFileSync(join(RELEASE_1, "potions.json"), "utf8"));
  expect(served).toHaveLength(20);
  expect((await (await server.call()).json()).slice(0, served.length)).toEqual(served);
  expect((await server.post(ELIXIR)).status).toBe(400);
  expect((await server.post({ ...ELIXIR, potion_name: "tonic" })).status).toBe(201);
});

/** A server, and another program's connection to its database, which sees only what is committed. */
async function startWithRival() {
  const folders = scratch();
  const server = await startServer({ folders });
  const rival = new Database(join(folders.data, "potions.db"));
  const brews = () => rival.prepare("SELECT name FROM potions WHERE id > 16").raw().all().flat();
  const clock = vi.spyOn(performance, "now");
  onTestFinished(() => clock.mockRestore());
  return { server, rival, brews, clock };
}

test.each([
  ["a writer", "BEGIN IMMEDIATE", 200],
  ["a writer that is committing", "BEGIN EXCLUSIVE", 503],
  ["a reader", "BEGIN; SELECT * FROM potions", 200],
])("the lock of %s gives 503, and later potions reach the disk", async (_who, lock, listStatus) => {
  const { server, rival, brews, clock } = await startWithRival();
  let now = 0;
  clock.mockImplementation(() => (now += 1000));
  rival.exec(lock);
  const refused = await server.post(ELIXIR);
  expect([refused.status, refused.headers.get("Retry-After")]).toEqual([503, "1"]);
  expect((await refused.json()).error).toContain("locked");
  expect((await server.call()).status).toBe(listStatus);
  expect((await server.call("/oil_potion")).status).toBe(listStatus);
  rival.exec("ROLLBACK");

  expect(await server.names()).toHaveLength(16);
  expect((await server.post({ ...ELIXIR, potion_name: "tonic" })).status).toBe(201);
  expect(brews()).toEqual(["tonic"]);
  // This throws if the server has kept a lock of its own.
  rival.exec("BEGIN EXCLUSIVE; ROLLBACK");
});

test("a post that waits for a lock holds up no other request, and goes on when it is lifted", async () => {
  const { server, rival, brews, clock } = await startWithRival();
  clock.mockReturnValue(0);
  rival.exec("BEGIN IMMEDIATE");
  const attempts = vi.spyOn(Database.prototype, "exec");
  onTestFinished(() => attempts.mockRestore());
  const waiting = server.post(ELIXIR);
  await vi.waitUntil(() => attempts.mock.calls.length > 0, { timeout: 60_000 });
  expect((await fetch(server.url)).status).toBe(200);
  expect(await server.names()).toHaveLength(16);
  rival.exec("ROLLBACK");
  expect((await waiting).status).toBe(201);
  expect(brews()).toEqual(["elixir"]);
});
