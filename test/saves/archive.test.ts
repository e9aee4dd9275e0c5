import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  deleteChampion,
  deleteRun,
  featsOf,
  findChampion,
  findRun,
  listHall,
  listRuns,
} from "../../src/saves";
import { seal } from "../../src/saves/envelope";
import { exportEverything } from "../../src/saves/export";
import { listUnreadable } from "../../src/saves/unreadable";
import { newDatabase, openTab } from "./database";
import { fixtureRecords } from "./fixtures";
import { liveLong } from "./long-life";
import { RELEASE_1, RELEASE_2 } from "./old-players";
import { FakeStorage, storageKey } from "./storage";
import { doomedRun, doomedSave, visit, wait } from "./visit";

beforeEach(newDatabase);

const WIN = fixtureRecords("won", 2);
const WINNER = WIN[0].id;

/** As release 2 leaves a win that was never retired. */
function withWin() {
  return new FakeStorage(WIN.map((each) => [storageKey(each.kind, each.id), JSON.stringify(each)]));
}

async function tidied(storage: FakeStorage) {
  const tab = await openTab(storage);
  await tab.saves.tidy();
  return tab;
}

/** The text of every record of a run, wherever it is kept. */
async function textsOf(storage: FakeStorage) {
  const { records } = await openTab(storage);
  const texts = new Map();
  for (const folder of ["run", "backup", "champion", "replay"] as const) {
    for (const id of records.ids(folder)) {
      await records.fetch(id);
      texts.set(storageKey(folder, id), records.text(folder, id));
    }
  }
  return texts;
}

/** Calls `interrupt` once, just after the first record has been handed to the database. */
function duringCopy(interrupt: () => void) {
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
    spy.mockRestore();
    queueMicrotask(interrupt);
    return this.put(...values);
  });
}

function refuseWrites(name: string) {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Refused.", name);
  });
}

test("a life that outgrows localStorage loses nothing", () => liveLong(18, 250_000));

describe("the move from localStorage", () => {
  test.each([
    [1, RELEASE_1, 4],
    [2, RELEASE_2, 11],
  ])("keeps all of a release-%i player, and leaves the runs in play", async (_, player, inPlay) => {
    const storage = new FakeStorage(player.storage);
    const before = await textsOf(storage);
    const tab = await tidied(storage);
    expect(await textsOf(storage)).toEqual(before);
    const left = ["run", "replay", "champion"].map((folder) => storage.keysIn(folder).length);
    expect(left).toEqual([inPlay, inPlay, 0]);
    expect([...tab.troubles, ...listUnreadable(tab.records)]).toEqual([]);
  });

  test.each([0, 1, 2])("loses nothing if the tab closes after %i deletions", async (deletions) => {
    const storage = withWin();
    const before = await textsOf(storage);
    const tab = await openTab(storage);
    let left = deletions;
    const closing = vi.spyOn(storage, "removeItem").mockImplementation((key) => {
      if (left-- > 0) storage.items.delete(key);
    });
    await tab.saves.tidy();
    closing.mockRestore();
    expect(await textsOf(storage)).toEqual(before);

    await tidied(storage);
    expect(await textsOf(storage)).toEqual(before);
    expect([...storage.items.keys()].filter((key) => key.endsWith(WINNER))).toEqual([]);
  });

  test.each([
    ["is cut off", (store, put, values) => put.apply(store, values) && store.transaction.abort()],
    ["does not read back", (store, put, [value, key]) => put.call(store, key ? "" : value, key)],
  ])("deletes nothing if the copy %s", async (_, write) => {
    const storage = withWin();
    const { put } = IDBObjectStore.prototype;
    const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
      return write(this, put, values);
    });
    await tidied(storage);
    expect(spy).toHaveBeenCalled();
    expect(storage.items).toEqual(withWin().items);
  });

  test("keeps what another tab writes while the copy is being made", async () => {
    const storage = withWin();
    const other = visit(storage);
    const run = other.resume(WINNER);
    duringCopy(() => run.send({ type: "retire" }));
    await tidied(storage);
    const { records } = await tidied(storage);
    expect(findChampion(records, WINNER).ended).toBe(true);
    expect([...(await textsOf(storage)).keys()]).toEqual(
      ["champion", "replay"].map((folder) => storageKey(folder, WINNER)),
    );
  });

  test("lets a tab that knows nothing of IndexedDB play on from a win that has moved", async () => {
    const storage = withWin();
    const old = visit(storage);
    const run = old.resume(WINNER);
    await tidied(storage);
    run.send({ type: "descend" });
    await vi.waitFor(() => expect(run.view.depth).toBe(11), { timeout: 30_000 });
    run.close();
    expect(listRuns((await tidied(storage)).records)).toMatchObject([{ depth: 11 }]);
    expect(storage.keysIn("run")).toHaveLength(1);
    expect(old.halts).toEqual([]);
  });

  test("stops such a tab if its run has ended and moved while it slept", async () => {
    const storage = new FakeStorage();
    const asleep = await doomedRun(visit(storage));
    wait((await openTab(storage)).resume(asleep.id));
    await tidied(storage);
    expect(asleep.checkHold()).toBe(false);
  });

  test("puts nothing older over the archive when a crash sets localStorage back", async () => {
    const storage = new FakeStorage();
    const run = await doomedRun(visit(storage));
    const beforeDeath = storage.copy();
    wait(run);
    await tidied(storage);
    const kept = await textsOf(storage);
    await tidied(beforeDeath);
    expect(await textsOf(beforeDeath)).toEqual(kept);
  });

  test("takes a later write for the later one, though the clock has been set back", async () => {
    const storage = withWin();
    const tab = await tidied(storage);
    const entry = WIN.find(({ kind }) => kind === "champion");
    const { parts } = fixtureRecords("postgame", 2).find(({ kind }) => kind === "champion");
    tab.records.put(seal({ ...entry, parts, savedAt: 0 }));
    expect((await tidied(storage)).records.read("champion", WINNER).envelope.parts).toEqual(parts);
  });

  test("leaves damaged text in sight, and the sound copy behind it unharmed", async () => {
    const storage = withWin();
    await tidied(storage);
    storage.setItem(storageKey("champion", WINNER), "rubbish");
    expect(listUnreadable((await tidied(storage)).records)).toMatchObject([{ text: "rubbish" }]);
    storage.removeItem(storageKey("champion", WINNER));
    expect(listHall((await openTab(storage)).records)).toHaveLength(1);
  });

  test("leaves the 20 runs played last, and an older one still opens", async () => {
    const storage = new FakeStorage();
    const save = await doomedSave();
    const tab = await openTab(storage);
    for (let savedAt = 0; savedAt < 21; savedAt++) {
      tab.records.put(seal({ ...save, id: `run${savedAt}`, savedAt }));
    }
    await tab.saves.tidy();
    expect(storage.keysIn("run")).toHaveLength(20);
    expect(listRuns(tab.records).at(-1)).toMatchObject({ id: "run0", name: "Ada" });
    await tab.records.fetch("run0");
    tab.resume("run0");
    expect(storage.keysIn("run")).toContain(storageKey("run", "run0"));
  });

  test("makes room in a full localStorage for the run that did not fit", async () => {
    const storage = withWin();
    storage.quota = storage.used;
    const tab = await openTab(storage);
    const run = await tab.start();
    await tab.saves.tidy();
    expect(tab.troubles.at(-1)).toEqual({ type: "recovered" });
    expect(visit(storage).saved(run.id).body.state.turn).toBe(0);
  });
});

