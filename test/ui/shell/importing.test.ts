import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { pack, sealNow } from "../../../src/saves";
import { exportRun, MAX_FILE_BYTES } from "../../../src/saves/export";
import { importControl, readFile } from "../../../src/ui/shell/saved-games/import-control";
import { FakeStorage } from "../../saves/storage";
import { botPlays, bulkyReplay, doomedRun, visit, wait } from "../../saves/visit";

/** The export of a dead hero, whose recording holds a command that the rules refuse. */
async function damagedExport() {
  const tab = visit(null);
  const whole = await tab.start();
  await botPlays(whole, (commands) => commands > 3);
  whole.close();
  const recording = tab.records.read("replay", whole.id).body;
  recording.commands.unshift({ type: "retire" });
  const doomed = await doomedRun(tab, { name: "Ada" });
  wait(doomed);
  doomed.close();
  const { id } = doomed;
  tab.records.put(sealNow("replay", id, [pack(recording)]));
  return exportRun(tab.records, id).text;
}

/** Hands a file to the import button, and gives the place where the outcome is told. */
async function importInto(tab, contents: string | Buffer) {
  const { control, outcome } = importControl(tab.saves, new AbortController().signal, () => {});
  const picker = control.querySelector("input");
  Object.defineProperty(picker, "files", { value: [new File([contents], "run.json")] });
  picker.dispatchEvent(new Event("change"));
  await vi.waitFor(() => expect(outcome.textContent).not.toBe(""), { timeout: 30_000 });
  return outcome;
}

const early = readFileSync("test/saves/fixtures/format-1/early.json", "utf8");

test("a damaged replay is reported when it is imported, before anyone watches it", async () => {
  const outcome = await importInto(visit(null), await damagedExport());
  await vi.waitFor(() => expect(outcome.textContent).toMatch(/Ada the .* refuse its command 1\./), {
    timeout: 30_000,
  });
});

test.each([
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${early}`)],
  ["UTF-16 LE", Buffer.from(`\ufeff${early}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${early}`, "utf16le").swap16()],
])("a file in %s imports", async (_, contents) => {
  const outcome = await importInto(visit(new FakeStorage()), contents);
  expect(outcome.textContent).toBe("Imported 1 saved game and 1 replay.");
});

test("a file of 10 MB is read, and a larger one is refused unread", async () => {
  const ofSize = (size: number) =>
    Object.defineProperty(new File(["x"], ""), "size", { value: size });
  expect(await readFile(ofSize(MAX_FILE_BYTES))).toBe("x");
  expect(String(await readFile(ofSize(MAX_FILE_BYTES + 1)))).toMatch(/larger than 10 MB/);
});

test("an import says what found no room, and asks before it pushes anything out", async () => {
  const storage = new FakeStorage();
  const tab = visit(storage);
  tab.records.put(bulkyReplay("mine", 0, 20_000));
  storage.quota = storage.used;
  const outcome = await importInto(tab, early);
  expect(outcome.textContent).toMatch(/^Not stored.*1 saved game and 1 replay.*push out up to 1 /);
  expect(tab.records.has("replay", "mine")).toBe(true);

  outcome.querySelector("button").click();
  expect(outcome.textContent).toBe("Imported 1 saved game and 1 replay. Dropped 1 older replay.");
  expect(storage.keysIn("run")).toHaveLength(1);
});
