import { expect, test } from "vitest";
import { featsOf } from "../../../src/saves";
import { openDifficulties } from "../../../src/ui/shell/difficulty";
import { RELEASE_1 } from "../../saves/old-players";
import { FakeStorage } from "../../saves/storage";
import { visit } from "../../saves/visit";

test.each([
  [[], "normal"],
  [["gentle"], "normal"],
  [["normal"], "ordeal1"],
  [["ordeal1", "normal"], "ordeal2"],
  [["ordeal3"], "ordeal3"],
])("a win opens the next ordeal (%#)", (victories, hardest) => {
  expect(openDifficulties(victories).at(-1)).toBe(hardest);
});

test("a win from release 1 opens the first", () => {
  const { saves } = visit(new FakeStorage(RELEASE_1.storage));
  expect(openDifficulties(featsOf(saves).victories).at(-1)).toBe("ordeal1");
});
