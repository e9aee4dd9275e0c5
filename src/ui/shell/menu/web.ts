/** The title screen's picture: a web with the hero at its hub, and the factions round it. */
import { contentFor } from "../../../content";
import { type Child, el } from "../../kit";

const COLUMNS = 141;
const ROWS = 77;
/** A character's width over its height. */
const ASPECT = 0.6;
const SPOKES = 12;
/** In rows from the hub. */
const RINGS = [4.5, 8.5, 13, 18.5, 25, 32.5, 41];
/** How far the middle of a thread is drawn towards the hub, as a share of its radius. */
const SAG = 0.09;

type Spot = readonly [x: number, y: number];

/** The place that is `turn` spokes round the web and `radius` rows out. */
function spotAt(turn: number, radius: number): Spot {
  const angle = (turn / SPOKES) * 2 * Math.PI;
  return [COLUMNS / 2 + (Math.cos(angle) * radius) / ASPECT, ROWS / 2 + Math.sin(angle) * radius];
}

/** Sets the one character in each column, or each row if it is steep, that a curve passes through. */
function trace(cells: Child[][], curve: (share: number) => Spot): void {
  const steps = 150;
  for (let step = 0; step < steps; step++) {
    const [x, y] = curve(step / steps);
    const [nextX, nextY] = curve((step + 1) / steps);
    const run = Math.abs(nextX - x) / Math.abs(nextY - y);
    const isSteep = run < 1.5;
    const crossesMiddle = isSteep
      ? Math.round(y) !== Math.round(nextY)
      : Math.round(x) !== Math.round(nextX);
    const row = cells[Math.floor(y)];
    if (!crossesMiddle || row?.[Math.floor(x)] !== " ") continue;
    const slant = nextX > x === nextY > y ? "\\" : "/";
    const steep = run < 0.45 ? "|" : slant;
    row[Math.floor(x)] = isSteep ? steep : "'-.".charAt((y % 1) * 3);
  }
}

function place(cells: Child[][], [x, y]: Spot, glyph: string, colour: string): void {
  cells[Math.floor(y)]?.splice(Math.floor(x), 1, el("b", { style: `--glow:${colour}` }, glyph));
}

/** Each faction holds a quarter of the web. */
function placeFactions(cells: Child[][]): void {
  const { factions, monsters } = contentFor([]);
  const joinable = [...factions.values()].filter(({ terms }) => terms);
  for (const [quarter, { id, colour }] of joinable.entries()) {
    const members = [...monsters.values()].filter(({ faction }) => faction === id).slice(0, 4);
    for (const [rank, { glyph }] of members.entries()) {
      const spoke = quarter * 3 + 1 + (rank % 2);
      place(cells, spotAt(spoke, RINGS[rank + 1] ?? 0), glyph, colour);
    }
  }
}

export function web(): HTMLElement {
  const cells = Array.from({ length: ROWS }, () => Array<Child>(COLUMNS).fill(" "));
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    trace(cells, (share) => spotAt(spoke, 2 + share * 50));
  }
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    for (const ring of RINGS) {
      trace(cells, (share) => spotAt(spoke + share, ring * (1 - SAG * Math.sin(share * Math.PI))));
    }
  }
  placeFactions(cells);
  place(cells, spotAt(0, 0), "@", "#fff3d6");
  const picture = el(
    "pre",
    {},
    cells.map((row) => [row, "\n"]),
  );
  picture.normalize();
  return el("div", { class: "web", "aria-hidden": "true" }, picture);
}
