/** The war as a web: the hero at the hub, a thread of favour to each faction, and their wars. */

import { type FactionView, MOST_STRENGTH, type WarView } from "../../../engine";
import type { Point } from "../../../grid/point";
import { characterOf } from "../../../render";

const HUB: Point = { x: 160, y: 125 };
/** Clockwise, so that neighbours in a list are joined along an edge and never through the hub. */
const CORNERS: readonly Point[] = [
  { x: 58, y: 54 },
  { x: 262, y: 54 },
  { x: 262, y: 196 },
  { x: 58, y: 196 },
];
const RADIUS = 27;
const SPOKES = 12;
const RINGS = [34, 62, 92, 124, 158];

function svg(
  tag: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function around(centre: Point, turns: number, radius: number): string {
  const angle = turns * 2 * Math.PI;
  return `${centre.x + radius * Math.sin(angle)} ${centre.y - radius * Math.cos(angle)}`;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function cobweb(): SVGElement {
  const strands = Array.from({ length: SPOKES }, (_, spoke) => {
    const at = (offset: number, radius: number): string =>
      around(HUB, (spoke + offset) / SPOKES, radius);
    const rings = RINGS.map((ring) => `M${at(0, ring)}Q${at(0.5, ring * 0.85)} ${at(1, ring)}`);
    return `M${at(0, 0)}L${at(0, 220)}${rings.join("")}`;
  });
  return svg("path", { class: "cobweb", d: strands.join("") });
}

function labelledLine(
  className: string,
  from: Point,
  to: Point,
  label: string,
  share: number,
): SVGElement {
  return svg(
    "g",
    { class: className },
    svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
    svg("text", { ...between(from, to, share) }, label),
  );
}

/** A disc with the faction's mark, in a ring with one arc for each point of strength. */
function knot({ kind, strength, fortune }: FactionView, at: Point, pictures: boolean): SVGElement {
  const arcs = Array.from({ length: MOST_STRENGTH }, (_, point) => {
    const [start, end] = [0.12, 0.88].map((part) =>
      around(at, (point + part) / MOST_STRENGTH, RADIUS),
    );
    const d = `M${start}A${RADIUS} ${RADIUS} 0 0 1 ${end}`;
    return svg("path", { class: point < strength ? "arc on" : "arc", d });
  });
  const label = fortune === "broken" ? `${kind.shortName} broken` : `${kind.shortName} ${strength}`;
  return svg(
    "g",
    { class: `knot ${fortune}`, style: `--colour:${kind.colour}` },
    svg("circle", { cx: at.x, cy: at.y, r: RADIUS + 3 }),
    ...arcs,
    svg("text", { class: "mark", ...at }, characterOf(kind.mark, pictures)),
    svg("text", { x: at.x, y: at.y + Math.sign(at.y - HUB.y) * (RADIUS + 15) }, label),
  );
}

/** Rivals side by side. A faction with two rivals stands between them. */
export function byRivalry({ factions, rivalries }: WarView): FactionView[] {
  const ids = rivalries.flatMap(({ sides }) => sides.map(({ id }) => id));
  const shared = ids.find((id, index) => ids.indexOf(id) !== index);
  const order = shared ? ids.filter((id) => id !== shared).toSpliced(1, 0, shared) : ids;
  const place = ({ kind }: FactionView): number =>
    order.includes(kind.id) ? order.indexOf(kind.id) : order.length;
  return factions.toSorted((one, other) => place(one) - place(other));
}

/** The cards beside it say all that it shows, so it is hidden from screen readers. */
export function webPicture(war: WarView, pictures: boolean): SVGElement {
  const ordered = byRivalry(war);
  const corner = (id: string): Point =>
    CORNERS[ordered.findIndex(({ kind }) => kind.id === id)] ?? HUB;
  const wars = war.rivalries.map(({ sides: [one, other] }) =>
    labelledLine("feud", corner(one.id), corner(other.id), "at war", 0.5),
  );
  const threads = ordered
    .filter(({ fortune, sworn }) => fortune !== "broken" || sworn)
    .map(({ kind, band, sworn }) =>
      labelledLine(
        `thread band ${band}${sworn ? " sworn" : ""}`,
        HUB,
        corner(kind.id),
        sworn && band !== "champion" ? "sworn" : band,
        0.45,
      ),
    );
  return svg(
    "svg",
    { class: "web-picture", viewBox: "0 0 320 250", "aria-hidden": "true" },
    cobweb(),
    ...wars,
    ...threads,
    ...ordered.map((faction) => knot(faction, corner(faction.kind.id), pictures)),
    svg(
      "g",
      { class: "hub" },
      svg("circle", { cx: HUB.x, cy: HUB.y, r: 15 }),
      svg("text", { ...HUB }, "@"),
    ),
  );
}
