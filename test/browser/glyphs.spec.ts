import type { Page } from "@playwright/test";
import { GLYPHS } from "../../src/content/glyphs";
import { BADGES, CREATURES, glyphsOf, THINGS } from "../render/glyphs";
import { expect, SOAK, startRun, test } from "./support";
import { press } from "./support/saves";
import { loadCrowdedRoom } from "./support/stage";

const PICTURES = Object.values(GLYPHS).map(({ picture }) => picture);
/** Of the ink that two glyphs cover between them, the most that they may share. */
const MOST_ALIKE = 0.76;

/** How much ink each glyph leaves on each pixel of a phone's tile. */
function inkOf(page: Page, glyphs: string[]): Promise<number[][]> {
  return page.evaluate(async (glyphs) => {
    const font = '18px "Rogue Map", "Rogue Mono"';
    await document.fonts.load(font, glyphs.join(""));
    const context = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
    Object.assign(context, { font, textAlign: "center" });
    return glyphs.map((glyph) => {
      context.clearRect(0, 0, 24, 24);
      context.fillText(glyph, 12, 19);
      return [...context.getImageData(0, 0, 24, 24).data].filter((_, at) => at % 4 === 3);
    });
  }, glyphs);
}

function likeness(one: number[], other: number[]): number {
  const total = (pick) => one.reduce((sum, ink, at) => sum + pick(ink, other[at]), 0);
  return total(Math.min) / total(Math.max);
}

test("the bundled fonts draw every glyph", async ({ page }) => {
  await startRun(page, { seed: "grid" });
  const glyphs = [...glyphsOf([...THINGS, ...CREATURES, ...BADGES]), ...PICTURES];
  await page.evaluate(async (textContent) => {
    const font = '1em "Rogue Map", "Rogue Mono"';
    await document.fonts.load(font, textContent);
    const specimen = Object.assign(document.createElement("p"), { id: "specimen", textContent });
    specimen.style.font = font;
    document.body.appendChild(specimen).getBoundingClientRect();
  }, glyphs.join(""));

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const { root } = await devtools.send("DOM.getDocument");
  const specimen = await devtools.send("DOM.querySelector", {
    nodeId: root.nodeId,
    selector: "#specimen",
  });
  const { fonts } = await devtools.send("CSS.getPlatformFontsForNode", specimen);
  expect(fonts.map(({ familyName }) => familyName).sort()).toEqual(["Rogue Map", "Rogue Signs"]);
});

/** All that is drawn on the map and beside the names in the lists, by the style sheet too. */
function drawnText(page: Page): Promise<string> {
  return page.locator("#map *, .glyph").evaluateAll((all) => {
    const texts = all.flatMap((each) => [
      each.textContent,
      ...["::before", "::after"].map((part) => getComputedStyle(each, part).content),
    ]);
    return texts.join("");
  });
}

test("all is ASCII, and the pictures' font is not fetched, until Pictures is chosen", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("rogue-signs") && fetched.push(request));
  await loadCrowdedRoom(page);
  await page.keyboard.press("f");
  expect(await drawnText(page)).toMatch(/^[ -~]+$/);
  expect(fetched).toEqual([]);

  await page.keyboard.press("Escape");
  await press(page, "Settings");
  await page.getByLabel("Pictures").check();
  await expect.poll(() => drawnText(page)).toContain(GLYPHS.banner.picture);
  await expect.poll(() => fetched).toHaveLength(1);
});

test("no picture looks like another, or like a creature", SOAK, async ({ page }) => {
  await startRun(page, { seed: "grid" });
  const things = glyphsOf(THINGS, true);
  const glyphs = [...things, ...glyphsOf(CREATURES)];
  const inks = await inkOf(page, glyphs);
  const pairs = things.flatMap((thing, one) =>
    glyphs
      .filter((_, other) => other > one && likeness(inks[one], inks[other]) > MOST_ALIKE)
      .map((twin) => thing + twin),
  );
  expect(pairs).toEqual([]);
});
