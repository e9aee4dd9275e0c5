import { expect, test } from "vitest";
import { emptyPace, watchPace } from "../../src/bot/pace";
import { jsonReport } from "../../src/bot/report";
import { addTally, emptyTally, tallyRun } from "../../src/bot/tally";

test("tallies add up numbers, counts, sets and lists, and leave their parts alone", () => {
  const part = { ...emptyTally(), wins: 1, failures: ["a"], castsByClass: { rogue: { hide: 2 } } };
  part.met.traps.add("pit");
  const total = emptyTally();
  addTally(total, part);
  addTally(total, part);
  expect(total).toMatchObject({
    wins: 2,
    failures: ["a", "a"],
    castsByClass: { rogue: { hide: 4 } },
    met: { traps: new Set(["pit"]) },
  });
  expect(part.castsByClass).toEqual({ rogue: { hide: 2 } });
});

test.each(["local", "api"])("a run on %s layouts has them on its first two levels", (layouts) => {
  const sources = new Map();
  tallyRun(emptyTally(), {
    seed: "shapes",
    heroClass: "fighter",
    quest: "descent",
    policy: "careful",
    layouts,
    until: (view) => view.depth === 2,
    onStep: (_command, _events, view) => sources.set(view.depth, view.source),
  });
  expect([...sources.values()]).toEqual([layouts, layouts]);
});

test("a turn counts by what was in view when it was chosen, and the report gives a win's means", () => {
  const winningPace = emptyPace();
  const note = watchPace(winningPace);
  const history = [];
  const view = (turn, stage, creatures) => ({
    turn,
    creatures,
    war: { front: { stage }, history },
  });
  note([], view(1, "before", [{ side: "foe" }]));
  note([], view(2, "clash", [{ side: "foe" }]));
  note([{ type: "captainFell" }], view(2, "clash", [{ side: "ally" }]));
  history.push({ kind: "followerFell" }, { kind: "followerFell" });
  note([], view(3, "after", []));
  note([], view(4, "after", []));
  expect(JSON.parse(jsonReport({ ...emptyTally(), wins: 2, winningPace })).perWin).toEqual({
    turns: 2,
    turnsInBattle: 0.5,
    turnsWithFoeInView: 0.5,
    followersLost: 1,
    captainsKilled: 0.5,
  });
});
