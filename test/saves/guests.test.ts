/** Whose a file's runs become, and what else it may touch. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deleteChampion, featsOf, listHall, listRuns, ownEntries } from "../../src/saves";
import { fixturePath, fixtureSave } from "./fixtures";
import { FakeStorage } from "./storage";
import { doomedRun, type Visit, visit, wait } from "./visit";

const device = () => visit(new FakeStorage());
const ownRuns = (tab: Visit) => ownEntries(listHall(tab.records));
const fixture = (name: string) => readFileSync(fixturePath(`${name}.json`, 2), "utf8");

describe("an import in the hall", () => {
  test.each([
    ["a whole backup", "everything", { guests: 3, unfinished: 1 }],
    ["a win that was never retired", "won", { guests: 1 }],
    ["an unfinished run", "early", { guests: 0, unfinished: 1 }],
  ])("of %s adds guests and their replays, and nothing else", async (_, name, expected) => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    tab.saves.settings.update({ bindings: { wait: ["KeyZ"] } });
    await tab.start();
    const before = storage.copy();
    expect(await tab.addGuests(fixture(name))).toMatchObject(expected);

    for (const kind of ["champion", "replay"]) {
      const added = storage.keysIn(kind).filter((key) => !before.items.has(key));
      expect(added).toHaveLength(expected.guests);
      for (const key of added) storage.removeItem(key);
    }
    expect(storage.items).toEqual(before.items);
  });

  test("gives no rank, unlock or ending, not even when the guest is deleted", async () => {
    const tab = device();
    await tab.addGuests(fixture("won"));
    expect(ownRuns(tab)).toEqual([]);
    deleteChampion(tab.saves, fixtureSave("won", 2).id);
    expect(featsOf(tab.saves)).toEqual({ victories: [], endings: [] });
  });

  test("does not end the player's own save with its death from elsewhere", async () => {
    const [mine, other] = [device(), device()];
    const run = await doomedRun(other);
    await mine.restore(await other.exported(run.id));
    wait(run);
    expect(await mine.addGuests(await other.exported(run.id))).toMatchObject({ own: 1 });
    expect([listRuns(mine.records).length, listHall(mine.records).length]).toEqual([1, 0]);
  });

  test("brings a guest up to date, and enters none twice", async () => {
    const [friend, mine] = [device(), device()];
    await friend.restore(fixture("won"));
    await mine.addGuests(fixture("won"));
    expect(await mine.addGuests(fixture("won"))).toMatchObject({ guests: 0, alreadyHere: 1 });
    friend.resume(fixtureSave("won", 2).id).send({ type: "retire" });
    expect(await mine.addGuests(await friend.exported())).toMatchObject({ updated: 1 });
    expect(listHall(mine.records)).toMatchObject([{ summary: { guest: true } }]);
  });
});

describe("under Saved games", () => {
  test("a friend's finished run is a guest, stays one in a backup, and is theirs when sent back", async () => {
    const [friend, mine, next] = [device(), device(), device()];
    const run = await doomedRun(friend);
    wait(run);
    expect(await mine.restore(await friend.exported(run.id))).toMatchObject({ guests: 1 });
    wait(await doomedRun(mine));
    await next.restore(await mine.exported());
    for (const tab of [mine, next]) {
      expect([listHall(tab.records).length, ownRuns(tab).length]).toEqual([2, 1]);
    }
    await friend.restore(await mine.exported(run.id));
    expect(ownRuns(friend)).toHaveLength(1);
  });

  test("a backup that was first imported in the hall becomes the player's own", async () => {
    const tab = device();
    await tab.addGuests(fixture("everything"));
    expect(await tab.restore(fixture("everything"))).toMatchObject({ adopted: 3 });
    expect([listHall(tab.records).length, ownRuns(tab).length]).toEqual([3, 3]);
  });
});
