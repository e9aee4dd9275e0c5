import { deflateSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { deleteRun, Fault, listChampions, REPLAY_ROOM, savedRuns } from "../../src/saves";
import { seal, sealNow } from "../../src/saves/envelope";
import { exportEverything, exportRun, GAME } from "../../src/saves/export";
import { MAX_FILE_BYTES } from "../../src/saves/file";
import { importFile } from "../../src/saves/import";
import { FORMAT } from "../../src/saves/migrations";
import { MAX_UNPACKED_BYTES } from "../../src/saves/packing";
import { FakeStorage, storageKey } from "./storage";
import { bulkyReplay, bytesOf, doomedRun, enshrinedWinner, visit, wait } from "./visit";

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

function utf16(text: string, order: "le" | "be") {
  const bytes = Buffer.from(text, "utf16le");
  return order === "le" ? bytes : bytes.swap16();
}

describe("an export of everything", () => {
  test.each<[string, (text: string) => Uint8Array]>([
    ["as written", bytesOf],
    ["with a byte-order mark", (text) => bytesOf(`\ufeff${text}`)],
    ["with CRLF", (text) => bytesOf(text.replaceAll("\n", "\r\n"))],
    ["re-indented", (text) => bytesOf(JSON.stringify(JSON.parse(text), null, "\t"))],
    ["indented with no-break spaces", (text) => bytesOf(text.replaceAll(" ", "\u00a0"))],
    ["wrapped at 76 columns", (text) => bytesOf(text.replace(/.{76}/g, "$&\r\n"))],
    ["pasted into a message", (text) => bytesOf(`Hello,\n\n${text}\n-- \nSent from my phone`)],
    ["in UTF-16 LE", (text) => utf16(`\ufeff${text}`, "le")],
    ["in UTF-16 BE", (text) => utf16(`\ufeff${text}`, "be")],
    ["in UTF-16 LE with no mark", (text) => utf16(text, "le")],
    ["in UTF-16 BE with no mark", (text) => utf16(text, "be")],
  ])("imports the same %s", (_, write) => {
    const storage = new FakeStorage();
    const tally = importFile(visit(storage).saves, write(file));
    expect(tally).toMatchObject({ runs: 1, champions: 1, profile: true });
    expect(tally.replays).toHaveLength(2);
    const [before, after] = [visit(source), visit(storage)];
    expect(after.saved(id).body).toEqual(before.saved(id).body);
    expect(after.saved(id).body.state.setup.name).toBe(NAME);
    expect(listChampions(after.records)).toEqual(listChampions(before.records));
    for (const kind of ["settings", "codex", "brews"] as const) {
      expect(after.saves[kind].get()).toEqual(before.saves[kind].get());
    }
  });

  test("of a full storage fits an empty one of the same size", () => {
    const storage = new FakeStorage();
    storage.quota = source.used;
    const tab = visit(storage);
    importFile(tab.saves, bytesOf(file));
    expect(tab.troubles).toEqual([]);
    expect(storage.keysIn("replay")).toHaveLength(2);
  });

  test("can be played from a storage with no room for it, and the player is told", () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    storage.quota = 0;
    importFile(tab.saves, bytesOf(file));
    expect(tab.resume(id).view.turn).toBe(3);
    expect(tab.troubles).toContainEqual({ type: "full" });
  });

  test("leaves out damaged records, says so, and still imports", () => {
    const storage = source.copy();
    storage.setItem(storageKey("champion", "broken"), "{");
    const { text, unreadable } = exportEverything(visit(storage).records);
    expect(unreadable).toBe(1);
    expect(importFile(visit(null).saves, bytesOf(text))).toMatchObject({ runs: 1, champions: 1 });
  });

  test("adds to the hints, codex and brews that are here", () => {
    const { saves } = visit(null);
    saves.settings.update({ hintsSeen: ["aim"] });
    saves.codex.update({ regions: ["forge"] });
    saves.brews.update({ potions: [{ name: "elixir", potionClass: "fire" }] });
    importFile(saves, bytesOf(file));
    expect(saves.settings.get()).toMatchObject({ theme: "contrast", hintsSeen: ["aim", "move"] });
    expect(saves.codex.get().regions).toEqual(["forge", "cellars"]);
    expect(saves.brews.get().potions).toEqual([{ name: "elixir", potionClass: "fire" }]);
  });
});

