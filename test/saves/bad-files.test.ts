import { readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { expect, test, vi } from "vitest";
import { Fault, pack, sealNow } from "../../src/saves";
import { exportEverything } from "../../src/saves/export";
import { MAX_RECORDS } from "../../src/saves/limits";
import { FORMAT } from "../../src/saves/migrations";
import { MAX_UNPACKED_BYTES, unpack } from "../../src/saves/packing";
import { fixturePath, fixtureRecords } from "./fixtures";
import { FakeStorage } from "./storage";
import { doomedRun, visit, wait } from "./visit";

const file = readFileSync(fixturePath("everything.json", 2), "utf8");
const entry = fixtureRecords("won", 2).find(({ kind }) => kind === "champion");

function plus(records: unknown[]) {
  const whole = JSON.parse(file);
  return JSON.stringify({ ...whole, records: [...whole.records, ...records] });
}

function record(kind, id: string, text: string) {
  return sealNow(kind, id, [Buffer.from(deflateSync(Buffer.from(text))).toString("base64")]);
}

function entryWith(change: object) {
  return sealNow("champion", "changed", [pack({ ...unpack(entry.parts), ...change })]);
}

/** Ten small records that each unpack to 3 MB. */
function swollen() {
  const { parts } = record("replay", "a", `{"rules":0,"lists":[${"[],".repeat(1_000_000)}0]}`);
  return plus(Array.from({ length: 10 }, (_, index) => sealNow("replay", `a${index}`, parts)));
}

test.each<[string, () => string, RegExp]>([
  ["empty", () => " \n", /is empty/],
  ["a picture", () => "\x89PNG\r\n", /not a file exported from/],
  ["other JSON", () => '{"records":[]}', /not a file exported from/],
  ["cut short", () => file.slice(0, -40), /cut short/],
  ["altered", () => file.replace(/"savedAt": \d/, '"savedAt": 9'), /altered/],
  ["nested too deeply", () => "[".repeat(1_000_000), /nested too deeply/],
  ["nested too deeply inside", () => plus([record("run", "a", "[".repeat(9999))]), /too deeply/],
  ["of too many values", () => `[${"0,".repeat(1_000_001)}0]`, /million values/],
  ["of too many records", () => plus(Array(MAX_RECORDS).fill(0)), /more than 20000 records/],
  ["small but swollen", swollen, /25 times its size/],
  ["holding a long name", () => plus([entryWith({ name: "a".repeat(201) })]), /name of more than/],
  ["holding a long text", () => plus([entryWith({ chronicle: ["a".repeat(4001)] })]), /text of/],
  ["holding a huge entry", () => plus([entryWith({ gear: Array(99_999).fill("a") })]), /256 KB/],
  ["wrong in its last record only", () => plus([record("run", "a", "{}")]), /wrong shape/],
  ["of a newer format", () => file.replace(/"format": \d+/, `"format": ${FORMAT + 1}`), /newer/],
  ["holding a newer record", () => plus([{ format: FORMAT + 1 }]), /newer/],
])("a file that is %s is refused with the cause, and changes nothing", async (_, make, cause) => {
  const storage = new FakeStorage();
  const result = await visit(storage).restore(make());
  expect(result).toBeInstanceOf(Fault);
  expect(String(result)).toMatch(cause);
  expect(storage.length).toBe(0);
});

test("a swollen file is refused before any of its bulk is parsed", async () => {
  const text = swollen();
  const parse = vi.spyOn(JSON, "parse");
  await visit(null).addGuests(text);
  expect(Math.max(...parse.mock.calls.map(([parsed]) => parsed.length))).toBeLessThan(200_000);
});

test("no record unpacks past 5 MB", () => {
  const { parts } = record("run", "a", `{"a":"${"a".repeat(MAX_UNPACKED_BYTES / 2)}"}`);
  expect(() => unpack([...parts, ...parts])).toThrow(/unpacks past 5 MB/);
});

test("the longest name and seed that a player can type are within the limits", async () => {
  const tab = visit(null);
  wait(await doomedRun(tab, { name: "🗡".repeat(40), seed: "🗡".repeat(1000) }));
  expect(await visit(null).restore(await tab.exported())).toMatchObject({ champions: 1 });
});

test("an entry past the limits, which release 2 let in, does not spoil an export", async () => {
  const tab = visit(null);
  await tab.restore(file);
  tab.records.put(entryWith({ name: "a".repeat(5000) }));
  const { text, unreadable } = await exportEverything(tab.records);
  expect(unreadable).toBe(1);
  expect(await visit(null).restore(text)).toMatchObject({ champions: 3 });
});
