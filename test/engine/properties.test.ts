import { expect, test } from "vitest";
import { monkeysPlay } from "./monkey";

test("random commands break no invariant, previews tell the truth, and refusals leave no trace", () => {
  const { refused, hitsCompared, atWar } = monkeysPlay(1, 900);
  expect(refused).toBeGreaterThan(150);
  expect(atWar).toBeGreaterThan(150);
  expect(hitsCompared).toBeGreaterThan(15);
});
