import { expect, test } from "vitest";
import { imitatedApiLayout, localLayout } from "../../src/dungeon";
import { expectSound, floorOf } from "./checks";

test.each(["digger", "uniform"])(
  "imitated %s layouts are sound, and of a level's size",
  (style) => {
    for (let seed = 0; seed < 21; seed++) {
      const layout = imitatedApiLayout(`${seed}`, 1, style);
      expectSound(layout);
      expect([layout.source, layout.rows.length, layout.rows[0].length]).toEqual(["api", 34, 30]);
      expect(floorOf(layout).length).toBeGreaterThan(200);
    }
  },
);

test("a seed and a depth give one imitation, and caves stay local", () => {
  const first = imitatedApiLayout("moss", 1, "digger");
  expect(imitatedApiLayout("moss", 2, "digger")).not.toEqual(first);
  expect(imitatedApiLayout("moss", 1, "digger")).toEqual(first);
  expect(imitatedApiLayout("moss", 4, "cellular")).toEqual(localLayout("moss", 4, "cellular"));
});
