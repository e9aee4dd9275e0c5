/** Seeded properties: no mangled save, replay or file crashes the game or replaces good data. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { deleteRun, Fault, findRun, listHall, listRuns } from "../../src/saves";
import { type Envelope, seal } from "../../src/saves/envelope";
import { pack, unpack } from "../../src/saves/packing";
import { listUnreadable } from "../../src/saves/unreadable";
import { storedRecording, verify } from "../../src/ui/shell/replay/verify";
import { fixtureSave } from "./fixtures";
import { FakeStorage, storageKey } from "./storage";
import { botPlays, doomedRun, visit, wait } from "./visit";

/** Cuts, removes, inserts or overwrites somewhere in a text. */
const textManglers = fc
  .tuple(
    fc.noBias(fc.nat(999_999)),
    fc.constantFrom(0, 1, 1, 7, Infinity),
    fc.string({ maxLength: 4, unit: "binary" }),
  )
  .map(([where, removed, inserted]) => (text: string) => {
    const at = Math.floor((where / 1_000_000) * text.length);
    return text.slice(0, at) + inserted + text.slice(at + removed);
  });

const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  1,
  2,
  47,
  9999,
  2 ** 53,
  0.5,
  "",
  "__proto__",
  true,
  [],
  {},
];

/** Follows a path of choices down into a value, and replaces what it finds there. */
function replaceWithin(value, [choice, ...rest]: number[], odd: unknown) {
  const keys = value !== null && typeof value === "object" ? Object.keys(value) : [];
  if (choice === undefined || keys.length === 0) return odd;
  // The state is most of a save, but only one of its keys.
  const key = keys.includes("state") && choice % 4 > 0 ? "state" : keys[choice % keys.length];
  value[key] = replaceWithin(value[key], rest, odd);
  return value;
}

/** Changes one value inside a record and seals it again, so that the checksum cannot catch it. */
const bodyManglers = fc
  .tuple(
    fc.array(fc.noBias(fc.nat(9999)), { minLength: 2, maxLength: 9, size: "max" }),
    fc.constantFrom(...ODD_VALUES),
  )
  .map(([path, odd]) => (envelope: Envelope) => {
    const body = replaceWithin(unpack(envelope.parts), path, odd);
    return seal({ ...envelope, parts: [pack(body)] });
  });

async function stocked() {
  const storage = new FakeStorage();
  const tab = visit(storage);
  wait(await doomedRun(tab));
  const run = await tab.start();
  await botPlays(run, (commands) => commands === 12);
  run.close();
  tab.saves.settings.update({ sound: false });
  return { storage, id: run.id, hash: tab.savedHash(run.id) };
}

export function testMangling(numRuns: number) {
  const options = { seed: 6, numRuns };

  test("mangled storage opens, lists and exports, and the bad text is kept", async () => {
    const { storage: good, id } = await stocked();
    const keys = fc.constantFrom(
      ...[...good.items.keys()].filter((key) => !key.includes("replay")),
    );
    const property = fc.asyncProperty(keys, textManglers, async (key, mangle) => {
      const storage = good.copy();
      const bad = mangle(good.getItem(key));
      storage.setItem(key, bad);
      const tab = visit(storage);
      const wasUnreadable = listUnreadable(tab.records).length > 0;
      listHall(tab.records);
      tab.saves.settings.update({ zoom: 2 });
      for (const listed of listRuns(tab.records)) {
        const run = tab.resume(listed.id);
        wait(run);
        run.close();
      }
      expect(await visit(null).restore(await tab.exported())).toMatchObject({
        runs: 1,
      });
      deleteRun(tab.records, id);
      if (wasUnreadable) expect([...storage.items.values()]).toContain(bad);
    });
    await fc.assert(property, options);
  });

  test("a mangled file is refused whole or imports, and replaces nothing", async () => {
    const { storage: good, id, hash } = await stocked();
    const file = await visit(good).exported();
    const property = fc.asyncProperty(textManglers, async (mangle) => {
      const storage = good.copy();
      const tab = visit(storage);
      const result = await tab.restore(mangle(file));
      if (result instanceof Fault) expect(storage.items).toEqual(good.items);
      else expect(result).toMatchObject({ runs: 0, champions: 0 });
      expect(tab.savedHash(id)).toBe(hash);
    });
    await fc.assert(property, options);
  });

  test("a save that is wrong under a sound checksum is refused, or else plays", async () => {
    const envelope = fixtureSave("deep");
    const { id } = envelope;
    const good = new FakeStorage([[storageKey("backup", id), JSON.stringify(envelope)]]);
    const property = fc.property(bodyManglers, (mangle) => {
      const storage = good.copy();
      storage.setItem(storageKey("run", id), JSON.stringify(mangle(envelope)));
      const tab = visit(storage);
      const found = findRun(tab.records, id);
      if (found instanceof Fault) return void expect(found.kind).toBe("newer");
      const run = tab.resume(id);
      for (const direction of ["north", "east", "south", "west"] as const) {
        run.send({ type: "move", direction });
      }
      wait(run, 2);
      run.close();
      expect(tab.halts).toEqual([]);
    });
    fc.assert(property, options);
  });

  test("a mangled replay is refused in words, or else plays to its end", async () => {
    const { storage: good, id } = await stocked();
    const key = storageKey("replay", id);
    const resealed = bodyManglers.map(
      (mangle) => (text) => JSON.stringify(mangle(JSON.parse(text))),
    );
    const property = fc.asyncProperty(fc.oneof(textManglers, resealed), async (mangle) => {
      const storage = good.copy();
      storage.setItem(key, mangle(good.getItem(key)));
      const tab = visit(storage);
      const outcome = await verify(
        await storedRecording(tab.records, id),
        new AbortController().signal,
      );
      if (typeof outcome === "string") expect(outcome).toMatch(/^This replay cannot be shown/);
      else expect(outcome.position).toBe(outcome.length);
      const run = tab.resume(id);
      expect(run.send({ type: "wait" }).ok).toBe(true);
      run.close();
    });
    await fc.assert(property, options);
  });
}
