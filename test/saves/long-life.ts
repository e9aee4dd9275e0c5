import { expect } from "vitest";
import { listHall, listRuns } from "../../src/saves";
import { seal } from "../../src/saves/envelope";
import { newDatabase, openTab } from "./database";
import { fixtureRecords } from "./fixtures";
import { FakeStorage } from "./storage";
import { doomedRun, visit, wait } from "./visit";

/** Every third run is a win that is never retired. Then the whole life moves to another browser. */
export async function liveLong(runs: number, quota: number) {
  const early = visit(null);
  wait(await doomedRun(early));
  const lost = JSON.parse(await early.exported()).records.filter(({ id }) => id !== "player");
  const won = fixtureRecords("won", 2);
  const small = () => Object.assign(new FakeStorage(), { quota });

  newDatabase();
  const storage = small();
  const tab = await openTab(storage);
  const written = [];
  for (let index = 0; index < runs; index++) {
    const id = String(index).padStart(12, "0");
    for (const record of index % 3 === 0 ? won : lost) {
      written.push(seal({ ...record, id, savedAt: index }));
      tab.records.put(written.at(-1));
    }
    await tab.saves.tidy();
  }

  const later = await openTab(storage);
  const file = await later.exported();
  const byKey = (records) => new Map(records.map((each) => [each.kind + each.id, each]));
  expect(byKey(JSON.parse(file).records)).toEqual(byKey(written));
  const run = await later.start();
  expect(visit(storage).saved(run.id).body.state.turn).toBe(0);

  newDatabase();
  const newStorage = small();
  const next = await openTab(newStorage);
  await next.restore(file);
  const { records } = await openTab(newStorage);
  const counts = [listHall(records), listRuns(records), records.ids("replay")].map(
    (all) => all.length,
  );
  expect(counts).toEqual([runs, runs / 3, runs]);
  expect([...tab.troubles, ...later.troubles]).toEqual([]);
}
