import { deflateSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import {
  deleteChampion,
  deleteRun,
  Fault,
  findChampion,
  listHall,
  listRuns,
  REPLAY_ROOM,
} from "../../src/saves";
import { seal, sealNow } from "../../src/saves/envelope";
import { exportEverything, exportRun, GAME } from "../../src/saves/export";
import { importFile } from "../../src/saves/import";
import { FORMAT } from "../../src/saves/migrations";
import { MAX_UNPACKED_BYTES } from "../../src/saves/packing";
import { FakeStorage, storageKey } from "./storage";
import { bulkyReplay, doomedRun, visit, wait, winnerInHall } from "./visit";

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
  file = exportEverything(tab.records).text;
});

describe("an export of everything", () => {
  test.each<[string, (text: string) => string]>([
    ["as written", (text) => text],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["re-indented", (text) => JSON.stringify(JSON.parse(text), null, "\t")],
    ["indented with no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["wrapped at 76 columns", (text) => text.replace(/.{76}/g, "$&\r\n")],
    ["pasted into a message", (text) => `Hello,\n\n${text}\n-- \nSent from my phone`],
  ])("imports the same %s", (_, write) => {
    const storage = new FakeStorage();
    const tally = importFile(visit(storage).saves, write(file));
    expect(tally).toMatchObject({ runs: 1, champions: 1, profile: true });
    expect(tally.replays).toHaveLength(2);
    const [before, after] = [visit(source), visit(storage)];
    expect(after.saved(id).body).toEqual(before.saved(id).body);
    expect(after.saved(id).body.state.setup.name).toBe(NAME);
    expect(listHall(after.records)).toEqual(listHall(before.records));
    for (const kind of ["settings", "codex", "brews"] as const) {
      expect(after.saves[kind].get()).toEqual(before.saves[kind].get());
    }
  });

  test("of a full storage fits an empty one of the same size", () => {
    const storage = new FakeStorage();
    storage.quota = source.used;
    const tab = visit(storage);
    importFile(tab.saves, file);
    expect(tab.troubles).toEqual([]);
    expect(storage.keysIn("replay")).toHaveLength(2);
  });

  test("can be played from a storage with no room for it, and the player is told", () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    storage.quota = 0;
    importFile(tab.saves, file);
    expect(tab.resume(id).view.turn).toBe(3);
    expect(tab.troubles).toContainEqual({ type: "full" });
  });

  test("leaves out damaged records, says so, and still imports", () => {
    const storage = source.copy();
    storage.setItem(storageKey("champion", "broken"), "{");
    const { text, unreadable } = exportEverything(visit(storage).records);
    expect(unreadable).toBe(1);
    expect(importFile(visit(null).saves, text)).toMatchObject({ runs: 1, champions: 1 });
  });

  test("adds to the hints, codex and brews that are here", () => {
    const { saves } = visit(null);
    saves.settings.update({ hintsSeen: ["aim"] });
    saves.codex.update({ regions: ["forge"] });
    saves.brews.update({ potions: [{ name: "elixir", potionClass: "fire" }] });
    importFile(saves, file);
    expect(saves.settings.get()).toMatchObject({ theme: "contrast", hintsSeen: ["aim", "move"] });
    expect(saves.codex.get().regions).toEqual(["forge", "cellars"]);
    expect(saves.brews.get().potions).toEqual([{ name: "elixir", potionClass: "fire" }]);
  });
});

describe("an export of one run", () => {
  const exported = () => exportRun(visit(source).records, id).text;

  test("brings back a deleted run with its recording, and nothing else", () => {
    const tab = visit(source.copy());
    deleteRun(tab.records, id);
    const tally = importFile(tab.saves, exported());
    expect(tally).toMatchObject({ runs: 1, champions: 0, diverged: 0, profile: false });
    expect(tally.replays).toHaveLength(1);
  });

  test("brings back a winner's deleted save, and enters the win no second time", async () => {
    const tab = visit(new FakeStorage());
    const winner = await winnerInHall(tab);
    const won = exportRun(tab.records, winner.id).text;
    deleteRun(tab.records, winner.id);
    expect(importFile(tab.saves, won)).toMatchObject({ runs: 1, champions: 0, diverged: 0 });
    expect(listHall(tab.records)).toMatchObject([{ id: winner.id }]);
    expect(tab.saved(winner.id).recoveredFrom).toBeNull();
  });

  test("brings back a winner's damaged place in the hall", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    const winner = await winnerInHall(tab);
    const won = exportRun(tab.records, winner.id).text;
    storage.setItem(storageKey("champion", winner.id), "rubbish");
    expect(importFile(tab.saves, won)).toMatchObject({ champions: 1 });
    expect(findChampion(tab.records, winner.id)).toEqual(winner.champion);
    expect([...storage.items.values()]).toContain("rubbish");
  });

  test("goes beside a save from a newer version", () => {
    const storage = source.copy();
    const newer = JSON.stringify({ format: FORMAT + 1 });
    storage.setItem(storageKey("run", id), newer);
    expect(importFile(visit(storage).saves, exported())).toMatchObject({ runs: 1, diverged: 1 });
    expect(storage.getItem(storageKey("run", id))).toBe(newer);
  });

  test("changes nothing where the run is already", () => {
    const storage = source.copy();
    expect(importFile(visit(storage).saves, exported())).toMatchObject({ runs: 0, alreadyHere: 1 });
    expect(storage.items).toEqual(source.items);
  });

  test.each(["is in", "has been deleted from"])(
    "does not raise one who %s the hall",
    async (is) => {
      const tab = visit(new FakeStorage());
      const run = await doomedRun(tab);
      const alive = exportRun(tab.records, run.id).text;
      wait(run);
      if (is.includes("deleted")) deleteChampion(tab.records, run.id);
      expect(importFile(tab.saves, alive)).toMatchObject({ runs: 0, ended: 1 });
      expect(listRuns(tab.records)).toEqual([]);
    },
  );
});

