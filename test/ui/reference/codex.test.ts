import { expect, test } from "vitest";
import { contentFor } from "../../../src/content";
import { EMPTY_CODEX } from "../../../src/saves";
import { codexPanel } from "../../../src/ui/reference/codex";
import { helpPanel } from "../../../src/ui/reference/help";
import { control, newContext, show } from "./page";

const content = contentFor([]);
const titles = () =>
  [...document.querySelectorAll("h3")].map((each) => each.textContent.toLowerCase());

test("the codex shows only what has been met, and passes over ids that it does not know", () => {
  const context = newContext();
  const [monster] = content.monsters.values();
  context.profile.codex.update({ monsters: [monster.id, "retired"] });
  show(codexPanel(context));
  expect(titles()).toEqual([monster.name.toLowerCase()]);
  expect(document.body.textContent).toContain(`1 of ${content.monsters.size} met.`);
  control("Items").click();
  expect(titles()).toEqual([]);
});

const CHAPTERS = Object.keys(EMPTY_CODEX).filter((table) => table !== "victories");

test.each(CHAPTERS)("all the %s can be put into words", (chapter) => {
  const context = newContext();
  context.profile.codex.update({ [chapter]: [...content[chapter].keys()] });
  show(codexPanel(context));
  control(chapter[0].toUpperCase() + chapter.slice(1)).click();
  const trophies = [...content[chapter].values()].filter(({ type }) => type === "trophy");
  expect(titles()).toHaveLength(content[chapter].size - trophies.length);
  for (const { textContent } of document.querySelectorAll("p")) {
    expect(textContent).not.toMatch(/^\.?$|undefined|NaN|null| \.|\.\.| {2}|the the/i);
  }
});

test("a trophy that has been offered has a chapter of its own", () => {
  const context = newContext();
  context.profile.codex.update({ items: ["sword", "twin_wick"] });
  show(codexPanel(context));
  control("Trophies").click();
  expect(titles()).toEqual(["twin wick"]);
});

test("the legend has the glyph of every item", () => {
  show(helpPanel(newContext()));
  control("Glyphs").click();
  const shown = [...document.querySelectorAll("[data-label]")].map(({ dataset }) => dataset.label);
  for (const { glyph } of content.items.values()) expect(shown).toContain(glyph.ascii ?? glyph);
});
