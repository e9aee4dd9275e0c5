import { expect, test } from "vitest";
import { lifelinesText } from "../../src/log";
import { corridor, stage } from "../engine/stage";

const cleric = (mana) => stage(corridor("@.."), {}, { heroClass: "cleric", mana });

test("a dead hero is told of what heals or gets them away, and of nothing else", () => {
  const scene = cleric(0).give("light_healing_potion").give("scroll_of_escape").give("net");
  expect(lifelinesText(scene.view())).toBe(
    "You still had 2 light healing potions and a scroll of escape, which might have saved you.",
  );
});

test("a spell counts only if there was mana for it", () => {
  const [rich, spent] = [cleric(100), cleric(0)].map((scene) => {
    scene.state.sheet.pack = [];
    return lifelinesText(scene.view());
  });
  expect(rich).toContain("the mana for mend");
  expect(spent).toBe("You had nothing left that heals or gets you away.");
});
