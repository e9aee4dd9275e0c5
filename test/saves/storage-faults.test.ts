import { describe, expect, test, vi } from "vitest";
import { RULES_VERSION } from "../../src/engine";
import { deleteRun, Fault, findRun, listHall, listRuns } from "../../src/saves";
import { sealNow } from "../../src/saves/envelope";
import { FORMAT } from "../../src/saves/migrations";
import { pack } from "../../src/saves/packing";
import { listUnreadable } from "../../src/saves/unreadable";
import { FakeStorage, storageKey } from "./storage";
import { doomedRun, edited, visit, wait } from "./visit";

/** A closed run, saved at turn 2, whose last good copy is of turn 1. */
async function savedTwice() {
  const storage = new FakeStorage();
  const run = await visit(storage).start();
  wait(run);
  run.flush();
  wait(run);
  run.close();
  const key = storageKey("run", run.id);
  return { storage, id: run.id, key, text: storage.getItem(key) ?? "" };
}

function refuse(): never {
  throw new DOMException("Access is denied.", "SecurityError");
}

describe.each([
  ["missing", null],
  ["blocked", { getItem: refuse, setItem: refuse, removeItem: refuse, key: refuse, length: 1 }],
])("with storage %s", (_, storage) => {
  test("the player is told, and can play, leave, continue and export", async () => {
    const tab = visit(storage);
    expect(tab.troubles).toEqual([{ type: "blocked" }]);
    const run = await tab.start();
    wait(run, 3);
    run.close();
    expect(tab.resume(run.id).view.turn).toBe(3);

    const elsewhere = visit(new FakeStorage());
    await elsewhere.restore(await tab.exported());
    expect(elsewhere.saved(run.id).body.state.turn).toBe(3);
  });

  test("settings and the hall last for the visit", async () => {
    const tab = visit(storage);
    tab.saves.settings.update({ theme: "contrast" });
    wait(await doomedRun(tab));
    expect(tab.saves.settings.get().theme).toBe("contrast");
    expect(listHall(tab.records)).toHaveLength(1);
    expect(listRuns(tab.records)).toEqual([]);
  });
});

describe("with storage full", () => {
  test("nothing that is stored gives way to a new run", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    wait(await doomedRun(tab));
    for (let i = 0; i < 2; i++) (await tab.start()).close();
    const before = storage.copy();
    storage.quota = storage.used;
    await tab.start();
    expect(storage.items).toEqual(before.items);
    expect(tab.troubles).toContainEqual({ type: "full" });
  });

  test("the player hears when saving works again", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    storage.quota = 0;
    const run = await tab.start();
    expect(tab.troubles.at(-1)).toEqual({ type: "full" });
    storage.quota = Infinity;
    wait(run);
    run.flush();
    expect(tab.troubles.at(-1)).toEqual({ type: "recovered" });
    expect(tab.records.hasUnsaved()).toBe(false);
  });

  test("older saves stay, play goes on, and an export holds the unsaved run", async () => {
    const { storage, id, key, text } = await savedTwice();
    storage.quota = 0;
    const tab = visit(storage);
    const run = await tab.start({ name: "Bea" });
    wait(run, 4);
    run.flush();
    expect(tab.troubles).toContainEqual({ type: "full" });
    expect(storage.getItem(key)).toBe(text);

    const elsewhere = visit(new FakeStorage());
    await elsewhere.restore(await tab.exported());
    expect(elsewhere.saved(run.id).body.state.turn).toBe(4);
    expect(elsewhere.saved(id).body.state.turn).toBe(2);
  });

  test("deleting another save stores the run that did not fit", async () => {
    const { storage, id } = await savedTwice();
    storage.removeItem(storageKey("backup", id));
    storage.quota = storage.used + 500;
    const tab = visit(storage);
    const run = await tab.start();
    run.close();
    expect(findRun(visit(storage).records, run.id)).toBeNull();
    deleteRun(tab.records, id);
    expect(visit(storage).saved(run.id).body.state.turn).toBe(0);
    expect(tab.records.hasUnsaved()).toBe(false);
  });

  test("a death is still recorded, and still ends the save", async () => {
    const storage = new FakeStorage();
    const run = await doomedRun(visit(storage));
    storage.removeItem(storageKey("backup", run.id));
    storage.removeItem(storageKey("replay", run.id));
    storage.quota = storage.used;
    wait(run);
    const { records } = visit(storage);
    expect(listHall(records).map(({ id }) => id)).toEqual([run.id]);
    expect(storage.keysIn("run")).toEqual([]);
  });

  test("a damaged save that cannot be moved is not written over", async () => {
    const { storage, id, key, text } = await savedTwice();
    const damaged = text.replace('"parts":["', '"parts":["AAAA');
    storage.setItem(key, damaged);
    storage.quota = 0;
    const run = visit(storage).resume(id);
    wait(run);
    run.close();
    expect(run.view.turn).toBe(2);
    expect(storage.getItem(key)).toBe(damaged);
  });
});

