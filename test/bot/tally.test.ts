import { expect, test } from "vitest";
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
