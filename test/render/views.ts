/** Views drawn as small maps, so that the map can be tested without playing a game. */
import { TERRAINS } from "../../src/engine";
import { fieldOfView } from "../../src/grid/sight";
import { characterOf, TERRAIN_GLYPHS } from "../../src/render/glyphs";

export function drawn(glyph, colour = "#e08040", rest = {}) {
  return { id: glyph, name: glyph, text: "", glyph, colour, ...rest };
}

export function creature(id, x, y, rest = {}) {
  const body = { health: 100, maxHealth: 100, conditions: [], faction: null };
  const rank = { elite: false, boss: false, guarded: false };
  return { id, x, y, kind: drawn("g"), side: "foe", intent: "hunting", ...body, ...rank, ...rest };
}

/** A space is unknown, and `@` stands on floor. */
export function viewOf(drawing, rest = {}) {
  const rows = drawing
    .trim()
    .split("\n")
    .map((row) => row.trim());
  const size = { width: rows[0].length, height: rows.length };
  const glyphs = [...rows.join("")];
  const terrain = glyphs.map((glyph) =>
    glyph === " "
      ? null
      : (TERRAINS.find((each) => characterOf(TERRAIN_GLYPHS[each]) === glyph) ?? "floor"),
  );
  const at = {
    x: glyphs.indexOf("@") % size.width,
    y: Math.floor(glyphs.indexOf("@") / size.width),
  };
  const visible = new Uint8Array(glyphs.length);
  for (const index of fieldOfView(size, at, (each) => "#+".includes(glyphs[each])))
    visible[index] = 1;
  return {
    ...size,
    setup: { seed: "drawn" },
    turn: 1,
    depth: 1,
    source: "local",
    region: {
      palette: {
        wall: "#8a7660",
        floor: "#6b5d4f",
        light: "#ffc98a",
        shadow: "#4e546c",
        air: "dust",
      },
    },
    terrain,
    visible,
    hero: { ...at, heroClass: drawn("@"), health: 1000, maxHealth: 1000, conditions: [] },
    creatures: [],
    props: [],
    items: [],
    traps: [],
    clouds: [],
    corpses: [],
    threats: [],
    war: { front: null },
    ...rest,
  };
}