describe("a damaged save", () => {
  const DAMAGE: Record<string, [(text: string) => string, RegExp]> = {
    "cut short": [(text) => text.slice(0, -200), /cut short/],
    emptied: [() => "", /cut short/],
    altered: [
      (text) => text.replace(/(.{300})(.)/, (_, a, b) => a + (b === "A" ? "B" : "A")),
      /altered/,
    ],
    "of the wrong shape": [() => '{"hello":[]}', /wrong shape/],
    "sealed round the wrong shape": [
      (text) => JSON.stringify(sealNow("run", JSON.parse(text).id, [pack({ rules: 1 })])),
      /wrong shape/,
    ],
    "of an impossible game": [
      (text) => JSON.stringify(edited(JSON.parse(text), ({ state }) => state.level.tiles.pop())),
      /impossible game/,
    ],
  };

  test.each(Object.entries(DAMAGE))(
    "%s falls back to the last good copy, and is kept in sight",
    async (_, [damage, cause]) => {
      const { storage, id, key, text } = await savedTwice();
      const damaged = damage(text);
      storage.setItem(key, damaged);
      const tab = visit(storage);
      expect(tab.saved(id).recoveredFrom?.message).toMatch(cause);
      expect(listUnreadable(tab.records)).toMatchObject([{ kind: "run", text: damaged }]);

      const run = tab.resume(id);
      expect(run.view.turn).toBe(1);
      wait(run, 2);
      run.close();
      expect(tab.saved(id)).toMatchObject({ recoveredFrom: null, body: { state: { turn: 3 } } });
      expect(listUnreadable(tab.records)).toMatchObject([{ kind: "run", text: damaged }]);
    },
  );

  test("with no good copy is reported, kept, and harms no other run", async () => {
    const { storage, id, key } = await savedTwice();
    storage.setItem(key, "{");
    storage.setItem(storageKey("backup", id), "[");
    const tab = visit(storage);
    const other = await tab.start();
    expect(listRuns(tab.records).map(({ id }) => id)).toEqual([other.id]);
    expect(tab.troubles).toMatchObject([{ type: "unreadable", kind: "run" }]);
    expect(listUnreadable(tab.records).map(({ text }) => text)).toEqual(["{", "["]);
  });

  test("is set aside even if it was damaged while its run was open", async () => {
    const { storage, id, key } = await savedTwice();
    const tab = visit(storage);
    const run = tab.resume(id);
    storage.setItem(key, "rubbish");
    wait(run);
    run.close();
    expect(tab.saved(id).body.state.turn).toBe(3);
    expect(listUnreadable(tab.records)).toMatchObject([{ text: "rubbish" }]);
  });

  test("outlasts the deletion of the run recovered from it", async () => {
    const { storage, id, key } = await savedTwice();
    storage.setItem(key, "rubbish");
    const { records } = visit(storage);
    deleteRun(records, id);
    expect(findRun(records, id)).toBeNull();
    expect(listUnreadable(records)).toMatchObject([{ text: "rubbish" }]);
  });

  test("of the settings gives the defaults, and is kept when they change", () => {
    const storage = new FakeStorage([[storageKey("settings", "player"), "rubbish"]]);
    const tab = visit(storage);
    expect(tab.troubles).toMatchObject([{ type: "unreadable", kind: "settings" }]);
    tab.saves.settings.update({ sound: false });
    expect(visit(storage).saves.settings.get()).toMatchObject({ theme: "dark", sound: false });
    expect(listUnreadable(tab.records)).toMatchObject([{ kind: "settings", text: "rubbish" }]);
  });
});

