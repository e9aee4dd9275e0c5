import { afterEach, describe, expect, test, vi } from "vitest";
import { contentFor } from "../../src/content";
import { createLayoutSource } from "../../src/dungeon";
import { createGame, MAX_LAYOUT_SIDE } from "../../src/engine";
import { chance, createRng } from "../../src/grid/random";
import { line } from "../../src/log";
import { brewName, POTION_CLASSES } from "../../src/potions";
import { dailyRun, dayOf } from "../../src/run/daily";
import { chartHealth } from "../../src/run/story";
import { findChampion, findRun, listRuns, RunWriter } from "../../src/saves";
import { decode } from "../../src/saves/decode";
import { fixtureSave } from "../saves/fixtures";
import { FakeStorage, storageKey } from "../saves/storage";
import { botPlays, doom, doomedRun, edited, visit, wait, winnerInHall } from "../saves/visit";
import { playWithReloads } from "./reloads";

afterEach(() => vi.useRealTimers());

test.each([
  [0, "careful"],
  [3, "reckless"],
] as const)("bot run %i (%s) with reloads replays to the same hashes", async (index, policy) => {
  expect(await playWithReloads(index, policy, 500)).toBeGreaterThan(0);
});

describe("autosave", () => {
  test("writes at most once a second, is never more than a second behind, then rests", async () => {
    vi.useFakeTimers();
    const storage = new FakeStorage();
    const tab = visit(storage);
    const run = await tab.start();
    const { length } = run.log;
    storage.writes = [];
    for (let tenth = 1; tenth <= 50; tenth++) {
      run.note(line(`Line ${tenth}.`));
      vi.advanceTimersByTime(100);
      expect(tab.saved(run.id).body.log.length - length).toBeGreaterThan(tenth - 10);
    }
    expect(storage.writes.filter((key) => key === storageKey("run", run.id))).toHaveLength(5);
    vi.advanceTimersByTime(1000);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("keeps a long log, of which the oldest lines go", async () => {
    const tab = visit(new FakeStorage());
    const run = await tab.start();
    for (let i = 0; i < 3600; i++) {
      run.note(line(`Line ${i}.`));
      if (i % 450 === 0) run.flush();
    }
    run.close();
    expect(tab.saved(run.id).body.log).toEqual(run.log);
    expect(run.log.length).toBeLessThanOrEqual(3000);
    expect(run.log.at(-1)?.text).toBe("Line 3599.");
  });

  test("lists several runs, last played first", async () => {
    vi.useFakeTimers();
    const tab = visit(new FakeStorage());
    const first = await tab.start({ name: "First" });
    vi.advanceTimersByTime(10);
    await tab.start({ name: "Second" });
    const names = () => listRuns(tab.records).map(({ name }) => name);
    expect(names()).toEqual(["Second", "First"]);
    wait(first);
    vi.advanceTimersByTime(1000);
    expect(names()).toEqual(["First", "Second"]);
  });
});

test("with the clock set back, the run that was played last is still the one to continue", async () => {
  vi.useFakeTimers({ now: Date.parse("2030-01-01") });
  const storage = new FakeStorage();
  const first = await visit(storage).start({ name: "First" });
  vi.setSystemTime(Date.parse("2027-01-01"));
  await visit(storage).start({ name: "Second" });
  const latest = () => listRuns(visit(storage).records, 1)[0].name;
  expect(latest()).toBe("Second");
  const run = visit(storage).resume(first.id);
  wait(run);
  run.close();
  expect(latest()).toBe("First");
});

describe("endings", () => {
  test("a death is in the hall, and its save is gone, before any listener hears of it", async () => {
    const storage = new FakeStorage();
    const run = await doomedRun(visit(storage));
    let asHeard = storage;
    run.subscribe(() => (asHeard = storage.copy()), new AbortController().signal);
    wait(run);
    const { records } = visit(asHeard);
    expect(findChampion(records, run.id)).toMatchObject({
      won: false,
      ended: true,
      repeatable: true,
    });
    expect([...asHeard.keysIn("run"), ...asHeard.keysIn("backup")]).toEqual([]);
  });

  test("dying deeper down leaves the win in the hall", () => {
    const tab = visit(new FakeStorage());
    const save = edited(fixtureSave("postgame"), doom);
    tab.records.put(save);
    wait(tab.resume(save.id));
    expect(findChampion(tab.records, save.id)).toMatchObject({ won: true, ended: true, depth: 12 });
    expect(findRun(tab.records, save.id)).toBeNull();
  });

  test("dying in a save from before the win leaves the win in the hall", async () => {
    const tab = visit(new FakeStorage());
    const { id, champion } = await winnerInHall(tab);
    wait(tab.resume(id));
    expect(findChampion(tab.records, id)).toEqual({ ...champion, ended: true });
    expect(findRun(tab.records, id)).toBeNull();
  });
});

test("ten explored levels of the largest size, all pillars, fit in 200 KB", () => {
  const rng = createRng("pillars");
  const last = MAX_LAYOUT_SIDE - 1;
  const isRock = (x: number, y: number) =>
    x % last === 0 || y % last === 0 || (x % 2 === 0 && y % 2 === 0 && chance(rng, 50));
  const side = [...Array(MAX_LAYOUT_SIDE).keys()];
  const rows = side.map((y) => side.map((x) => (isRock(x, y) ? "#" : ".")).join(""));
  const storage = new FakeStorage();
  const tab = visit(storage);
  const save = decode("run", fixtureSave("climb"));
  const state = createGame(save.state.setup, { source: "api", rows }, contentFor([]));
  state.level.known = state.level.tiles;
  state.above = Array(9).fill(state.level);

  new RunWriter(tab.records, "large").write({ ...save, state });
  expect(storage.getItem(storageKey("run", "large"))?.length).toBeLessThan(200_000);
  expect(tab.saved("large").body.state.above).toHaveLength(9);
});

test("a run closed while its next level is being fetched fetches it on opening", async () => {
  const storage = new FakeStorage();
  const silent = { ...createLayoutSource(() => ""), layoutFor: () => new Promise<never>(() => {}) };
  const tab = visit(storage, silent);
  const save = fixtureSave("won");
  tab.records.put(save);
  const run = tab.resume(save.id);
  run.send({ type: "descend" });
  expect(run.view.phase).toBe("needsLayout");
  run.close();

  const reopened = visit(storage).resume(save.id);
  await new Promise((entered) => reopened.subscribe(entered, new AbortController().signal));
  expect(reopened.view).toMatchObject({ phase: "playing", depth: 11 });
  reopened.close();
});

test("a fault in the engine stops the run, and leaves its last save as it was", async () => {
  const tab = visit(new FakeStorage());
  const run = await tab.start();
  const hash = tab.savedHash(run.id);
  wait(run);
  vi.spyOn(run.content.classes, "get").mockReturnValue(undefined);
  expect(() => wait(run)).toThrow("Unknown id");
  vi.restoreAllMocks();
  run.close();
  expect(tab.halts).toEqual(["error"]);
  expect(tab.savedHash(run.id)).toBe(hash);
});

test("the codex takes in what the hero sees, and nothing else", async () => {
  const tab = visit(null);
  const { view } = await tab.start();
  const { regions, spells, monsters } = tab.saves.codex.get();
  expect(regions).toEqual([view.region.id]);
  expect(spells).toEqual(view.hero.spells.map(({ kind }) => kind.id));
  expect(new Set(monsters)).toEqual(new Set(view.creatures.map(({ kind }) => kind.id)));
});

test("what is met later enters the codex with the next save", async () => {
  const tab = visit(null);
  const run = await tab.start();
  await botPlays(run, () => run.view.depth === 2 && run.view.creatures.length > 0);
  run.flush();
  const inView = run.view.creatures.map(({ kind }) => kind.id);
  expect(tab.saves.codex.get().monsters).toEqual(expect.arrayContaining(inView));
});

test("a brewed potion lies in the dungeon as loot, and is still there after a reload", async () => {
  const brewed = POTION_CLASSES.map((potionClass) => ({ name: `${potionClass}_tea`, potionClass }));
  const found = [];
  for (const seed of ["tea 1", "tea 2", "tea 4"]) {
    const tab = visit(null);
    const { id, content } = await tab.start({ seed, seeded: false, brewed });
    found.push(
      ...tab.saved(id).body.state.level.items.map(({ item }) => content.items.get(item).name),
    );
  }
  expect(found).toEqual(expect.arrayContaining(brewed.map(brewName)));
});

test("the health chart stays small, and keeps the worst moment", () => {
  const chart = { stride: 1, lows: [] };
  for (let turn = 0; turn < 50_000; turn++) chartHealth(chart, turn, turn === 777 ? 3 : 900);
  expect(chart.lows.length).toBeLessThanOrEqual(160);
  expect(chart.lows.indexOf(3)).toBe(Math.floor(777 / chart.stride));
});

test("the daily run changes at midnight UTC, and the classes take turns", () => {
  const at = (time: string) => dailyRun(dayOf(Date.parse(time)));
  expect(at("2027-03-01T00:00:00Z")).toEqual(at("2027-03-02T08:59:59+09:00"));
  const days = ["01", "02", "03"].map((day) => at(`2027-03-${day}T12:00:00Z`));
  expect(days.map(({ seed }) => seed)).toEqual(
    ["01", "02", "03"].map((day) => `daily-2027-03-${day}`),
  );
  expect(days.map(({ heroClass }) => heroClass)).toEqual(["cleric", "rogue", "fighter"]);
});
