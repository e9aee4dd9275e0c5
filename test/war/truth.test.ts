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

test("it finds the false endings of release 2", () => {
  const sale = { type: "betrayed", captain: "Old Gullet", to: { id: "hand" } };
  const events = [{ type: "joined" }, sale, { type: "captainFell", name: "Old Gullet" }];
  const endings = [
    "Those whom you sold are dead, and so are those who bought them.",
    "The forge is cold, and the captain whom you sold is still alive.",
    "You swore nothing, and they will always wonder.",
  ];
  expect(endings.map((ending) => falseTales(ending, events).length)).toEqual([1, 1, 1]);
});

test("a run's signs, forecasts and story are true", () => {
  const run = checkTruth({ seed: "truth", heroClass: "wizard", quest: "descent", path: "diver" });
  expect([run.mismatches, run.signs > 0]).toEqual([[], true]);
});