describe("data from a newer version", () => {
  const newerFormat = JSON.stringify({ format: FORMAT + 1, anything: "at all" });

  test.each([
    ["format", () => newerFormat],
    [
      "set of rules",
      (text: string) =>
        JSON.stringify(
          edited(JSON.parse(text), (save) => Object.assign(save, { rules: RULES_VERSION + 1 })),
        ),
    ],
  ])("in a newer %s is left untouched, and its older copy is not played", async (_, renew) => {
    const { storage, id, key, text } = await savedTwice();
    const newer = renew(text);
    storage.setItem(key, newer);
    const tab = visit(storage);
    expect(findRun(tab.records, id)).toBeInstanceOf(Fault);
    expect(listRuns(tab.records)).toEqual([]);
    expect(tab.troubles).toMatchObject([{ fault: { kind: "newer" } }]);
    wait(await doomedRun(tab));
    expect(storage.getItem(key)).toBe(newer);
  });

  test("of the settings is not written over", () => {
    const key = storageKey("settings", "player");
    const storage = new FakeStorage([[key, newerFormat]]);
    const { saves } = visit(storage);
    saves.settings.update({ sound: false });
    saves.records.retryHeld();
    expect(saves.settings.get().sound).toBe(false);
    expect(storage.getItem(key)).toBe(newerFormat);
  });
});

describe("a run open in two tabs", () => {
  test("is written only by the tab that opened it last, and can be taken back", async () => {
    const { storage, id } = await savedTwice();
    const [first, second] = [visit(storage), visit(storage)];
    const stale = first.resume(id);
    const current = second.resume(id);
    wait(stale, 5);
    stale.flush();
    expect(first.halts).toEqual(["elsewhere"]);
    expect(stale.send({ type: "wait" }).ok).toBe(false);
    wait(current);
    current.flush();

    expect(first.resume(id).view.turn).toBe(3);
    expect(current.checkHold()).toBe(false);
  });

  test.each([
    [2, 5],
    [9, 9],
  ])(
    "is taken back at its furthest, where one tab held turn 5 and the other stored turn %i",
    async (storedTurn, furthest) => {
      const { storage, id } = await savedTwice();
      const first = visit(storage);
      const unsaved = first.resume(id);
      const fitting = new Set(storage.items.values());
      const setItem = vi.spyOn(storage, "setItem").mockImplementation((key, text) => {
        if (!fitting.has(text)) throw new DOMException("No room.", "QuotaExceededError");
        storage.items.set(key, text);
      });
      wait(unsaved, 3);
      unsaved.close();
      setItem.mockRestore();
      const stored = visit(storage).resume(id);
      wait(stored, storedTurn - 2);
      stored.close();

      const run = first.resume(id);
      wait(run);
      run.close();
      const after = visit(storage);
      expect(after.saved(id).body.state.turn).toBe(furthest + 1);
      expect(after.records.read("replay", id).body.commands).toHaveLength(furthest + 1);
    },
  );

  test("stays dead in one once it has died in the other", async () => {
    const storage = new FakeStorage();
    const first = visit(storage);
    const stale = await doomedRun(first);
    wait(visit(storage).resume(stale.id));
    stale.note({ text: "Something to save.", tone: "plain", count: 1 });
    stale.flush();
    expect(first.halts).toEqual(["elsewhere"]);
    expect([...storage.keysIn("run"), ...storage.keysIn("backup")]).toEqual([]);
  });

  test("stays deleted in one once it has been deleted in the other", async () => {
    const { storage, id } = await savedTwice();
    const first = visit(storage);
    const stale = first.resume(id);
    deleteRun(visit(storage).records, id);
    wait(stale);
    stale.flush();
    expect(first.halts).toEqual(["elsewhere"]);
    expect(["run", "backup", "replay"].flatMap((folder) => storage.keysIn(folder))).toEqual([]);
  });

  test("does not die in the tab that has lost it", async () => {
    const storage = new FakeStorage();
    const stale = await doomedRun(visit(storage));
    const second = visit(storage);
    second.resume(stale.id);
    wait(stale);
    expect(listHall(second.records)).toEqual([]);
    expect(second.saved(stale.id).body.state.phase).toBe("playing");
  });

  test("shares the settings, each change on top of the other's", () => {
    const storage = new FakeStorage();
    const [first, second] = [visit(storage).saves, visit(storage).saves];
    first.settings.update({ theme: "contrast" });
    second.settings.update({ sound: false });
    first.refresh();
    expect(first.settings.get()).toMatchObject({ theme: "contrast", sound: false });
  });
});

test("a run goes on saving after the site's data is cleared under it", async () => {
  const { storage, id } = await savedTwice();
  const run = visit(storage).resume(id);
  storage.items.clear();
  wait(run);
  run.close();
  expect(visit(storage).saved(id).body.state.turn).toBe(3);
});
