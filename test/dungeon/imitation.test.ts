import { expect, test } from "vitest";
import { imitatedApiLayout, localLayout } from "../../src/dungeon";
import { expectSound, floorOf } from "./checks";

// The medians are those of 300 real replies of each kind.
test.each([
  ["digger", 507],
  ["uniform", 446],
])("imitated %s layouts are sound, and about as large as the Web API's", (style, median) => {
  const layouts = Array.from({ length: 21 }, (_, seed) => imitatedApiLayout(`${seed}`, 1, style));
  for (const layout of layouts) {
    expectSound(layout);
    expect([layout.source, layout.rows.length, layout.rows[0].length]).toEqual(["api", 32, 48]);
  }
  const floors = layouts.map((layout) => floorOf(layout).length).sort((a, b) => a - b);
  expect(Math.abs(floors[10] - median)).toBeLessThan(30);
});

test("a seed and a depth give one imitation, and caves stay local", () => {
  const first = imitatedApiLayout("moss", 1, "digger");
  expect(imitatedApiLayout("moss", 2, "digger")).not.toEqual(first);
  expect(imitatedApiLayout("moss", 1, "digger")).toEqual(first);
  expect(imitatedApiLayout("moss", 4, "cellular")).toEqual(localLayout("moss", 4, "cellular"));
});
