import { expect, test } from "vitest";
import { describeRefusal, describeStop } from "../../src/log";

test.each([
  [
    "The archer is out of range: 11 tiles away, and this reaches 10 tiles.",
    { reason: "outOfRange", name: "archer", metres: 22, range: 20 },
  ],
  [
    "That is out of range: 11 tiles away, and this reaches 10 tiles.",
    { reason: "outOfRange", name: null, metres: 20.1, range: 20 },
  ],
  ["The stairs are sealed while Old Gnaw lives.", { reason: "sealed", name: "Old Gnaw" }],
  ["The squire is your ally.", { reason: "ally", name: "squire" }],
  ["That needs 30 mana.", { reason: "noMana", needed: 30 }],
  ["A wall is in the way.", { reason: "wall" }],
])("a refusal: %s", (sentence, refusal) => {
  expect(describeRefusal(refusal).text).toBe(sentence);
});

test.each([
  ["You see an ogre.", { reason: "foeSeen", name: "ogre" }],
  [
    "You stop short of a spike trap.",
    { reason: "hazard", hazard: { kind: "trap", name: "spike trap" } },
  ],
  ["You stop short of fire.", { reason: "hazard", hazard: { kind: "fire" } }],
  ["Your quiver is empty.", { reason: "refused", refusal: { reason: "noAmmo" } }],
  ["You have explored this level.", { reason: "explored" }],
])("a stop: %s", (sentence, stop) => {
  expect(describeStop(stop)?.text).toBe(sentence);
});

test.each(["noticed", "attacked", "announced", "landmark"])(
  "a stop that the log has just explained is silent: %s",
  (reason) => {
    expect(describeStop({ reason, name: "ogre" })).toBeNull();
  },
);

test("arriving needs no explanation", () => {
  expect(describeStop({ reason: "arrived" })).toBeNull();
});
