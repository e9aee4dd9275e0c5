/**
 * A SQLite file that other programs may lock, such as a backup. SQLite's own wait for a lock would
 * stop the whole server, so it is left off, and a transaction is tried again between other requests.
 */
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import type Libsql from "libsql";

const LOCK_PATIENCE_MS = 2000;
const RETRY_MS = 50;

/**
 * Each takes its lock at once. libsql never resets a prepared statement that meets a lock, after
 * which later writes seem to succeed but are not committed; `exec` has no such fault.
 */
const BEGIN = { read: "BEGIN; PRAGMA schema_version", write: "BEGIN IMMEDIATE" };

export type Connection = Libsql.Database;

/** Another program held the database for too long. Nothing was changed. */
export class LockedError extends Error {}

/** libsql is native code, and an optional package, as some platforms have no build of it. */
export class NoDriverError extends Error {}

export interface Database {
  /** Once it resolves, whatever `work` wrote is on the disk. `work` may be run more than once. */
  transaction<T>(mode: keyof typeof BEGIN, work: (connection: Connection) => T): Promise<T>;
  close(): void;
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && `${error.code}`.startsWith("SQLITE_BUSY");
}

function attempt<T>(connection: Connection, begin: string, work: (connection: Connection) => T): T {
  try {
    // EXTRA flushes the folder too, so that a power cut cannot bring the journal back.
    connection.exec(`PRAGMA synchronous = EXTRA; ${begin}`);
    const result = work(connection);
    connection.exec("COMMIT");
    return result;
  } finally {
    if (connection.inTransaction) connection.exec("ROLLBACK");
  }
}

/** Not by `import()`, which Vite's development server refuses once it has loaded this file. */
function loadDriver(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch {
    throw new NoDriverError();
  }
}

export function openDatabase(file: string): Database {
  const Driver = loadDriver();
  const connection = new Driver(file);
  let isOpen = true;
  return {
    async transaction(mode, work) {
      const deadline = performance.now() + LOCK_PATIENCE_MS;
      while (isOpen) {
        try {
          return attempt(connection, BEGIN[mode], work);
        } catch (error) {
          if (!isBusy(error)) throw error;
        }
        if (performance.now() > deadline) break;
        await sleep(RETRY_MS);
      }
      throw new LockedError("another program has it locked");
    },
    close() {
      isOpen = false;
      connection.close();
    },
  };
}
