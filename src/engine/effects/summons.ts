/** Creatures that come into being during play. None is worth any experience. */

import { dealDamage } from "../../combat";
import { type Point, pointOf, samePoint } from "../../grid/point";
import { nextCompanion } from "../hero/companions";
import { lookUp } from "../model/content";
import type { GameEvent } from "../model/events";
import { type Creature, FOLLOWING, HERO_ID, NO_DUTY, TURN } from "../model/state";
import { sideOf } from "../rules/allegiance";
import { describe, report } from "../rules/perception";
import { addMonster, removeMonster } from "../rules/presence";
import { statOf } from "../rules/traits";
import { record } from "../war/campaign/ledger";
import { canMarch, isHero, kindOf } from "../world/creatures";
import { isClearGround, tilesNear } from "../world/tiles";
import { type Cause, removeFrom, type World } from "../world/world";

type Arrival = Extract<GameEvent, { type: "appeared" }>["how"];

const SMALLEST_HALF = 25;
/** Of the dead that the hero has raised, at one time. */
const MOST_RISEN = 4;

function bringIn(
  world: World,
  monster: string,
  near: Point,
  how: Arrival,
  details: Partial<Creature>,
): Creature | undefined {
  const [spot] = tilesNear(world, near, 1);
  if (!spot) return undefined;
  const { clock, hero } = world.state;
  const newcomer = addMonster(world, lookUp(world.content.monsters, monster), spot, {
    mind: { kind: "searching", at: pointOf(hero), turnsLeft: 5 },
    // A turn's grace, so that nothing strikes before it has been seen.
    readyAt: clock + TURN,
    ...details,
  });
  report(world, newcomer, (who) => ({ type: "appeared", who, how }));
  return newcomer;
}

function servantOf(world: World, master: Creature | null): Partial<Creature> {
  if (!master) return {};
  if (isHero(master)) {
    return { master: HERO_ID, birthFaction: null, duty: FOLLOWING, rank: master.level };
  }
  const birthFaction = sideOf(world, master) === "ally" ? null : master.birthFaction;
  const { id, rank, group } = master;
  return { master: id, birthFaction, rank, group };
}

function dismiss(world: World, servant: Creature): void {
  report(world, servant, (who) => ({ type: "vanished", who }));
  removeMonster(world, servant);
}

/** The hero can bind only so many; the most hurt makes way for a fresh one. */
function dismissSurplus(world: World, room: number): void {
  const { hero, level } = world.state;
  const limit = Math.max(room, 1 + statOf(world, hero, "followers"));
  const bound = level.monsters.filter(
    (each) => each.master === HERO_ID && !kindOf(world, each).fleeting,
  );
  bound.sort((a, b) => b.health - a.health);
  for (const surplus of bound.slice(limit - room)) dismiss(world, surplus);
}

/** What is fleeting takes up no room, but there is only ever one of it. */
function dismissAll(world: World, monster: string): void {
  const { monsters } = world.state.level;
  const earlier = monsters.filter(({ kind, master }) => kind === monster && master === HERO_ID);
  for (const each of earlier) dismiss(world, each);
}

export function summon(
  world: World,
  cause: Cause,
  monster: string,
  count: number,
  at: Point,
): void {
  if (cause.actor && isHero(cause.actor)) {
    if (lookUp(world.content.monsters, monster).fleeting) dismissAll(world, monster);
    else dismissSurplus(world, count);
  }
  const post = canMarch(lookUp(world.content.monsters, monster)) ? {} : { duty: NO_DUTY };
  for (let made = 0; made < count; made++) {
    const how = cause.actor ? "summoned" : "released";
    bringIn(world, monster, at, how, { ...servantOf(world, cause.actor), ...post });
  }
}

/** Gives whether there was room for one. */
export function bringCompanion(world: World, at: Point): boolean {
  const companion = nextCompanion(world);
  const [spot] = tilesNear(world, at, 1);
  if (!companion || !spot) return false;
  const { id, name } = companion;
  const details = { birthFaction: null, duty: FOLLOWING, name, readyAt: world.state.clock + TURN };
  const who = describe(world, addMonster(world, lookUp(world.content.monsters, id), spot, details));
  world.events.push({ type: "companionJoined", who, companion });
  record(world, "joined", null, { name });
  return true;
}

/** A companion if there is room for one, and otherwise an ally for this level. */
export function recruit(world: World, monster: string, at: Point): void {
  if (!bringCompanion(world, at))
    bringIn(world, monster, at, "recruited", { birthFaction: null, duty: FOLLOWING });
}

export function raise(world: World, cause: Cause, monster: string, at: Point): void {
  const { corpses, monsters } = world.state.level;
  const corpse = corpses.find((each) => samePoint(each, at));
  const risen = monsters.filter(({ kind, master }) => kind === monster && master === HERO_ID);
  if (!corpse || !isClearGround(world, at) || risen.length >= MOST_RISEN) return;
  removeFrom(corpses, corpse);
  bringIn(world, monster, at, "raised", servantOf(world, cause.actor));
}

/** The two halves share the health that was left, so splitting always comes to an end. */
export function split(world: World, parent: Creature): void {
  const half = Math.floor(parent.health / 2);
  if (half < SMALLEST_HALF) return;
  const details = { ...servantOf(world, parent), maxHealth: half };
  if (bringIn(world, parent.kind, parent, "split", details)) dealDamage(null, parent, half, 0);
}
