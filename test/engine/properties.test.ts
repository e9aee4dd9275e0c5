import { expect, test } from "vitest";
import { monkeysPlay } from "./monkey";

test("random commands break no invariant, previews tell the truth, and refusals leave no trace", () => {
  const { refused, hitsCompared, atWar } = monkeysPlay(1, 3000);
  expect(refused).toBeGreaterThan(500);
  expect(atWar).toBeGreaterThan(500);
  expect(hitsCompared).toBeGreaterThan(50);
});
