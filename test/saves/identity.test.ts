/** A run is one run, however it travels between tabs, files and devices. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deleteChampion, deleteRun, listHall, listRuns, ownEntries, pack } from "../../src/saves";
import { seal } from "../../src/saves/envelope";
import { GAME } from "../../src/saves/export";
import { unpack } from "../../src/saves/packing";
import { fixturePath, fixtureRecords, fixtureSave } from "./fixtures";
import { FakeStorage } from "./storage";
import { doom, doomedRun, edited, type Visit, visit, wait } from "./visit";

const device = () => visit(new FakeStorage());
const turnsOn = (tab: Visit) =>
  listRuns(tab.records)
    .map(({ turn }) => turn)
    .sort();
const ownRuns = (tab: Visit) => ownEntries(listHall(tab.records));

async function send(from: Visit, to: Visit, id: string, consent?) {
  return to.restore(await from.exported(id), consent);
}

function play(tab: Visit, id: string, turns: number) {
  const run = tab.resume(id);
  wait(run, turns);
  run.close();
}

function die(tab: Visit, id: string) {
  tab.records.put(edited(tab.saved(id).envelope, doom));
  play(tab, id, 1);
}

/** Two devices that both have one run, at turn 1. */
async function shared() {
  const [phone, desk] = [device(), device()];
  const { id } = await phone.start();
  play(phone, id, 1);
  await send(phone, desk, id);
  return { phone, desk, id };
}

describe("a run that travels between two devices", () => {
  test("leaves no stale twin, and its recording follows it", async () => {
    const { phone, desk, id } = await shared();
    play(desk, id, 2);
    expect(await send(desk, phone, id)).toMatchObject({ runs: 1, updated: 1, diverged: 0 });
    play(phone, id, 2);
    expect(await send(desk, phone, id)).toMatchObject({ runs: 0, alreadyHere: 1 });
    await send(phone, desk, id);
    expect([turnsOn(phone), turnsOn(desk)]).toEqual([[5], [5]]);
    expect(desk.records.read("replay", id).body.commands).toHaveLength(5);
  });

  test("is kept twice if both have played on, and no more often than that", async () => {
    const { phone, desk, id } = await shared();
    play(phone, id, 1);
    play(desk, id, 2);
    expect(await send(desk, phone, id)).toMatchObject({ runs: 1, diverged: 1 });
    play(desk, id, 2);
    expect(await send(desk, phone, id)).toMatchObject({ updated: 1, diverged: 0 });
    expect(turnsOn(phone)).toEqual([2, 5]);

    for (const copy of listRuns(phone.records)) die(phone, copy.id);
    expect(listHall(phone.records)).toHaveLength(2);
    expect(ownRuns(phone)).toHaveLength(1);
  });

  test("ends on one when it has died on the other", async () => {
    const { phone, desk, id } = await shared();
    die(desk, id);
    expect(await send(desk, phone, id)).toMatchObject({ champions: 1, guests: 0 });
    expect(turnsOn(phone)).toEqual([]);
    expect(ownRuns(phone)).toHaveLength(1);
    expect(await send(desk, phone, id)).toMatchObject({ champions: 0, alreadyHere: 1 });
  });

  test("asks before a death elsewhere ends what has been played on here", async () => {
    const { phone, desk, id } = await shared();
    die(desk, id);
    play(phone, id, 3);
    expect(await send(desk, phone, id)).toMatchObject({ champions: 0, disputed: 1 });
    expect(turnsOn(phone)).toEqual([4]);
    expect(await send(desk, phone, id, { endDiverged: true })).toMatchObject({ champions: 1 });
    expect(turnsOn(phone)).toEqual([]);
  });
});

describe("a run from format 1", () => {
  test("counts its win once, though its file is imported again after more play", async () => {
    const tab = device();
    const file = readFileSync(fixturePath("postgame.json"), "utf8");
    await tab.restore(file);
    play(tab, fixtureSave("postgame").id, 1);
    expect(await tab.restore(file)).toMatchObject({ runs: 0, champions: 0, alreadyHere: 1 });
    expect(turnsOn(tab)).toHaveLength(1);
    expect(ownRuns(tab)).toMatchObject([{ summary: { won: true } }]);
  });

  test("is known to have diverged by its recording", async () => {
    const tab = device();
    const records = fixtureRecords("early");
    await tab.restore(JSON.stringify({ game: GAME, records }));
    const other = records.map((record) => {
      if (record.kind !== "replay") return record;
      const recording = unpack(record.parts);
      recording.commands[3] = { type: "retire" };
      return seal({ ...record, parts: [pack(recording)] });
    });
    const file = JSON.stringify({ game: GAME, records: other });
    expect(await tab.restore(file)).toMatchObject({ diverged: 1 });
  });
});

test("a backup leaves out what has since been deleted, until it is asked for", async () => {
  const tab = device();
  const dead = await doomedRun(tab);
  wait(dead);
  const { id } = await tab.start();
  const backup = await tab.exported();
  deleteRun(tab.records, id);
  deleteChampion(tab.saves, dead.id);

  expect(await tab.restore(backup)).toMatchObject({ runs: 0, champions: 0, deleted: 2 });
  expect(await tab.restore(backup, { restoreDeleted: true })).toMatchObject({ runs: 1 });
  expect(ownRuns(tab)).toHaveLength(1);
  play(tab, id, 1);
  expect(turnsOn(tab)).toEqual([1]);
});
