import { afterEach, expect, test, vi } from "vitest";
import { findChampion, listHall, listRuns } from "../../src/saves";
import { unpack } from "../../src/saves/packing";
import { listUnreadable } from "../../src/saves/unreadable";
import { FakeStorage, storageKey } from "./storage";
import { doomedRun, visit, wait } from "./visit";

vi.mock("../../src/saves/packing", { spy: true });
afterEach(() => vi.clearAllMocks());

function lists({ records } = visit(null)) {
  return { runs: listRuns(records), hall: listHall(records), bad: listUnreadable(records) };
}

/** Two saves and two hall entries, all listed once. */
async function listed() {
  const storage = new FakeStorage();
  const tab = visit(storage);
  for (let i = 0; i < 2; i++) {
    wait(await doomedRun(tab));
    (await tab.start()).close();
  }
  return { storage, before: lists(tab) };
}

test("a later visit lists saves and the hall without unpacking either", async () => {
  const { storage, before } = await listed();
  const { records } = visit(storage);
  unpack.mockClear();
  expect([listRuns(records), listHall(records)]).toEqual([before.runs, before.hall]);
  expect(unpack).not.toHaveBeenCalled();
});

test("a list shows what another tab has written since", async () => {
  const { storage, before } = await listed();
  const tab = visit(storage);
  lists(tab);
  const run = visit(storage).resume(before.runs[1].id);
  wait(run, 2);
  run.close();
  expect(listRuns(tab.records)[0]).toMatchObject({ id: run.id, turn: 2 });
});

test.each([
  ["garbled", () => "{"],
  ["wrong in its rows", (text) => text.replaceAll("false", '"no"')],
  ["from another version", (text) => text.replace('"layout":"', "$&9").replaceAll("Ada", "Eve")],
])("summaries that are %s are made afresh", async (_, change) => {
  const { storage, before } = await listed();
  for (const key of storage.keysIn("summaries")) storage.setItem(key, change(storage.getItem(key)));
  expect(lists(visit(storage))).toEqual(before);
});

test("damage that a summary hides is listed once the entry has been opened", async () => {
  const { storage, before } = await listed();
  const [{ id }] = before.hall;
  const key = storageKey("champion", id);
  storage.setItem(key, storage.getItem(key).replace(/...."]}$/, '????"]}'));
  expect(findChampion(visit(storage).records, id)).toBeNull();
  expect(lists(visit(storage))).toMatchObject({ hall: [{}], bad: [{ kind: "champion" }] });
});