describe("an export of one run", () => {
  const exported = () => bytesOf(exportRun(visit(source).records, id).text);

  test("brings back a deleted run with its recording, and nothing else", () => {
    const tab = visit(source.copy());
    deleteRun(tab.records, id);
    const tally = importFile(tab.saves, exported());
    expect(tally).toMatchObject({ runs: 1, champions: 0, copies: 0, profile: false });
    expect(tally.replays).toHaveLength(1);
  });

  test("brings back a winner's deleted save, and enters the win no second time", async () => {
    const tab = visit(new FakeStorage());
    const winner = await enshrinedWinner(tab);
    const won = bytesOf(exportRun(tab.records, winner.id).text);
    deleteRun(tab.records, winner.id);
    expect(importFile(tab.saves, won)).toMatchObject({ runs: 1, champions: 0, copies: 0 });
    expect(listChampions(tab.records)).toEqual([winner]);
    expect(tab.saved(winner.id).recoveredFrom).toBeNull();
  });

  test("brings back a winner's damaged place in the hall", async () => {
    const storage = new FakeStorage();
    const tab = visit(storage);
    const winner = await enshrinedWinner(tab);
    const won = bytesOf(exportRun(tab.records, winner.id).text);
    storage.setItem(storageKey("champion", winner.id), "rubbish");
    expect(importFile(tab.saves, won)).toMatchObject({ champions: 1 });
    expect(listChampions(tab.records)).toMatchObject([{ champion: winner.champion }]);
    expect([...storage.items.values()]).toContain("rubbish");
  });

  test("goes beside a save from a newer version", () => {
    const storage = source.copy();
    const newer = JSON.stringify({ format: FORMAT + 1 });
    storage.setItem(storageKey("run", id), newer);
    expect(importFile(visit(storage).saves, exported())).toMatchObject({ runs: 1, copies: 1 });
    expect(storage.getItem(storageKey("run", id))).toBe(newer);
  });

  test("of a death elsewhere does not end the save that is here", async () => {
    const storage = new FakeStorage();
    const elsewhere = visit(storage);
    const run = await doomedRun(elsewhere);
    const here = visit(storage.copy());
    wait(run);
    const dead = bytesOf(exportRun(elsewhere.records, run.id).text);
    expect(importFile(here.saves, dead)).toMatchObject({ champions: 1, copies: 1 });
    expect(here.saved(run.id).body.state.phase).toBe("playing");
  });

  test("changes nothing where the run is already", () => {
    const storage = source.copy();
    expect(importFile(visit(storage).saves, exported())).toMatchObject({ runs: 0, alreadyHere: 1 });
    expect(storage.items).toEqual(source.items);
  });

  test("goes beside a version that has been played on, and only once", () => {
    const tab = visit(source.copy());
    const run = tab.resume(id);
    wait(run);
    run.close();
    expect(importFile(tab.saves, exported())).toMatchObject({ runs: 1, copies: 1 });
    expect(importFile(tab.saves, exported())).toMatchObject({ runs: 0, alreadyHere: 1 });
    expect([...savedRuns(tab.records)].map(({ body }) => body.state.turn).sort()).toEqual([3, 4]);
  });

  test("does not raise the dead", async () => {
    const tab = visit(new FakeStorage());
    const run = await doomedRun(tab);
    const alive = bytesOf(exportRun(tab.records, run.id).text);
    wait(run);
    expect(importFile(tab.saves, alive)).toMatchObject({ runs: 0, ended: 1 });
    expect([...savedRuns(tab.records)]).toEqual([]);
  });
});

test("old replays in a file do not push out newer ones that are here", () => {
  const tab = visit(new FakeStorage());
  tab.records.put(bulkyReplay("here", 9, REPLAY_ROOM * 0.4));
  const champion = JSON.parse(file).records.find(({ kind }) => kind === "champion");
  const records = ["older", "old"].flatMap((name, savedAt) => [
    seal({ ...champion, id: name }),
    bulkyReplay(name, savedAt, REPLAY_ROOM * 0.4),
  ]);
  const tally = importFile(tab.saves, bytesOf(JSON.stringify({ game: GAME, records })));
  expect([tally.champions, tally.replays.length]).toEqual([2, 1]);
  expect(tab.records.idsByAge("replay")).toEqual(["old", "here"]);
});

describe("a bad file", () => {
  function plus(record: unknown) {
    const whole = JSON.parse(file);
    return JSON.stringify({ ...whole, records: [...whole.records, record] });
  }
  function holding(...texts: string[]) {
    const parts = texts.map((text) => Buffer.from(deflateSync(bytesOf(text))).toString("base64"));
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
    ["over 10 MB", () => file.padEnd(MAX_FILE_BYTES + 1), /larger than 10 MB/],
    ["unpacking past 5 MB", () => holding(half(), half()), /unpacks past 5 MB/],
    ["holding a huge replay", () => plus(bulkyReplay("huge", 0, REPLAY_ROOM * 1.1)), /1\.5 MB/],
    ["wrong in its last record only", () => holding("{}"), /wrong shape/],
    ["of a newer format", () => file.replace(/"format": \d+/, `"format": ${FORMAT + 1}`), /newer/],
    ["holding a newer record", () => plus({ format: FORMAT + 1 }), /newer/],
  ])("that is %s is refused with the cause, and changes nothing", (_, make, cause) => {
    const storage = new FakeStorage();
    const { saves } = visit(storage);
    const result = importFile(saves, bytesOf(make()));
    expect(result).toBeInstanceOf(Fault);
    expect(String(result)).toMatch(cause);
    expect(saves.records.shelf.keys()).toEqual([]);
  });

  test("is not one of exactly 10 MB", () => {
    const result = importFile(visit(null).saves, bytesOf(file.padEnd(MAX_FILE_BYTES)));
    expect(result).toMatchObject({ runs: 1 });
  });
});
