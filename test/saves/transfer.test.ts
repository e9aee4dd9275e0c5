import { beforeAll, describe, expect, test } from "vitest";
import { deleteChampion, deleteRun, findChampion, listHall, listRuns } from "../../src/saves";
import { exportEverything } from "../../src/saves/export";
import { FORMAT } from "../../src/saves/migrations";
import { FakeStorage, storageKey } from "./storage";
import { doomedRun, visit, wait, winnerInHall } from "./visit";

const NAME = "آدا <b>女侠</b> 🗡";
const source = new FakeStorage();
let id = "";
let file = "";

beforeAll(async () => {
  const tab = visit(source);
  wait(await doomedRun(tab, { heroClass: "wizard" }));
  const run = await tab.start({ name: NAME, seed: "两 个\t词" });
  wait(run, 3);
  run.close();
  id = run.id;
  tab.saves.settings.update({ theme: "contrast", hintsSeen: ["move"] });
  tab.saves.brews.update({ potions: [{ name: "elixir", potionClass: "life" }] });
  file = await tab.exported();
});

describe("an export of everything", () => {
  test.each<[string, (text: string) => string]>([
    ["as written", (text) => text],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["re-indented", (text) => JSON.stringify(JSON.parse(text), null, "\t")],
    ["indented with no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["wrapped at 76 columns", (text) => text.replace(/.{76}/g, "$&\r\n")],
    ["pasted into a message", (text) => `Hello,\n\n${text}\n-- \nSent from my phone`],
  ])("imports the same %s", async (_, write) => {
    const storage = new FakeStorage();
    const tally = await visit(storage).restore(write(file));
    expect(tally).toMatchObject({ runs: 1, champions: 1, discoveries: true });
    expect(tally.replays).toHaveLength(2);
    const [before, after] = [visit(source), visit(storage)];
    expect(after.saved(id).body).toEqual(before.saved(id).body);
    expect(after.saved(id).body.state.setup.name).toBe(NAME);
    expect(listHall(after.records)).toEqual(listHall(before.records));
    for (const kind of ["codex", "brews"] as const) {
      expect(after.saves[kind].get()).toEqual(before.saves[kind].get());
    }
  });

  test("of a full storage fits an empty one of the same size", async () => {
    const storage = new FakeStorage();
    storage.quota = source.used;
    const tab = visit(storage);
    await tab.restore(file);
    expect(tab.troubles).toEqual([]);
    expect(storage.keysIn("replay")).toHaveLength(2);
  });

  test("can be played from a storage with no room for it, and the player is told", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    storage.quota = 0;
    await tab.restore(file);
    expect(tab.resume(id).view.turn).toBe(3);
    expect(tab.troubles).toContainEqual({ type: "full" });
  });

  test("leaves out damaged records, says so, and still imports", async () => {
    const storage = source.copy();
    storage.setItem(storageKey("champion", "broken"), "{");
    const { text, unreadable } = await exportEverything(visit(storage).records);
    expect(unreadable).toBe(1);
    expect(await visit(null).restore(text)).toMatchObject({ runs: 1, champions: 1 });
  });

  test("adds to the hints, codex and brews that are here", async () => {
    const tab = visit(null);
    const { saves } = tab;
    saves.settings.update({ hintsSeen: ["aim"] });
    saves.codex.update({ regions: ["forge"] });
    saves.brews.update({ potions: [{ name: "elixir", potionClass: "fire" }] });
    await tab.restore(file);
    expect(saves.settings.get()).toMatchObject({ hintsSeen: ["aim", "move"] });
    expect(saves.codex.get().regions).toEqual(["forge", "cellars"]);
    expect(saves.brews.get().potions).toEqual([{ name: "elixir", potionClass: "fire" }]);
  });
});

describe("an export of one run", () => {
  const exported = () => visit(source).exported(id);

  test("brings back a deleted run with its recording, and nothing else", async () => {
    const tab = visit(source.copy());
    deleteRun(tab.records, id);
    const tally = await tab.restore(await exported());
    expect(tally).toMatchObject({ runs: 1, champions: 0, diverged: 0, discoveries: false });
    expect(tally.replays).toHaveLength(1);
  });

  test("brings back a winner's deleted save, and enters the win no second time", async () => {
    const tab = visit(new FakeStorage());
    const winner = await winnerInHall(tab);
    const won = await tab.exported(winner.id);
    deleteRun(tab.records, winner.id);
    expect(await tab.restore(won)).toMatchObject({ runs: 1, champions: 0, diverged: 0 });
    expect(listHall(tab.records)).toMatchObject([{ id: winner.id }]);
    expect(tab.saved(winner.id).recoveredFrom).toBeNull();
  });

  test("brings back a winner's damaged place in the hall", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    const winner = await winnerInHall(tab);
    const won = await tab.exported(winner.id);
    storage.setItem(storageKey("champion", winner.id), "rubbish");
    expect(await tab.restore(won)).toMatchObject({ champions: 1 });
    expect(findChampion(tab.records, winner.id)).toEqual(winner.champion);
    expect([...storage.items.values()]).toContain("rubbish");
  });

  test("goes beside a save from a newer version", async () => {
    const storage = source.copy();
    const newer = JSON.stringify({ format: FORMAT + 1 });
    storage.setItem(storageKey("run", id), newer);
    expect(await visit(storage).restore(await exported())).toMatchObject({ runs: 1, diverged: 1 });
    expect(storage.getItem(storageKey("run", id))).toBe(newer);
  });

  test("changes nothing where the run is already", async () => {
    const storage = source.copy();
    expect(await visit(storage).restore(await exported())).toMatchObject({
      runs: 0,
      alreadyHere: 1,
    });
    expect(storage.items).toEqual(source.items);
  });

  test.each(["is in", "has been deleted from"])(
    "does not raise one who %s the hall",
    async (is) => {
      const tab = visit(new FakeStorage());
      const run = await doomedRun(tab);
      const alive = await tab.exported(run.id);
      wait(run);
      if (is.includes("deleted")) deleteChampion(tab.saves, run.id);
      expect(await tab.restore(alive)).toMatchObject({ runs: 0, ended: 1 });
      expect(listRuns(tab.records)).toEqual([]);
    },
  );
});
