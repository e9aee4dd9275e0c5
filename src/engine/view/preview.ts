/**
 * A preview runs the real command on a copy of the world that holds only what the hero knows, and
 * lets time pass there until the hero's next turn, with every other creature standing still.
 */

import { isAlive } from "../../combat";
import { settle } from "../effects/interpreter";
import { planPlay } from "../hero/commands";
import { loadoutOf, refit } from "../hero/figures";
import { gather } from "../hero/inventory";
import { NO_TIME } from "../hero/plan";
import { planTravel } from "../levels/travel";
import type { Command, Refusal } from "../model/commands";
import type { Gear } from "../model/content";
import type { GameEvent, Who } from "../model/events";
import type { Hit, Outcome, Preview } from "../model/foresight";
import { type Creature, type Prop, TURN } from "../model/state";
import { isStairs } from "../model/terrain";
import type { Loadout } from "../model/view";
import { watchGuards } from "../rules/guards";
import { describe } from "../rules/perception";
import { passTurn, type TurnTaker } from "../time";
import { creatureById, isCreature } from "../world/creatures";
import { terrainAt } from "../world/tiles";
import type { World } from "../world/world";
import { imagine } from "./imagine";

export const standStill: TurnTaker = () => TURN;

/** The real world gives the verdict, so that a preview and its command never disagree. */
export function whyRefused(real: World, command: Command): Refusal | null {
  const verdict = planTravel(real, command) ?? planPlay(real, command);
  return typeof verdict === "function" ? null : verdict;
}

/** Does a command in an imagined world, and returns the time that it took. */
export function tryDeed(world: World, command: Command): number {
  const deed = planPlay(world, command);
  const time = typeof deed === "function" ? deed() : NO_TIME;
  settle(world);
  return time;
}

/** The rest of the turn, as `step` has it. On the stairs the level is left behind. */
export function finishTurn(world: World, time: number, act: TurnTaker): void {
  const { state } = world;
  if (time === NO_TIME || !isAlive(state.hero) || isStairs(terrainAt(world, state.hero))) return;
  state.turn += 1;
  gather(world);
  passTurn(world, time, act);
}

/** A thing of an imagined world, as the hero sees it in the real one. */
export function asItStands(real: World, thing: Creature | Prop): Who {
  return describe(real, (isCreature(thing) && creatureById(real, thing.id)) || thing);
}

function totalsOf(events: readonly GameEvent[], type: "damaged" | "healed"): Map<number, number> {
  const totals = new Map<number, number>();
  for (const event of events) {
    if (event.type !== type) continue;
    totals.set(event.who.id, (totals.get(event.who.id) ?? 0) + event.amount);
  }
  return totals;
}

/**
 * Notes everything's health, and returns a function that totals the changes since then. Events
 * alone would not do: they tell nothing of what smoke hides or a jelly sheds.
 */
export function watchHealth(real: World, world: World): (impact: readonly GameEvent[]) => Hit[] {
  const { hero, level } = world.state;
  const things = [hero, ...level.monsters, ...level.props];
  const before = things.map(({ health }) => health);
  return (impactEvents) => {
    const impacts = totalsOf(impactEvents, "damaged");
    const cures = totalsOf(world.events, "healed");
    const hits: Hit[] = [];
    for (const [index, thing] of things.entries()) {
      const lost = (before[index] ?? 0) - thing.health;
      const healing = Math.max(cures.get(thing.id) ?? 0, -lost);
      const damage = lost + healing;
      if (damage + healing === 0 && !impacts.has(thing.id)) continue;
      const impact = Math.min(damage, impacts.get(thing.id) ?? 0);
      hits.push({ who: asItStands(real, thing), damage, impact, healing, lethal: !isAlive(thing) });
    }
    return hits;
  };
}

/** Plays an accepted command in `world`, which was imagined from `real`. The first `atOnce` of its events come before anyone else can act. */
export function tryTurn(
  real: World,
  world: World,
  command: Command,
): Outcome & { atOnce: number; time: number } {
  const hitsSoFar = watchHealth(real, world);
  const reportGuards = watchGuards(world);
  const time = tryDeed(world, command);
  const impact = [...world.events];
  const loadout = loadoutOf(world);
  finishTurn(world, time, standStill);
  reportGuards();
  const events = [...world.events];
  const action = events.find((event) => event.type === "acted");
  const bursts = events.flatMap((event) =>
    event.type === "burst" || event.type === "stoneThrown" ? event.area : [],
  );
  const area = [...(action?.area ?? []), ...bursts];
  return {
    ok: true,
    path: action?.path ?? [],
    area,
    hits: hitsSoFar(impact),
    events,
    loadout,
    atOnce: impact.length,
    time,
  };
}

export function preview(real: World, command: Command): Preview {
  const refusal = whyRefused(real, command);
  return refusal ? { ok: false, refusal } : tryTurn(real, imagine(real), command);
}

/** The hero's figures in a piece of gear, carried or not. */
export function tryOn(real: World, gear: Gear): Loadout {
  const world = imagine(real);
  world.state.sheet.worn[gear.slot] = gear.id;
  refit(world);
  return loadoutOf(world);
}
