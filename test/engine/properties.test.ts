import { expect, test } from "vitest";
import { monkeysPlay } from "./monkey";

test("random commands break no invariant, previews tell the truth, and refusals leave no trace", () => {
  const { refused, hitsCompared, atWar } = monkeysPlay(1, 1500);
  expect(refused).toBeGreaterThan(250);
  expect(atWar).toBeGreaterThan(250);
  expect(hitsCompared).toBeGreaterThan(25);
});
