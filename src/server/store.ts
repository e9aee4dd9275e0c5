import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import Database from "libsql";
import { BUILT_IN_POTIONS, isPotionClass, type Potion } from "../potions";
import { messageOf, StartError } from "./start-error";

const DATABASE_FILE = "potions.db";

/**
 * Entry N takes a database from schema version N to N + 1; SQLite's `user_version` holds the
 * version. Released entries never change: a new schema is a new entry.
 */
const MIGRATIONS = [
  `CREATE TABLE potions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    class TEXT NOT NULL
  ) STRICT`,
];

const INSERT = "INSERT INTO potions (name, class) VALUES (?, ?) ON CONFLICT (name) DO NOTHING";
const SELECT = "SELECT name, class FROM potions";

export interface PotionStore {
  /** Oldest first. */
  all(): Potion[];
  find(name: string): Potion | undefined;
  /** False if the name is taken. Once it returns true, the potion is on the disk. */
  add(potion: Potion): boolean;
  close(): void;
}

function columns(db: Database.Database, query: string, ...values: string[]): unknown[][] {
  return db.prepare(query).raw().all(values).filter(Array.isArray);
}

function select(db: Database.Database, query: string, ...values: string[]): Potion[] {
  return columns(db, query, ...values).flatMap(([name, potionClass]) =>
    typeof name === "string" && isPotionClass(potionClass) ? [{ name, potionClass }] : [],
  );
}

function insert(db: Database.Database, { name, potionClass }: Potion): boolean {
  return db.prepare(INSERT).run(name, potionClass).changes === 1;
}

function migrate(db: Database.Database): void {
  const version = Number(columns(db, "PRAGMA user_version")[0]?.[0]);
  if (version > MIGRATIONS.length) {
    throw new Error("it was written by a newer release of web-of-rogues");
  }
  for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
  db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  for (const potion of BUILT_IN_POTIONS) insert(db, potion);
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `Cannot write to the data folder ${folder} (${messageOf(error)}). Choose another with --data.`,
    );
  }
}

function openDatabase(file: string): Database.Database {
  try {
    const db = new Database(file);
    db.exec("PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL");
    db.transaction(() => migrate(db)).immediate();
    return db;
  } catch (error) {
    throw new StartError(`Cannot use the database ${file}: ${messageOf(error)}.`);
  }
}

/** Makes the folder and the database if they are missing, with the built-in potions inside. */
export function openStore(folder: string): PotionStore {
  prepareFolder(folder);
  const db = openDatabase(resolve(folder, DATABASE_FILE));
  return {
    all: () => select(db, `${SELECT} ORDER BY id`),
    find: (name) => select(db, `${SELECT} WHERE name = ?`, name)[0],
    add: (potion) => insert(db, potion),
    close: () => db.close(),
  };
}
