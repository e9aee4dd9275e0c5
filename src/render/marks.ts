/** What is marked on tiles: announced attacks, damage, and whatever the player is pointing at. */
import type { GameEvent, Hit, ThreatView, View, Who } from "../engine";
import type { Point } from "../grid/point";
import { cell } from "./dom";
import type { Intents, Overlay } from "./types";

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
export function sealMarks({ stairsDown, stairsFork, stairsUp }: View): HTMLElement[] {
  return [stairsDown, stairsFork, stairsUp].flatMap((stairs) =>
    stairs?.refusal ? cell("seal", stairs) : [],
  );
}

export function intentMarks({ target, blows }: Intents): HTMLElement[] {
  const marks = blows.map((blow) => cell("blow", blow, `${blow.damage}`));
  return target ? [cell("target", target), ...marks] : marks;
}

function hitMark({ who, damage, healing, lethal }: Hit): HTMLElement[] {
  if (healing > damage) return [cell("forecast heals", who, `+${healing - damage}`)];
  if (damage === healing) return [];
  const look = `forecast ${who.side}`;
  return [
    lethal ? cell(`${look} lethal`, who, `${damage}×`) : cell(look, who, `${damage - healing}`),
  ];
}

function distinct(tiles: readonly Point[]): Point[] {
  return [...new Map(tiles.map((tile) => [`${tile.x},${tile.y}`, tile])).values()];
}

export function overlayMarks(overlay: Overlay): HTMLElement[] {
  const { cursor, refused, route = [], path = [], area = [], hits = [], spreads = [] } = overlay;
  const covered = distinct([...area, ...spreads.flatMap(({ tiles }) => tiles)]);
  const reached = distinct(spreads.flatMap(({ reach }) => reach));
  return [
    ...route.map((step) => cell("route", step)),
    ...path.slice(0, -1).map((step) => cell("route flight", step)),
    ...region("spread", reached),
    ...region("area", covered),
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
