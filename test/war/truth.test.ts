import { expect, test } from "vitest";
import { checkTruth, falseTales } from "./truth";

test("the checker finds an ending that calls the living dead, or the dead alive", () => {
  const events = [{ type: "captainFell", name: "Mother Cinder" }];
  expect(falseTales("Marshal Aldith is dead. Mother Cinder has the high seat.", events)).toEqual([
    "Marshal Aldith is dead",
    "Mother Cinder has the high seat",
  ]);
  expect(falseTales("On level 4, I killed Mother Cinder at the well.", events)).toEqual([]);
});

test("a run's signs, forecasts and story are true", () => {
  const run = checkTruth({ seed: "truth", heroClass: "wizard", quest: "descent", path: "diver" });
  expect([run.mismatches, run.signs > 0]).toEqual([[], true]);
});