test("a win that is deleted stays deleted, and what it unlocked stays unlocked", async () => {
  const storage = withWin();
  const tab = await tidied(storage);
  const feats = { victories: ["normal"], endings: [findChampion(tab.records, WINNER).ending.id] };
  expect(featsOf(tab.saves)).toEqual(feats);
  deleteRun(tab.records, WINNER);
  deleteChampion(tab.saves, WINNER);
  await tab.saves.loadArchive();
  expect(await textsOf(storage)).toEqual(new Map());
  expect(featsOf((await openTab(storage)).saves)).toEqual(feats);
});

describe("with IndexedDB", () => {
  test("full, the player is told once, nothing is lost, and the move goes on when it can", async () => {
    const storage = withWin();
    const refusal = refuseWrites("QuotaExceededError");
    const tab = await tidied(storage);
    wait(await doomedRun(tab));
    await tab.saves.tidy();
    expect(tab.troubles).toEqual([{ type: "archive", obstacle: "full" }]);
    expect(listHall(visit(storage).records)).toHaveLength(2);

    refusal.mockRestore();
    await tab.saves.tidy();
    expect(tab.troubles.at(-1)).toEqual({ type: "archive", obstacle: null });
    expect(storage.keysIn("champion")).toEqual([]);
  });

  test("missing, and localStorage full, the hall lasts for the visit and exports", async () => {
    vi.stubGlobal("indexedDB", undefined);
    const tab = await openTab(Object.assign(new FakeStorage(), { quota: 0 }));
    wait(await doomedRun(tab));
    await tab.saves.tidy();
    expect(tab.troubles).toContainEqual({ type: "archive", obstacle: "blocked" });
    expect(tab.records.hasUnsaved()).toBe(true);
    expect(await visit(null).restore(await tab.exported())).toMatchObject({ champions: 1 });
  });

  test("missing, an import is refused, as it could replace entries that cannot be seen", async () => {
    const source = visit(null);
    wait(await doomedRun(source));
    const file = await source.exported();
    vi.stubGlobal("indexedDB", undefined);
    const tab = await openTab(new FakeStorage());
    await expect(tab.restore(file)).rejects.toThrow("has not opened your hall");
  });

  test("never answering, the game still starts", async ({ onTestFinished }) => {
    vi.spyOn(indexedDB, "open").mockReturnValue(new IDBOpenDBRequest());
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const opening = openTab(new FakeStorage());
    await vi.runAllTimersAsync();
    expect((await opening).troubles).toEqual([{ type: "archive", obstacle: "blocked" }]);
  });

  test("failing to read, a save is not taken for damaged or gone, and an export says so", async () => {
    const { records } = await tidied(withWin());
    vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(() => {
      throw new DOMException("Lost.", "UnknownError");
    });
    await records.fetch(WINNER);
    expect(findRun(records, WINNER)).toMatchObject({ kind: "away" });
    expect(await exportEverything(records)).toMatchObject({ unreadable: 2 });
  });
});
