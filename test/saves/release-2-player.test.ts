import { expect, test } from "vitest";
import { findChampion, listHall, listRuns, ownEntries } from "../../src/saves";
import { stateToFormat3 } from "../../src/saves/migrate-to-3";
import { unpack } from "../../src/saves/packing";
import { listUnreadable } from "../../src/saves/unreadable";
import { RELEASE_2 } from "./old-players";
import { FakeStorage, storageKey } from "./storage";
import { botPlays, visit } from "./visit";

test.each(RELEASE_2.heroes)("$name is as release 2 left them, and plays on", async (saved) => {
  const tab = visit(new FakeStorage(RELEASE_2.storage));
  const run = tab.resume(saved.id);
  const { hero, depth, turn, phase, war } = run.view;
  const { x, y, health, level, gold } = saved;
  expect({ depth, turn, phase }).toEqual({
    depth: saved.depth,
    turn: saved.turn,
    phase: saved.phase,
  });
  expect(hero).toMatchObject({ x, y, health, level, gold });
  expect(hero.pack.map(({ kind, count }) => ({ id: kind.id, count }))).toEqual(saved.pack);
  expect(
    war.factions.map(({ kind, strength, favour, sworn }) => ({
      id: kind.id,
      strength,
      favour,
      sworn,
    })),
  ).toEqual(saved.factions);
  expect(war.followers.map(({ kind }) => kind.id)).toEqual(saved.followers);
  const contracts = Object.values(war.front?.armies ?? {}).map(({ contract }) => contract);
  const accepted = contracts.find((contract) => contract?.state === "accepted");
  expect(accepted?.gold).toBe(saved.contract?.gold);

  await botPlays(run, (commands) => commands === 20);
  run.close();
  expect(run.view.turn).toBeGreaterThan(turn);
  expect([...tab.troubles, ...tab.halts]).toEqual([]);
});

test("nothing is unreadable, and the saves, the hall and the profile are all there", () => {
  const { records, saves } = visit(new FakeStorage(RELEASE_2.storage));
  expect(listUnreadable(records)).toEqual([]);
  expect(listRuns(records)).toHaveLength(RELEASE_2.heroes.length);
  const hall = listHall(records);
  expect(hall).toHaveLength(3);
  const own = ownEntries(hall).map(({ id }) => findChampion(records, id).name);
  expect(own).toEqual(["Victor", "Hasty"]);
  expect(saves.settings.get()).toMatchObject({
    theme: "contrast",
    textSize: "large",
    zoom: 1.5,
    pictures: false,
  });
  expect(saves.codex.get().endings).toEqual([RELEASE_2.heroes.at(-1).ending]);
  expect(saves.brews.get().potions).toEqual([{ name: "elixir", potionClass: "life" }]);
});

const savesOfRelease2 = () =>
  RELEASE_2.storage
    .filter(([key]) => key.startsWith(storageKey("run", "")))
    .map(([, text]) => unpack(JSON.parse(text).parts).state);

test("a hunt that a successor had inherited is over", () => {
  const state = savesOfRelease2().find(({ war }) => war.nemesis !== null);
  const betrayal = state.war.history.find(({ kind }) => kind === "betrayed");
  expect(stateToFormat3(state).campaign.hunter).toBe(betrayal.faction);
  state.war.history.push({ ...betrayal, kind: "captainSlain" });
  expect(stateToFormat3(state).campaign.hunter).toBeNull();
});

test("every clash in progress plays to its end", async () => {
  const stages = [];
  for (const { id } of RELEASE_2.heroes) {
    const run = visit(new FakeStorage(RELEASE_2.storage)).resume(id);
    const stage = () => run.view.war.front?.stage;
    if (stage() === "clash") {
      await botPlays(run, () => stage() !== "clash");
      stages.push(stage());
    }
    run.close();
  }
  expect(stages.length).toBeGreaterThanOrEqual(5);
  expect(new Set(stages)).toEqual(new Set(["after"]));
});

test.each(["head", "mark", "tally"])(
  "a contract of the kind %s keeps the terms that it was taken on",
  (kind) => {
    const state = savesOfRelease2().find(({ war }) => war.here.front?.armies.holder.contract);
    state.war.here.front.armies.holder.contract.kind = kind;
    expect(stateToFormat3(state).battle.front.camps.holder.contract.kind).toBe(`earlier_${kind}`);
  },
);
