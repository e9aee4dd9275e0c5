/** What is marked on tiles: announced attacks, damage, and whatever the player is pointing at. */
import type { GameEvent, ThreatView, Who } from "../engine";
import type { Point } from "../grid/point";
import { cell } from "./dom";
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

function hitMark({
  who,
  damage,
  healing,
  lethal,
}: NonNullable<Overlay["hits"]>[number]): HTMLElement[] {
  if (healing > 0) return [cell("forecast heals", who, `+${healing}`)];
  if (damage === 0) return [];
  return [lethal ? cell("forecast lethal", who, `${damage}×`) : cell("forecast", who, `${damage}`)];
}

export function overlayMarks(overlay: Overlay): HTMLElement[] {
  const { cursor, refused, route = [], path = [], area = [], hits = [] } = overlay;
  return [
    ...route.map((step) => cell("route", step)),
    ...path.slice(0, -1).map((step) => cell("route flight", step)),
    ...region("area", area),
    ...(cursor ? [cell(refused ? "cursor refused" : "cursor", cursor)] : []),
    ...hits.flatMap(hitMark),
  ];
}

/** The health that each creature lost and gained. Several blows show as one number. */
export function numberMarks(events: readonly GameEvent[], hero: Point): HTMLElement[] {
  const totals = new Map<string, { who: Who; type: string; sum: number }>();
  for (const event of events) {
    if ((event.type !== "damaged" && event.type !== "healed") || event.amount === 0) continue;
    const { type, who, amount } = event;
    const key = `${type} ${who.id}`;
    totals.set(key, { who, type, sum: (totals.get(key)?.sum ?? 0) + amount });
  }
  return [...totals.values()].map(({ who, type, sum }) => {
    const label = type === "healed" ? `+${sum}` : `${sum}`;
    const mark = cell(`number ${type} ${who.side}`, who, label);
    // Rising from there, it would hide the hero.
    mark.classList.toggle("sinking", who.x === hero.x && who.y > hero.y);
    return mark;
  });
}
