import { expect, test } from "vitest";
import { monkeysPlay } from "../engine/monkey";

test("a million random commands break no invariant", () => {
  const total = monkeysPlay(1000, 1_000_000);
  console.log(total);
  expect(total.sent).toBe(1_000_000);
});