describe("an import that lacks room", () => {
  /** A backup from another browser, of finished runs with replays of these sizes. */
  function withReplays(sizes: Record<string, number>) {
    const champion = JSON.parse(file).records.find(({ kind }) => kind === "champion");
    const records = Object.entries(sizes).flatMap(([name, size], index) => [
      seal({ ...champion, id: name }),
      bulkyReplay(name, 100 + index, size),
    ]);
    return JSON.stringify({ game: GAME, records });
  }

  test("says what it could not store, and that is what a reload loses", async () => {
    const elsewhere = visit(new FakeStorage());
    for (let i = 0; i < 10; i++) (await elsewhere.start()).close();
    const storage = new FakeStorage();
    storage.quota = 15_000;
    const result = importFile(visit(storage).saves, exportEverything(elsewhere.records).text);
    const unstored = result.unstored.filter(({ kind }) => kind === "run").length;
    expect(unstored).toBeGreaterThan(0);
    expect(listRuns(visit(storage).records)).toHaveLength(result.runs - unstored);
  });

  test.each([
    ["the replays' share", Infinity, REPLAY_ROOM * 0.3],
    ["the browser's quota", 100_000, 30_000],
  ])("in %s drops none of the player's replays until they agree", (_, quota, size) => {
    const storage = new FakeStorage();
    storage.quota = quota;
    const { saves, records } = visit(storage);
    const own = ["first", "second", "third"];
    for (const [savedAt, name] of own.entries()) records.put(bulkyReplay(name, savedAt, size));
    const storedReplays = () => visit(storage).records.idsByAge("replay");

    const result = importFile(saves, withReplays({ theirs: size * 1.5 }));
    expect(result).toMatchObject({
      unstored: [{ kind: "replay", id: "theirs" }],
      inTheWay: ["first", "second"],
    });
    records.retryHeld();
    expect(storedReplays()).toEqual(own);
    records.retryHeld(result.inTheWay);
    expect(storedReplays()).toEqual(["third", "theirs"]);
  });
});

describe("a bad file", () => {
  function plus(record: unknown) {
    const whole = JSON.parse(file);
    return JSON.stringify({ ...whole, records: [...whole.records, record] });
  }
  function holding(...texts: string[]) {
    const parts = texts.map((text) =>
      Buffer.from(deflateSync(Buffer.from(text))).toString("base64"),
    );
    return plus(sealNow("run", "extra", parts));
  }
  const half = () => `{"a":"${"a".repeat(MAX_UNPACKED_BYTES / 2)}"}`;

  test.each<[string, () => string, RegExp]>([
    ["empty", () => " \n", /is empty/],
    ["a picture", () => "\x89PNG\r\n", /not a file exported from/],
    ["other JSON", () => '{"records":[]}', /not a file exported from/],
    ["cut short", () => file.slice(0, -40), /cut short/],
    ["altered", () => file.replace(/"savedAt": \d/, '"savedAt": 9'), /altered/],
    ["nested too deeply", () => "[".repeat(1_000_000), /nested too deeply/],
    ["nested too deeply inside a record", () => holding("[".repeat(9999)), /nested too deeply/],
    ["unpacking past 5 MB", () => holding(half(), half()), /unpacks past 5 MB/],
    ["holding a huge replay", () => plus(bulkyReplay("huge", 0, REPLAY_ROOM * 1.1)), /1\.5 MB/],
    ["wrong in its last record only", () => holding("{}"), /wrong shape/],
    ["of a newer format", () => file.replace(/"format": \d+/, `"format": ${FORMAT + 1}`), /newer/],
    ["holding a newer record", () => plus({ format: FORMAT + 1 }), /newer/],
  ])("that is %s is refused with the cause, and changes nothing", (_, make, cause) => {
    const storage = new FakeStorage();
    const { saves } = visit(storage);
    const result = importFile(saves, make());
    expect(result).toBeInstanceOf(Fault);
    expect(String(result)).toMatch(cause);
    expect(saves.records.store.keysAfter("")).toEqual([]);
  });
});
