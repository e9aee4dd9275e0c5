import { test } from "vitest";
import { localLayout } from "../../src/dungeon";
import { expectGoodLocalLayout, STYLES } from "../dungeon/checks";

test.each(STYLES)("2,000 %s layouts are sound, with loops and no dead ends", (style) => {
  for (let seed = 0; seed < 2000; seed++) {
    expectGoodLocalLayout(localLayout(`soak ${seed}`, 1 + (seed % 12), style));
  }
});
