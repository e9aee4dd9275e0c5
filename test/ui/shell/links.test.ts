import { expect, test } from "vitest";
import { readLink } from "../../../src/ui/shell/links";

const read = (query: string) => readLink(new URLSearchParams(query));

test.each([
  ["class=rogue", { heroClass: "rogue", quest: "descent", seed: "" }],
  ["quest=escape", { heroClass: "fighter", quest: "escape", seed: "" }],
  ["seed=any+text", { heroClass: "fighter", quest: "descent", seed: "any text" }],
  ["class=Wizard&quest=&seed=0", { heroClass: "wizard", quest: "descent", seed: "0" }],
  ["seed=cafe%CC%81+", { heroClass: "fighter", quest: "descent", seed: "café" }],
])("?%s starts a run", (query, link) => {
  expect(read(query)).toEqual(link);
});

test("the longest seed that a new game takes has a link that works, in any script", () => {
  const seed = "🗡".repeat(1000);
  expect(read(`seed=${seed}`)).toMatchObject({ seed });
});

test.each(["", "utm_source=mail"])("?%s asks for no run", (query) => {
  expect(read(query)).toBeNull();
});

test.each([
  ["class=constructor", /unknown class, “constructor”.*fighter, ranger/],
  ["class=rogue&quest=picnic", /unknown quest, “picnic”.*descent and escape/],
  [`seed=${"x".repeat(1001)}`, /over 1000 characters/],
])("a bad link gets a message (%#)", (query, message) => {
  expect(read(query)).toMatch(message);
});
