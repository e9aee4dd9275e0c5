/** What is marked on tiles: announced attacks, seals, and whatever the player is pointing at. */
import { GLYPHS } from "../content/glyphs";
import type { ThreatView, View } from "../engine";
import type { Point } from "../grid/point";
import { cell } from "./dom";
import { characterOf } from "./glyphs";
import type { Overlay } from "./types";

/** Outlines the area as a whole: each tile draws only the edges that it shares with no other. */
function region(className: string, tiles: readonly Point[]): HTMLElement[] {
  const inside = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  const edge = (x: number, y: number): string => (inside.has(`${x},${y}`) ? "0" : "2px");
  return tiles.map(({ x, y }) => {
    const mark = cell(className, { x, y });
    const edges = [edge(x, y - 1), edge(x + 1, y), edge(x, y + 1), edge(x - 1, y)];
    mark.style.borderWidth = edges.join(" ");
    return mark;
  });
}

export function threatMarks(threats: readonly ThreatView[]): HTMLElement[] {
  return threats.flatMap(({ tiles, hostile, turns }) => {
    const urgency = turns > 1 ? "later" : "next";
    return region(`threat ${hostile ? urgency : "harmless"}`, tiles);
  });
}

/** Stairs that cannot be taken cannot be stood on either, so they must not look like a way to dodge. */
export function sealMarks(
  { stairsDown, stairsFork, stairsUp }: View,
  pictures: boolean,
): HTMLElement[] {
  return [stairsDown, stairsFork, stairsUp].flatMap((stairs) =>
    stairs?.refusal ? cell("seal", stairs, characterOf(GLYPHS.lock, pictures)) : [],
  );
}

function distinct(tiles: readonly Point[]): Point[] {
  return [...new Map(tiles.map((tile) => [`${tile.x},${tile.y}`, tile])).values()];
}

export function overlayMarks(overlay: Overlay): HTMLElement[] {
  const { cursor, refused, route = [], path = [], area = [], spreads = [] } = overlay;
  const covered = distinct([...area, ...spreads.flatMap(({ tiles }) => tiles)]);
  const reached = distinct(spreads.flatMap(({ reach }) => reach));
  return [
    ...route.map((step) => cell("route", step)),
    ...path.slice(0, -1).map((step) => cell("route flight", step)),
    ...region("spread", reached),
    ...region("area", covered),
    ...(cursor ? [cell(refused ? "cursor refused" : "cursor", cursor)] : []),
  ];
}
