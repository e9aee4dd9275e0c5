import { expect, test } from "vitest";
import { monkeysPlay } from "./monkey";

test("random commands break no invariant, previews tell the truth, and refusals leave no trace", () => {
  const { refused, hitsCompared, atWar } = monkeysPlay(1, 6000);
  expect(refused).toBeGreaterThan(1000);
  expect(atWar).toBeGreaterThan(1000);
  expect(hitsCompared).toBeGreaterThan(100);
});
