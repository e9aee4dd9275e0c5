import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { pack, sealNow } from "../../../src/saves";
import { MAX_FILE_BYTES } from "../../../src/saves/limits";
import { importControl, readFile } from "../../../src/ui/shell/saved-games/import-control";
import { FakeStorage } from "../../saves/storage";
import { botPlays, doomedRun, visit, wait } from "../../saves/visit";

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
  return await tab.exported(id);
}

/** Hands a file to the import button, and gives the place where the outcome is told. */
async function importInto(tab, contents: string | Buffer, purpose = "restore") {
  const { signal } = new AbortController();
  const { control, outcome } = importControl(tab.saves, purpose, signal, () => {});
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

test("a file of 150 MB is read, and a larger one is refused unread", async () => {
  const ofSize = (size: number) =>
    Object.defineProperty(new File(["x"], ""), "size", { value: size });
  expect(await readFile(ofSize(MAX_FILE_BYTES))).toBe("x");
  expect(String(await readFile(ofSize(MAX_FILE_BYTES + 1)))).toMatch(/larger than 150 MB/);
});

test("an import says when it found no room", async () => {
  const storage = new FakeStorage();
  const tab = visit(storage);
  storage.quota = 0;
  const outcome = await importInto(tab, early);
  expect(outcome.textContent).toMatch(/Not all of it could be stored.*while this tab is open/);
});

/** A backup with a run of the player's, a guest, and the high-contrast theme. */
async function backup() {
  const [friend, tab] = [visit(null), visit(null)];
  for (const each of [friend, tab]) wait(await doomedRun(each));
  await tab.addGuests(await friend.exported());
  tab.saves.settings.update({ theme: "contrast" });
  return tab.exported();
}

test("a backup says how many of its runs are guests, and asks before it replaces settings", async () => {
  const tab = visit(new FakeStorage());
  tab.saves.settings.update({ textSize: "huge" });
  const file = await backup();
  const outcome = await importInto(tab, file);
  expect(outcome.textContent).toMatch(/^Imported 1 run for the hall of champions, 1 guest,/);
  expect(tab.saves.settings.get()).toMatchObject({ theme: "dark", textSize: "huge" });

  const answer = outcome.querySelector("button");
  expect(answer.textContent).toBe("Replace my settings");
  answer.click();
  expect(tab.saves.settings.get()).toMatchObject({ theme: "contrast", textSize: "normal" });
  expect((await importInto(tab, file)).querySelector("button")).toBeNull();
});

test("the hall offers nothing but guests", async () => {
  const outcome = await importInto(visit(new FakeStorage()), await backup(), "watch");
  expect(outcome.textContent).toMatch(/^Imported 2 guests and 2 replays\./);
  expect(outcome.querySelector("button")).toBeNull();
});
