/** A visit with IndexedDB too. Tabs share the database, until `newDatabase` replaces it. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { Archive, type Backing } from "../../src/saves";
import { visit } from "./visit";

export function newDatabase() {
  vi.stubGlobal("indexedDB", new IDBFactory());
}

/** Opens as the page does, but has not begun to move anything. */
export async function openTab(storage: Backing | null) {
  const tab = visit(storage, undefined, new Archive(() => {}));
  await tab.saves.loadArchive();
  return tab;
}
