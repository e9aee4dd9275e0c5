/**
 * Events into motion. The map already shows the outcome when it starts, and it only decorates that,
 * so nothing ever waits for it. Times are in milliseconds.
 */
import { type GameEvent, HEAVY_HIT, type Tint, type Who } from "../engine";
import { type Point, pointOf, samePoint, tilesBetween } from "../grid/point";
import type { Appearance } from "./actors";
import type { Burst } from "./life/orders";

const FLIGHT_PER_TILE = 26;
const SWING = 45;
/** Others start this long after the hero, so that a blow and its answer read as two. */
const ANSWER_DELAY = 130;
/** Each further attacker starts a little later, so that a battle is a flurry and not one thump. */
const FLURRY = { gap: 55, beats: 6 };
/** A boss shudders for a quarter of it, and then bursts. */
export const DOOM = 2600;
/** In tiles. */
const LUNGE = 0.45;

const TINTS: Readonly<Record<Tint, string>> = {
  steel: "#ffe2b0",
  fire: "#ff7a20",
  poison: "#8fe04a",
  nature: "#8fe04a",
  frost: "#7fd4ff",
  arcane: "#b878ff",
  holy: "#ffe080",
  shadow: "#8f6ad8",
};
const BLOOD = "#ff4030";
const HEALING = "#5fe0b0";
const SPLINTERS = "#c9a877";

/** All that moves because of one command. */
export interface Motion {
  readonly bursts: Burst[];
  /** By the id of the creature. */
  readonly nudges: Map<number, { by: Point; delay: number }>;
  /** From 0 to 1: how red the map's edges flash. */
  hurt: number;
  /** When the map shakes, if it does. */
  quake: number | null;
}

export interface Cast {
  readonly hero: Point;
  /** Of a creature that is on the map, or has only just left it. */
  appearanceOf(id: number): Appearance | undefined;
}

function ring(at: Point, tint: Tint, size: number, delay: number): Burst {
  const duration = 350 + size * 60;
  return { shape: "ring", at: pointOf(at), colour: TINTS[tint], size, delay, duration };
}

function blast(at: Point, area: readonly Point[], tint: Tint, delay: number): Burst {
  return { shape: "blast", at: pointOf(at), area, colour: TINTS[tint], delay, duration: 650 };
}

/** Returns the moment at which the action lands. */
function addAction(motion: Motion, event: Extract<GameEvent, { type: "acted" }>): number {
  const { who, action, target, path, area, tint } = event;
  const beat = motion.nudges.size % FLURRY.beats;
  const delay = who.side === "hero" ? 0 : ANSWER_DELAY + beat * FLURRY.gap;
  const distance = tilesBetween(who, target);
  const flies = distance > 1 && path.length > 0;
  const duration = SWING + (flies ? distance * FLIGHT_PER_TILE : 0);

  if (distance > 0) {
    const share = LUNGE / distance;
    const by = { x: (target.x - who.x) * share, y: (target.y - who.y) * share };
    motion.nudges.set(who.id, { by, delay });
  }
  if (flies) {
    const [from, at] = [pointOf(who), pointOf(path.at(-1) ?? target)];
    motion.bursts.push({ shape: "missile", from, at, colour: TINTS[tint], delay, duration });
  }
  const isPlainBlow = action.kind === "attack" || action.kind === "shoot";
  if (!isPlainBlow || area.length > 1) {
    const centre = area.some((tile) => samePoint(tile, target)) ? target : who;
    motion.bursts.push(blast(centre, area, tint, delay + duration));
  }
  return delay + duration;
}

function addDeath(motion: Motion, who: Who, { appearanceOf }: Cast, delay: number): void {
  const { glyph = "", colour = SPLINTERS, data } = appearanceOf(who.id) ?? {};
  const remains = { at: pointOf(who), glyph, colour };
  const hasFallen = motion.bursts.some(({ shape, at }) => shape === "fall" && samePoint(at, who));
  if (data?.rank === "boss") {
    motion.bursts.push({ shape: "doom", ...remains, delay: 0, duration: DOOM });
    motion.quake = DOOM / 4;
  } else if (!hasFallen) {
    motion.bursts.push({ shape: "shatter", ...remains, delay, duration: 600 });
  }
  if (data?.rank === "captain") motion.bursts.push(ring(who, "holy", 9, delay));
}

function addWound(
  motion: Motion,
  { who, by, amount }: Extract<GameEvent, { type: "damaged" }>,
  delay: number,
): void {
  if (amount === 0) return;
  const isHero = who.side === "hero";
  const [at, from] = [pointOf(who), pointOf(by ?? who)];
  const colour = isHero ? BLOOD : TINTS.steel;
  motion.bursts.push({ shape: "strike", at, from, colour, delay, duration: 380 });
  if (isHero) motion.hurt = Math.min(1, Math.max(motion.hurt, 0.2) + amount / HEAVY_HIT);
}

function addOutcome(motion: Motion, event: GameEvent, cast: Cast, delay: number): void {
  const { bursts } = motion;
  switch (event.type) {
    case "burst": {
      const { area, tint } = event;
      bursts.push(blast(area[area.length >> 1] ?? cast.hero, area, tint, delay));
      break;
    }
    case "damaged":
      addWound(motion, event, delay);
      break;
    case "healed":
      bursts.push({ shape: "mend", at: pointOf(event.who), colour: HEALING, delay, duration: 800 });
      break;
    case "died":
      addDeath(motion, event.who, cast, delay);
      break;
    case "fell": {
      if (event.clings) break;
      const { glyph = "", colour = SPLINTERS } = cast.appearanceOf(event.who.id) ?? {};
      bursts.push({ shape: "fall", at: pointOf(event.who), glyph, colour, delay, duration: 900 });
      break;
    }
    case "moved":
      if (event.how !== "teleport") break;
      bursts.push(ring(event.from, "arcane", 2, delay), ring(event.who, "arcane", 2, delay));
      break;
    case "appeared":
    case "departed":
    case "vanished":
    case "unmasked":
      bursts.push(ring(event.who, "arcane", 2, delay));
      break;
    case "bossRoused":
    case "phaseBegan":
      bursts.push(ring(event.who, "fire", 9, delay));
      motion.quake = delay;
      break;
    case "guardChanged":
      bursts.push(ring(event.who, event.guarded ? "steel" : "holy", 4, delay));
      break;
    case "clashBegan":
      motion.quake = delay;
      break;
    case "trapSpotted":
    case "trapSprung":
      bursts.push(ring(event.at, "fire", 2.5, delay));
      break;
    case "levelledUp":
    case "joined":
    case "relicTaken":
      bursts.push(ring(cast.hero, "holy", 7, delay));
      break;
  }
}

export function motionOf(events: readonly GameEvent[], cast: Cast): Motion {
  const motion: Motion = { bursts: [], nudges: new Map(), hurt: 0, quake: null };
  let delay = 0;
  for (const event of events) {
    if (event.type === "acted") delay = addAction(motion, event);
    else addOutcome(motion, event, cast, delay);
  }
  return motion;
}
