import { expect, test } from "vitest";
import { findChampion, listHall, ownEntries } from "../../src/saves";
import { listUnreadable } from "../../src/saves/unreadable";
import { storedRecording, verify } from "../../src/ui/shell/replay/verify";
import { RELEASE_1 } from "./old-players";
import { FakeStorage } from "./storage";
import { botPlays, visit, wait } from "./visit";

const ids = (things) => things.map(({ id }) => id);

test.each(RELEASE_1.heroes)("$name is as release 1 left them, and plays on", async (saved) => {
  const tab = visit(new FakeStorage(RELEASE_1.storage));
  const run = tab.resume(saved.id);
  const { hero, depth, turn, war, creatures } = run.view;
  const { x, y, health, level, gold } = saved;
  expect({ depth, turn }).toEqual({ depth: saved.depth, turn: saved.turn });
  expect(hero).toMatchObject({ x, y, health, level, gold });
  const isTrinket = ({ id }) => run.content.items.get(id).type === "trinket";
  expect(hero.pack.map(({ kind, count }) => [kind.id, count])).toEqual(
    saved.pack.filter((each) => !isTrinket(each)).map(({ id, count }) => [id, count]),
  );
  const atWork = [...Object.values(hero.worn).filter(Boolean), ...hero.trinkets];
  expect(ids(atWork).sort()).toEqual(ids([...saved.worn, ...saved.pack.filter(isTrinket)]).sort());
  const told = run.log.map(({ text }) => text).join(" ");
  for (const id of ids(saved.talents).filter((each) => !ids(hero.talents).includes(each))) {
    expect(told).toContain(`Your talent ${id.replaceAll("_", " ")} is now part of`);
  }
  const sworn = war.factions.filter((faction) => faction.sworn);
  expect(sworn.map(({ kind }) => kind.id)).toEqual(ids(saved.allegiances));
  const followers = creatures.filter(({ intent }) => intent === "following");
  expect(followers.map(({ kind }) => kind.id)).toEqual(saved.followers);

  await botPlays(run, (commands) => commands === 20);
  run.close();
  expect(run.view.turn).toBeGreaterThan(turn);
  expect([...tab.troubles, ...tab.halts]).toEqual([]);
});

test("nothing is unreadable, and the hall is the player's own, with its seeds as they were typed", () => {
  const { records } = visit(new FakeStorage(RELEASE_1.storage));
  expect(listUnreadable(records)).toEqual([]);
  const hall = ownEntries(listHall(records)).map(({ id }) => findChampion(records, id));
  expect(hall.map(({ name }) => name).sort()).toEqual(["Delver", "Hasty", "Hasty", "Victor"]);
  expect(hall.at(-1)).toMatchObject({ seed: "Moss  it’s", beganUnder: 1 });
});

test("a run that straddles the update keeps the part that was recorded", async () => {
  const tab = visit(new FakeStorage(RELEASE_1.storage));
  const [{ id, turn }] = RELEASE_1.heroes;
  const run = tab.resume(id);
  wait(run, 2);
  run.close();
  expect(run.champion.beganUnder).toBe(1);
  const replay = await verify(await storedRecording(tab.records, id), new AbortController().signal);
  expect(replay.verdict()).toBe(`Verified: only as far as turn ${turn}, where the recording ends.`);
});
