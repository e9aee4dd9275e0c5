import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { openStore } from "../../src/server/store";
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

test("a version 1 database keeps its potions, and gains any built-in one that it lacks", () => {
  const store = openStore(folderWith(VERSION_1).data);
  expect(store.find("dragon-breath")).toEqual({ name: "dragon-breath", potionClass: "fire" });
  expect(store.all()).toHaveLength(17);
  store.close();
});

test("a database from a newer release is refused, and left untouched", () => {
  const { data, file } = folderWith(`${VERSION_1} PRAGMA user_version = 999;`);
  const before = readFileSync(file);
  expect(() => openStore(data)).toThrow("newer release");
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a file that is no database is refused, and left untouched", () => {
  const { data, file } = folderWith("");
  writeFileSync(file, "My notes on potions.");
  expect(() => openStore(data)).toThrow(`Cannot use the database ${file}: file is not a database.`);
  expect(readFileSync(file, "utf8")).toBe("My notes on potions.");
});
