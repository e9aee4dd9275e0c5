import { expect, test } from "vitest";

/** Runs one test for each id, and one more that fails when the table gains an id that has none. */
export function testEach(ids, cases) {
  test("every entry has a scenario", () => {
    expect(Object.keys(cases).sort()).toEqual([...ids].sort());
  });
  for (const [id, [claim, body]] of Object.entries(cases)) test(`${id}: ${claim}`, body);
}
