/** Makes rogue-signs.woff2 from `GLYPHS` and their outlines. See README.md. */
import { writeFileSync } from "node:fs";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";
import { compress } from "wawoff2";
import { GLYPHS } from "../../src/content/glyphs.ts";
import { OUTLINES } from "./outlines.js";

/** A coarse grid makes a small file. */
const EM = 250;
/** Rogue Mono's own measures, so that a picture takes the room of one letter. */
const [ADVANCE, ASCENT, DESCENT] = [0.6 * EM, 1.024 * EM, -0.276 * EM];
/** A picture overhangs that room on both sides, to fill a square tile. */
const SIDE = 1.12 * EM;

/** Where two signs share a picture, the outline has the name of the later one. */
const names = new Map(Object.entries(GLYPHS).map(([name, { picture }]) => [picture, name]));

function glyph([character, name]) {
  if (!OUTLINES[name]) throw new Error(`outlines.js has no "${name}"`);
  const path = svgpath([OUTLINES[name]].flat().join(""))
    .translate(-12, -12)
    .scale(SIDE / 24, -SIDE / 24)
    .translate(ADVANCE / 2, (ASCENT + DESCENT) / 2);
  return `<glyph unicode="${character}" d="${path}"/>`;
}

const svg = `<svg xmlns="http://www.w3.org/2000/svg"><font id="RogueSigns" horiz-adv-x="${ADVANCE}">
  <font-face font-family="Rogue Signs" units-per-em="${EM}" ascent="${ASCENT}" descent="${DESCENT}"/>
  ${[...names].map(glyph).join("")}
</font></svg>`;
const { buffer } = svg2ttf(svg, { ts: 0, description: "See LICENSE-signs.txt", url: " " });
writeFileSync(new URL("rogue-signs.woff2", import.meta.url), await compress(buffer));
