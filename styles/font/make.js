/** Makes rogue-map.woff2 and rogue-signs.woff2. See README.md. */
import { readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";
import { compress } from "wawoff2";
import { GLYPHS } from "../../src/content/glyphs.ts";
import { FITS } from "./fits.js";
import { OUTLINES } from "./outlines.js";

/** A coarse grid makes a small file. */
const EM = 250;
/** Rogue Mono's own measures, so that each glyph takes the room of one of its letters. */
const [ADVANCE, ASCENT, DESCENT] = [0.6 * EM, 1.024 * EM, -0.276 * EM];
const MIDDLE = (ASCENT + DESCENT) / 2;
/** A glyph may overhang that room on both sides, to fill a square tile. */
const TILE = 1.12 * EM;

function plex(weight) {
  const file = `@fontsource/ibm-plex-mono/files/ibm-plex-mono-latin-${weight}-normal.woff`;
  return opentype.parse(Uint8Array.from(readFileSync(new URL(import.meta.resolve(file)))).buffer);
}

const PLEX = { 400: plex(400), 600: plex(600) };

/** A letter or digit keeps its place on the line. A mark moves to the middle of its tile. */
function asciiPath(character) {
  const { weight = 600, wide = 1, tall = wide, drop = 0 } = FITS[character] ?? {};
  const outline = PLEX[weight].charToGlyph(character).getPath(0, 0, EM);
  const path = svgpath(outline.toPathData({ flipY: false })).scale(1, -1);
  if (/[a-z\d ]/i.test(character)) return path;
  const { x1, x2, y1, y2 } = outline.getBoundingBox();
  return path
    .translate(-(x1 + x2) / 2, (y1 + y2) / 2)
    .scale(wide, tall)
    .translate(ADVANCE / 2, MIDDLE - drop * TILE);
}

function picturePath(name) {
  if (!OUTLINES[name]) throw new Error(`outlines.js has no "${name}"`);
  return svgpath([OUTLINES[name]].flat().join(""))
    .translate(-12, -12)
    .scale(TILE / 24, -TILE / 24)
    .translate(ADVANCE / 2, MIDDLE);
}

/** `paths` has each character with its outline. */
async function writeFont(family, licence, paths) {
  const glyphs = paths.map(
    ([character, path]) => `<glyph unicode="&#${character.charCodeAt(0)};" d="${path}"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">
    <font id="${family.replace(" ", "")}" horiz-adv-x="${ADVANCE}">
      <font-face font-family="${family}" units-per-em="${EM}" ascent="${ASCENT}" descent="${DESCENT}"/>
      ${glyphs.join("")}
    </font>
  </svg>`;
  const { buffer } = svg2ttf(svg, { ts: 0, description: `See ${licence}`, url: " " });
  const file = `${family.toLowerCase().replace(" ", "-")}.woff2`;
  writeFileSync(new URL(file, import.meta.url), await compress(buffer));
}

const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
await writeFont(
  "Rogue Map",
  "LICENSE.txt",
  printable.map((character) => [character, asciiPath(character)]),
);

/** Where two signs share a picture, its outline has the name of the later one. */
const names = new Map(Object.entries(GLYPHS).map(([name, { picture }]) => [picture, name]));
await writeFont(
  "Rogue Signs",
  "LICENSE-signs.txt",
  [...names].map(([picture, name]) => [picture, picturePath(name)]),
);
