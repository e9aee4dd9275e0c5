import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bot";
import { contentFor } from "../../src/content";
import { imitatedApiLayout } from "../../src/dungeon";
import { hashState, RULES_VERSION } from "../../src/engine";
import { openRun } from "../../src/run";
import { dealBattle } from "../../src/run/battles";
import { LONGEST_LINK, readFragment, writeFragment } from "../../src/run/links/address";
import { packStoredRun } from "../../src/run/links/make";
import { openLink } from "../../src/run/links/open";
import { packRun, unpackRun } from "../../src/run/links/packing";
import { openReplay } from "../../src/run/playback";
import { practiceFrom } from "../../src/run/retrace";
import { Fault, findChampion, listHall, listRuns, ownEntries } from "../../src/saves";
import { botPlays, edited, visit, wait } from "../saves/visit";

const fragmentOf = async (tab, id, purpose = "run") =>
  writeFragment({ purpose, rules: RULES_VERSION, bytes: await packStoredRun(tab.records, id) });

async function carry(from, to, run) {
  run.close();
  const { bytes } = readFragment(await fragmentOf(from, run.id));
  return to.restore(await openLink(bytes));
}

async function lostRun(tab) {
  const run = await tab.start({ ...dealBattle("2"), name: "Wren" });
  run.send({ type: "back", faction: run.view.war.front.armies.holder.faction.id, contract: false });
  await botPlays(run, () => false, createBot("reckless"));
  return run;
}

test("a run goes to another device and back as the same run, with its log, and ends as one entry", async () => {
  const [desk, phone] = [visit(null), visit(null)];
  const run = await desk.start({
    name: "Ægir 🗡",
    seeded: false,
    brewed: [{ name: "elixir", potionClass: "life" }],
  });
  await botPlays(run, () => run.view.depth === 2 && run.view.war.front.stage === "clash");
  expect(await carry(desk, phone, run)).toMatchObject({ runs: 1, guests: 0 });
  expect(phone.saved(run.id).body).toEqual(desk.saved(run.id).body);

  const abroad = phone.resume(run.id);
  wait(abroad, 3);
  expect(await carry(phone, desk, abroad)).toMatchObject({ updated: 1, diverged: 0 });
  expect(desk.savedHash(run.id)).toBe(phone.savedHash(run.id));

  const home = desk.resume(run.id);
  await botPlays(home, () => false, createBot("reckless"));
  await carry(desk, phone, home);
  for (const { records } of [desk, phone]) {
    expect([ownEntries(listHall(records)).length, listRuns(records)]).toEqual([1, []]);
  }
});

test("Web API levels travel in the link, but not in that of a seeded run", async () => {
  const layoutFor = async ({ seed }, depth, style) =>
    imitatedApiLayout(`other ${seed}`, depth, style);
  const layouts = { askAhead() {}, layoutFor, peek: layoutFor };
  const [desk, phone] = [visit(null, layouts), visit(null)];
  const run = await desk.start({ seeded: false, difficulty: "gentle" });
  await botPlays(run, () => run.view.depth === 2);
  await carry(desk, phone, run);
  expect([phone.saved(run.id).body.usedApi, phone.savedHash(run.id)]).toEqual([
    true,
    desk.savedHash(run.id),
  ]);

  const linked = unpackRun(await packStoredRun(desk.records, run.id));
  const forged = packRun({ ...linked, setup: { ...linked.setup, seeded: true } });
  await expect(openLink(forged)).rejects.toThrow(/not the one that its seed gives/);
});

test("a battle fits in 300 characters, and opens as a guest with a replay that verifies", async () => {
  const [mine, theirs] = [visit(null), visit(null)];
  const run = await mine.start(dealBattle("4"));
  await botPlays(run, () => false);
  const fragment = await fragmentOf(mine, run.id, "replay");
  expect(`https://example.org/web-of-rogues/${fragment}`.length).toBeLessThanOrEqual(300);
  expect(await theirs.addGuests(await openLink(readFragment(fragment).bytes))).toMatchObject({
    guests: 1,
  });
  const replay = openReplay(theirs.records.read("replay", run.id).body);
  replay.seek(replay.length);
  expect(replay.verdict()).toContain(`with ${run.view.score.total.toLocaleString("en-GB")} points`);
  expect(replay.marks.map(({ title }) => title.toLowerCase())).toContain(
    run.view.war.front.kind.name,
  );
});

test("a run that crossed an update has no link", async () => {
  const tab = visit(null);
  const { id } = await tab.start();
  tab.records.put(edited(tab.saved(id).envelope, (save) => Object.assign(save, { beganUnder: 2 })));
  expect(await packStoredRun(tab.records, id)).toBe("updated");
});

