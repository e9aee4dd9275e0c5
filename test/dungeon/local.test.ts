import { afterEach, describe, expect, test, vi } from "vitest";
import { localLayout } from "../../src/dungeon";
import { expectGoodLocalLayout, STYLES } from "./checks";

afterEach(() => vi.restoreAllMocks());

describe.each(STYLES)("the %s style", (style) => {
  test("is sound and of the usual size, with loops and no dead ends", () => {
    for (let seed = 0; seed < 25; seed++) expectGoodLocalLayout(localLayout(`${seed}`, 1, style));
  });

  test("gives one map for a seed, however slow the machine and whatever was dug before", () => {
    const first = localLayout("moss", 3, style);
    localLayout("another run", 1, style);
    let now = 0;
    vi.spyOn(Date, "now").mockImplementation(() => 60_000 * now++);
    expect(localLayout("moss", 3, style)).toEqual(first);
  });

  test("gives neighbouring seeds and depths maps of their own", () => {
    const maps = ["", "1", "2", "-1", "-2", "洞窟"].flatMap((seed) =>
      [1, 2].map((depth) => localLayout(seed, depth, style).rows.join("")),
    );
    expect(new Set(maps).size).toBe(maps.length);
  });
});

test("halls have rows of pillars", () => {
  expect(localLayout("moss", 9, "halls").rows.join("\n")).toContain(".#..#..#.");
});
