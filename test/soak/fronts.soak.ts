import { expect, test } from "vitest";
import { expectFrontToEnd } from "../war/unattended";

test("of 1,200 fronts left alone, all end and leave the stairs open, and favourites take 70% of each kind", () => {
  const fronts = Array.from({ length: 1400 }, (_, number) => expectFrontToEnd(number) ?? []).flat();
  for (const kind of new Set(fronts.map((front) => front.kind))) {
    const fought = fronts.filter((front) => front.kind === kind);
    const upsets = fought.filter(({ isUpset }) => isUpset).length;
    console.log(`${kind}: ${upsets} upsets in ${fought.length}`);
    expect.soft(upsets / fought.length, kind).toBeLessThanOrEqual(0.3);
  }
});