test("links are packed as they were released", async () => {
  const { spells, talents, items } = contentFor([]);
  const target = { x: 3, y: 40 };
  const commands = [
    ...[...spells.keys()].map((spell) => ({ type: "cast", spell, target })),
    ...[...talents.keys()].map((talent) => ({ type: "learn", talent })),
    ...[...items.keys(), null].map((item) => ({ type: "choose", item })),
    { type: "order", order: "hold", ally: 1234 },
    { type: "back", faction: "hand", contract: true },
    { type: "move", direction: "west" },
    { type: "enter", layout: null },
  ];
  const setup = {
    ...dealBattle("1"),
    seed: "1",
    heroClass: "rogue",
    name: "Ada",
    seeded: true,
    brewed: [],
  };
  const run = {
    id: "a1",
    hash: "0",
    setup,
    sittings: [{ id: "b2", from: 18_500 }],
    daily: "2026-01-02",
    layout: null,
    commands,
  };
  expect(unpackRun(packRun(run))).toEqual(run);
  const fragment = writeFragment({ purpose: "run", rules: RULES_VERSION, bytes: packRun(run) });
  await expect(fragment).toMatchFileSnapshot(`../releases/fixtures/link-${RULES_VERSION}.txt`);
});

describe("a damaged link", () => {
  const link = {
    purpose: "dare",
    rules: 3,
    bytes: Uint8Array.from({ length: 90 }, (_, index) => index * 37),
  };
  const fragment = writeFragment(link);

  test.each([".", ").", ",", "%3E", "?!", "%20thanks"])("still opens with %s after it", (tail) => {
    expect(readFragment(fragment + tail)).toEqual(link);
  });

  test.each(["%20", "%0D%0A", "%0A%3E%20", " "])("still opens when wrapped with %s", (gap) => {
    expect(readFragment(fragment.replace(/.{40}/g, `$&${gap}`))).toEqual(link);
  });

  test("says so wherever it is cut", () => {
    for (let length = "#dare=".length; length < fragment.length; length++) {
      expect(readFragment(fragment.slice(0, length)).message).toBe("its end is missing");
    }
    expect(readFragment(fragment.slice(0, 20) + fragment.slice(30)).message).toBe(
      "a part of it is missing",
    );
  });

  test("is refused past each limit", async () => {
    expect(readFragment(`#run=${"a".repeat(LONGEST_LINK)}`)).toBeInstanceOf(Fault);
    await expect(openLink(deflateSync(new Uint8Array(5e6)))).rejects.toThrow(/more than 400 KB/);
    const tab = visit(null);
    const linked = unpackRun(await packStoredRun(tab.records, (await tab.start()).id));
    const endless = packRun({ ...linked, commands: Array(20_001).fill({ type: "wait" }) });
    await expect(openLink(endless)).rejects.toThrow(/more than 20,000 commands/);
  });

  test("never opens as another game, whichever byte is changed", async () => {
    const tab = visit(null);
    const bytes = await packStoredRun(tab.records, (await lostRun(tab)).id);
    const { hash } = unpackRun(bytes);
    const change = fc.tuple(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }));
    for (const [at, flip] of fc.sample(change, { seed: 1, numRuns: 40 })) {
      const changed = bytes.with(at, bytes[at] ^ flip);
      const opens = await openLink(changed).then(
        () => true,
        () => false,
      );
      expect(!opens || unpackRun(changed).hash === hash).toBe(true);
    }
  });
});

describe("practice", () => {
  test("starts at any command of a replay, in the state that the replay shows", async () => {
    const tab = visit(null);
    const recording = tab.records.read("replay", (await lostRun(tab)).id).body;
    const replay = openReplay(recording);
    replay.seek(12);
    const { save } = await practiceFrom(recording, { commands: 12 });
    expect([hashState(save.state), save.practice]).toEqual([
      replay.hash(),
      { from: 12, deathTurn: null },
    ]);
  });

  test("starts ten turns before a death, and counts for nothing", async () => {
    const tab = visit(null);
    const first = await tab.start();
    await botPlays(first, () => false, createBot("reckless"));
    const deathTurn = first.view.turn;
    const { save, recording } = await practiceFrom(tab.records.read("replay", first.id).body, {
      deathTurn,
    });
    const second = openRun(tab.services, save, recording);
    expect(second.view.turn).toBe(deathTurn - 10);
    await botPlays(second, () => false, createBot("reckless"));
    const hall = listHall(tab.records);
    expect([hall.length, ownEntries(hall).map(({ id }) => id)]).toEqual([2, [first.id]]);
    const answer = unpackRun(await packStoredRun(tab.records, second.id));
    expect(answer.practice).toEqual(findChampion(tab.records, second.id).practice);
    expect(answer.practice.deathTurn).toBe(deathTurn);
  });
});
