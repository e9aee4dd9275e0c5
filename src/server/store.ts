import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { BUILT_IN_POTIONS, isPotionClass, type Potion } from "../potions";
import { type Connection, NoDriverError, openDatabase } from "./database";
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

/** Each request rejects with a `LockedError` if another program keeps the database locked. */
export interface PotionStore {
  /** Oldest first. */
  all(): Promise<Potion[]>;
  find(name: string): Promise<Potion | undefined>;
  /** False if the name is taken. Once it gives true, the potion is on the disk. */
  add(potion: Potion): Promise<boolean>;
  close(): void;
}

function columns(db: Connection, query: string, ...values: string[]): unknown[][] {
  return db.prepare(query).raw().all(values).filter(Array.isArray);
}

function select(db: Connection, query: string, ...values: string[]): Potion[] {
  return columns(db, query, ...values).flatMap(([name, potionClass]) =>
    typeof name === "string" && isPotionClass(potionClass) ? [{ name, potionClass }] : [],
  );
}

function insert(db: Connection, { name, potionClass }: Potion): boolean {
  return db.prepare(INSERT).run(name, potionClass).changes === 1;
}

function migrate(db: Connection): void {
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

/**
 * Makes the folder and the database if they are missing, with the built-in potions inside.
 * Null on a platform where SQLite cannot be loaded.
 */
export async function openStore(folder: string): Promise<PotionStore | null> {
  prepareFolder(folder);
  const file = resolve(folder, DATABASE_FILE);
  try {
    const { transaction, close } = openDatabase(file);
    await transaction("write", migrate);
    return {
      all: () => transaction("read", (db) => select(db, `${SELECT} ORDER BY id`)),
      find: (name) => transaction("read", (db) => select(db, `${SELECT} WHERE name = ?`, name)[0]),
      add: (potion) => transaction("write", (db) => insert(db, potion)),
      close,
    };
  } catch (error) {
    if (error instanceof NoDriverError) return null;
    throw new StartError(`Cannot use the database ${file}: ${messageOf(error)}.`);
  }
}
