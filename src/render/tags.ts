/**
 * Figures on the map. Each takes half a tile and keeps clear of the others, so that two never read as
 * one. A figure that finds no room is left out: the list and the forecast have it too.
 */
import { GLYPHS } from "../content/glyphs";
import type { GameEvent, Hit, View, Who } from "../engine";
import { type Point, samePoint } from "../grid/point";
import { cell } from "./dom";
import { characterOf } from "./glyphs";
import type { Intents } from "./types";

export interface Tag {
  /** The tile of the creature that it is about. */
  readonly at: Point;
  readonly label: string;
  readonly className: string;
}

/** Where a tag may go, best first: which tile, counted from its creature's, and which half of it. */
const PLACES = [
  { x: 0, y: -1, half: 0.5 },
  { x: 0, y: 1, half: 0 },
  { x: 0, y: -1, half: 0 },
  { x: 0, y: 1, half: 0.5 },
  { x: 1, y: 0, half: 0 },
  { x: -1, y: 0, half: 0 },
  { x: 1, y: 0, half: 0.5 },
  { x: -1, y: 0, half: 0.5 },
  { x: 1, y: -1, half: 0.5 },
  { x: -1, y: -1, half: 0.5 },
];
/** The characters that fit across a tile. A longer label is squeezed. */
const ROOM = 3;
/** So many creatures in view make a battle, front or no front. */
const BATTLE = 6;

/** Two half tiles touch if they are side by side, or one is directly above the other. */
function touches(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) + 2 * Math.abs(one.y - other.y) <= 1;
}

/** Elements for the tags, in their order. The earlier get the better places. */
export function placeTags(tags: readonly Tag[], { hero, creatures, props }: View): HTMLElement[] {
  const bodies = [hero, ...creatures];
  const taken: Point[] = [];
  return tags.map(({ at, label, className }) => {
    const open = PLACES.map(({ x, y, half }) => {
      const tile = { x: at.x + x, y: at.y + y };
      return { tile, slot: { x: tile.x, y: tile.y + half } };
    }).filter(
      ({ tile, slot }) =>
        !bodies.some((each) => samePoint(each, tile)) && !taken.some((each) => touches(each, slot)),
    );
    const offProps = open.find(({ tile }) => !props.some((each) => samePoint(each, tile)));
    const slot = (offProps ?? open[0])?.slot;
    const element = cell(`map-tag ${className}`, slot ?? at, label);
    element.hidden = !slot;
    if (slot) taken.push(slot);
    if (label.length > ROOM) element.style.setProperty("--squeeze", String(ROOM / label.length));
    return element;
  });
}

export function blowTags({ blows }: Intents): Tag[] {
  return blows.map((blow) => ({ at: blow, label: `${blow.damage}`, className: "blow" }));
}

export function forecastTags(hits: readonly Hit[], pictures: boolean): Tag[] {
  return hits.flatMap(({ who, damage, healing, lethal }): Tag | [] => {
    if (damage === healing) return [];
    if (healing > damage)
      return { at: who, label: `+${healing - damage}`, className: "forecast heals" };
    const label = lethal ? characterOf(GLYPHS.skull, pictures) : `${damage - healing}`;
    return { at: who, label, className: `forecast ${who.side}${lethal ? " lethal" : ""}` };
  });
}

/** In a battle, the blows that others trade would bury those that concern the hero. */
function concernsHero(who: Who, by: Who | null, { war, creatures }: View): boolean {
  const isBattle = war.front?.stage === "clash" || creatures.length >= BATTLE;
  return !isBattle || who.side === "hero" || by?.side === "hero";
}

/** The health that each creature lost and gained, the hero first. Several blows show as one figure. */
export function numberTags(events: readonly GameEvent[], view: View): Tag[] {
  const totals = new Map<string, { who: Who; type: string; sum: number }>();
  for (const event of events) {
    if (event.type !== "damaged" && event.type !== "healed") continue;
    const { type, who, by, amount } = event;
    if (amount === 0 || !concernsHero(who, by, view)) continue;
    const key = `${type} ${who.id}`;
    totals.set(key, { who, type, sum: (totals.get(key)?.sum ?? 0) + amount });
  }
  return [...totals.values()]
    .sort((a, b) => Number(b.who.side === "hero") - Number(a.who.side === "hero"))
    .map(({ who, type, sum }) => ({
      at: who.side === "hero" ? view.hero : (view.creatures.find(({ id }) => id === who.id) ?? who),
      label: `${type === "healed" ? "+" : "-"}${sum}`,
      className: `number ${type} ${who.side}`,
    }));
}
