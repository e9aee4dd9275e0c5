/**
 * Events into effects. The map already shows the outcome when they start, and they only decorate it,
 * so nothing ever waits for one.
 */

import type { GameEvent } from "../engine";
import { HEAVY_HIT } from "../engine";
import { type Point, samePoint, tilesBetween } from "../grid/point";
import type { Actors } from "./actors";
import {
  blast,
  type Cue,
  dismiss,
  drift,
  flash,
  linger,
  missile,
  nudge,
  redden,
  ring,
  shatter,
} from "./effects";
import { afterFrame } from "./frames";
import { numberMarks } from "./marks";

/** In milliseconds. */
const FLIGHT_PER_TILE = 22;
const SWING = 50;
/** Others start this long after the hero, so that a blow and its answer read as two. */
const ANSWER_DELAY = 90;
const LATEST_NUMBER = 160;
/** In tiles. */
const LUNGE = 0.45;
/** The damage at which the map's edges flash their reddest. */

export interface Stage {
  readonly layer: HTMLElement;
  /** Reddens the edges of the map. */
  readonly veil: HTMLElement;
  readonly actors: Actors;
  readonly hero: Point;
}

/** Returns the moment at which the action lands. */
function animateAction(
  event: Extract<GameEvent, { type: "acted" }>,
  { layer, actors }: Stage,
): Cue {
  const { who, action, target, path, area, tint } = event;
  const start = { layer, delay: who.side === "hero" ? 0 : ANSWER_DELAY };
  const distance = tilesBetween(who, target);
  const flies = distance > 1 && path.length > 0;
  const duration = SWING + (flies ? distance * FLIGHT_PER_TILE : 0);
  const landing = { layer, delay: start.delay + duration };

  if (distance > 0) {
    const share = LUNGE / distance;
    nudge(start, actors.find(who.id), {
      x: (target.x - who.x) * share,
      y: (target.y - who.y) * share,
    });
  }
  if (flies) missile(start, who, path.at(-1) ?? target, tint, duration);
  const isPlainBlow = action.kind === "attack" || action.kind === "shoot";
  if (!isPlainBlow || area.length > 1) {
    blast(landing, area, area.some((tile) => samePoint(tile, target)) ? target : who, tint);
  }
  return landing;
}

function animateOutcome(event: GameEvent, cue: Cue, { veil, actors, hero }: Stage): void {
  switch (event.type) {
    case "burst":
      blast(cue, event.area, event.area[event.area.length >> 1] ?? hero, event.tint);
      break;
    case "damaged":
      if (event.amount === 0) break;
      flash(cue, event.who);
      if (event.who.side === "hero") redden(cue, veil, Math.min(1, 0.2 + event.amount / HEAVY_HIT));
      break;
    case "died":
      shatter(cue, event.who, actors.find(event.who.id));
      break;
    case "moved":
      if (event.how !== "teleport") break;
      ring(cue, event.from, "arcane", 2);
      ring(cue, event.who, "arcane", 2);
      break;
    case "appeared":
    case "departed":
    case "vanished":
    case "unmasked":
      ring(cue, event.who, "arcane", 2);
      break;
    case "noticed":
      nudge(cue, actors.find(event.who.id), { x: 0, y: -0.3 });
      break;
    case "phaseBegan":
      ring(cue, event.who, "fire", 9);
      break;
    case "trapSpotted":
    case "trapSprung":
      ring(cue, event.at, "fire", 2.5);
      break;
    case "levelledUp":
    case "joined":
    case "relicTaken":
      ring(cue, hero, "holy", 7);
      break;
  }
}

function decorate(events: readonly GameEvent[], stage: Stage): void {
  let cue: Cue = { layer: stage.layer, delay: 0 };
  for (const event of events) {
    if (event.type === "acted") cue = animateAction(event, stage);
    else animateOutcome(event, cue, stage);
  }
  const delay = Math.min(cue.delay, LATEST_NUMBER);
  const numbers = numberMarks(events, stage.hero);
  if (numbers.length === 0) return;
  // Under quick keys the last action's numbers would pile up under these.
  for (const stale of stage.layer.querySelectorAll(".number")) dismiss(stale);
  for (const number of numbers) drift({ ...cue, delay }, number);
}

function isPlainStep(event: GameEvent): boolean {
  return event.type === "moved" && event.how !== "teleport";
}

/** All but the dead wait for the next frame, so that the one which answers the key comes sooner. */
export function animateEvents(events: readonly GameEvent[], stage: Stage): void {
  // A hidden page draws no frames, and would save up its effects for the player's return.
  if (document.hidden || events.every(isPlainStep)) return;
  for (const event of events) {
    if (event.type === "died") linger(stage.layer, event.who, stage.actors.find(event.who.id));
  }
  afterFrame(() => decorate(events, stage));
}
