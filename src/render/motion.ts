/**
 * Short-lived effects. The map already shows the outcome when they start, and they only decorate it,
 * so nothing ever waits for one. Each moves or fades an element, which costs the main thread little.
 */
import type { GameEvent, Tint, Who } from "../engine";
import { type Point, samePoint, tilesBetween } from "../grid/point";
import type { Actors } from "./actors";
import { cell, tileOffset } from "./dom";

/** A held key or a fast replay makes effects faster than they fade; past this the oldest go. */
const MOST_EFFECTS = 150;
/** In milliseconds. */
const FLIGHT_PER_TILE = 22;
const RIPPLE_PER_TILE = 35;
const ANSWER_DELAY = 90;
const SPARKS = 7;

type Acted = Extract<GameEvent, { type: "acted" }>;

/** The health that each creature lost and gained, so that several blows show as one number. */
function tally(events: readonly GameEvent[]): Map<string, { who: Who; kind: string; sum: number }> {
  const totals = new Map<string, { who: Who; kind: string; sum: number }>();
  for (const event of events) {
    if ((event.type !== "damaged" && event.type !== "healed") || event.amount === 0) continue;
    const key = `${event.type} ${event.who.id}`;
    const sum = (totals.get(key)?.sum ?? 0) + event.amount;
    totals.set(key, { who: event.who, kind: event.type, sum });
  }
  return totals;
}

export function numberMarks(events: readonly GameEvent[]): HTMLElement[] {
  return [...tally(events).values()].map(({ who, kind, sum }) =>
    cell(`number ${kind} ${who.side}`, who, kind === "healed" ? `+${sum}` : `${sum}`),
  );
}

export interface Stage {
  readonly layer: HTMLElement;
  /** Reddens the edges of the map. */
  readonly veil: HTMLElement;
  readonly actors: Actors;
  readonly hero: Point;
}

export function animateEvents(events: readonly GameEvent[], stage: Stage): void {
  const { layer, veil, actors, hero } = stage;
  /** When the action being shown lands. */
  let delay = 0;

  const spawn = (effect: HTMLElement, frames: Keyframe[], duration: number, wait = delay): void => {
    if (layer.childElementCount >= MOST_EFFECTS) layer.firstElementChild?.remove();
    layer.append(effect);
    const animation = effect.animate(frames, { duration, delay: wait, easing: "ease-out" });
    animation.onfinish = () => effect.remove();
  };

  const nudge = (who: Who, transform: string, wait: number): void => {
    const frames = [{ transform, offset: 0.35 }];
    actors
      .find(who.id)
      ?.element.animate(frames, { duration: 170, delay: wait, easing: "ease-out" });
  };

  const blast = (area: readonly Point[], tint: Tint, centre: Point): void => {
    const frames = [
      { opacity: 0.95, scale: 0.5 },
      { opacity: 0.8, scale: 1.25, offset: 0.25 },
      { opacity: 0, scale: 1.1 },
    ];
    for (const tile of area) {
      const wait = delay + tilesBetween(centre, tile) * RIPPLE_PER_TILE;
      spawn(cell(`blast ${tint}`, tile), frames, 420, wait);
    }
  };

  const ring = (at: Point, tint: Tint, size: number): void => {
    const frames = [
      { opacity: 1, scale: 0.4 },
      { opacity: 0, scale: size },
    ];
    spawn(cell(`ring ${tint}`, at), frames, 300 + size * 70);
  };

  const act = ({ who, action, target, path, area, tint }: Acted): void => {
    const start = who.side === "hero" ? 0 : ANSWER_DELAY;
    const [dx, dy, distance] = [target.x - who.x, target.y - who.y, tilesBetween(who, target)];
    delay = start + 50;
    if (distance > 0) {
      nudge(who, `translate(${(45 * dx) / distance}%, ${(45 * dy) / distance}%)`, start);
    }
    if (distance > 1 && path.length > 0) {
      const missile = cell(`missile ${tint}`, who);
      missile.style.rotate = `${Math.atan2(dy, dx)}rad`;
      const frames = [who, path.at(-1) ?? target].map((at) => ({
        translate: tileOffset(at),
        opacity: 1,
      }));
      delay += distance * FLIGHT_PER_TILE;
      spawn(missile, frames, delay - start, start);
    }
    const isPlainBlow = action.kind === "attack" || action.kind === "shoot";
    if (!isPlainBlow || area.length > 1) {
      blast(area, tint, area.some((tile) => samePoint(tile, target)) ? target : who);
    }
  };

  const shatter = (who: Who): void => {
    const { glyph, colour = "" } = actors.find(who.id)?.appearance ?? {};
    const pieces = Array.from({ length: SPARKS }, () => cell("spark", who));
    const ghost = cell("ghost", who, glyph);
    for (const each of [ghost, ...pieces]) each.style.setProperty("--colour", colour);
    spawn(ghost, [{ opacity: 1 }, { opacity: 1, offset: 0.4 }, { scale: 1.8 }], delay + 380, 0);
    pieces.forEach((spark, index) => {
      const angle = ((index + who.id / 3) * 2 * Math.PI) / SPARKS;
      const reach = 80 + (index % 3) * 30;
      const transform = `translate(${Math.cos(angle) * reach}%, ${Math.sin(angle) * reach}%)`;
      spawn(spark, [{ opacity: 1 }, { opacity: 0, transform }], 480);
    });
  };

  for (const event of events) {
    switch (event.type) {
      case "acted":
        act(event);
        break;
      case "burst":
        if (event.area[0])
          blast(event.area, event.tint, event.area[event.area.length >> 1] ?? event.area[0]);
        break;
      case "damaged":
        if (event.amount === 0) break;
        spawn(cell("hit", event.who), [{ opacity: 0.85 }, { opacity: 0 }], 220);
        if (event.who.side === "hero") {
          const opacity = Math.min(1, 0.25 + event.amount / 300);
          veil.animate([{ opacity, offset: 0 }], { duration: 450, delay, easing: "ease-out" });
        }
        break;
      case "died":
        shatter(event.who);
        break;
      case "moved":
        if (event.how === "teleport")
          for (const at of [event.from, event.who]) ring(at, "arcane", 2);
        break;
      case "appeared":
      case "vanished":
      case "unmasked":
        ring(event.who, "arcane", 2);
        break;
      case "noticed":
        nudge(event.who, "translateY(-30%)", ANSWER_DELAY);
        break;
      case "phaseBegan":
        ring(event.who, "fire", 9);
        break;
      case "trapSpotted":
      case "trapSprung":
        ring(event.at, "fire", 2.5);
        break;
      case "levelledUp":
      case "joined":
      case "relicTaken":
        ring(hero, "holy", 7);
        break;
    }
  }

  const rise = [
    { opacity: 1, transform: "translateY(10%) scale(1.3)" },
    { opacity: 1, transform: "translateY(-45%)", offset: 0.7 },
    { opacity: 0, transform: "translateY(-70%)" },
  ];
  for (const number of numberMarks(events)) spawn(number, rise, 1000, Math.min(delay, 160));
}
