/** The map as plain cells, for a replay whose rules are frozen and whose views no one else reads. */
import type { View } from "../engine";
import { indexOf } from "../grid/point";
import { css } from "./colour";
import { HERO_GLYPH } from "./glyphs";
import { castLight } from "./light";
import { createLooks } from "./looks";
import { coloursAt, paint } from "./paint";
import { composeScene } from "./scene";

interface Cell {
  glyph: string;
  ink: string;
  paper: string;
}

const THREAT_PAPER = "#7a1c16";
const SIDE_PAPERS = { foe: "#1c0708", neutral: "#2e323b", ally: "#0d4434" };

/** The glyphs are pictures, as those tell more things apart. `frozenGlyph` gives their ASCII. */
export function cellsOf(view: View, highContrast: boolean): (Cell | null)[] {
  const scene = composeScene(view, createLooks(view.region, { highContrast, pictures: true }));
  const light = highContrast ? null : new Float32Array(scene.length * 3);
  const sheet = (): Uint8ClampedArray => new Uint8ClampedArray(scene.length * 4);
  const pixels = { under: sheet(), over: sheet(), bloom: sheet() };
  if (light) castLight(view, scene, light);
  paint(view, scene, light, pixels);
  const cells = scene.map((look, index) => {
    const { ink, paper } = coloursAt(pixels, index);
    return look && { glyph: look.glyph, ink: css(ink), paper: css(paper) };
  });

  for (const creature of view.creatures) {
    const { glyph, colour } = creature.kind;
    const ink = highContrast ? "#fff" : colour;
    cells[indexOf(view, creature)] = { glyph, ink, paper: SIDE_PAPERS[creature.side] };
  }
  cells[indexOf(view, view.hero)] = { glyph: HERO_GLYPH, ink: "#fff", paper: "#000" };
  for (const tile of view.threats.flatMap(({ tiles, hostile }) => (hostile ? tiles : []))) {
    const cell = cells[indexOf(view, tile)];
    if (cell) cell.paper = THREAT_PAPER;
  }
  return cells;
}
