import { expect, test } from "vitest";
import { playRun } from "../../src/bot";
import { expectExploreToEnd } from "../assist/errands";
import { CLASSES } from "../bot/checked-run";
import { expectSoundLevel, numberedLevel } from "../engine/level-checks";

test("stairs, field and camps stay reachable on 2,000 levels of both kinds of layout, also once all has burnt", () => {
  for (let number = 0; number < 2000; number++) {
    expectSoundLevel(numberedLevel(number));
  }
});

test("explore leads to the stairs, unless a spider has webbed the way, on 1,000 seeds", () => {
  const endings = Array.from({ length: 1000 }, (_, number) => expectExploreToEnd(number));
  expect(endings.filter((reason) => reason === "atStairs").length).toBeGreaterThan(950);
});

test.each(CLASSES)("a %s wins both quests, goes deeper, and dies there in the end", (heroClass) => {
  for (const quest of ["descent", "escape"]) {
    let run = null;
    for (let attempt = 0; attempt < 40 && !run?.view.won; attempt++) {
      run = playRun({
        seed: `deep-${attempt}`,
        heroClass,
        quest,
        policy: "careful",
        until: () => false,
      });
    }
    console.log(`${heroClass}, ${quest}: ${run.outcome} at depth ${run.view.depth}`);
    expect([run.view.won, run.outcome, run.view.deepest > 10]).toEqual([true, "died", true]);
  }
});
