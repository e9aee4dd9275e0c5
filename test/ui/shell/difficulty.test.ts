import { expect, test } from "vitest";
import { openDifficulties, ownRuns } from "../../../src/ui/shell/difficulty";
import { RELEASE_1 } from "../../saves/old-players";
import { FakeStorage } from "../../saves/storage";
import { visit } from "../../saves/visit";

const run = (difficulty, won) => ({ difficulty, won });

test.each([
  [[], "normal"],
  [[run("gentle", true), run("normal", false)], "normal"],
  [[run("normal", true)], "ordeal1"],
  [[run("normal", true), run("ordeal1", true), run("ordeal2", false)], "ordeal2"],
  [[run("ordeal3", true)], "ordeal3"],
])("a win opens the next ordeal (%#)", (runs, hardest) => {
  expect(openDifficulties(runs).at(-1)).toBe(hardest);
});

test("a win from release 1 opens the first", () => {
  const { records } = visit(new FakeStorage(RELEASE_1.storage));
  expect(openDifficulties(ownRuns(records)).at(-1)).toBe("ordeal1");
});
