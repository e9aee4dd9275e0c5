/**
 * A companion is a follower with a name. One who falls lies where they fell, and dies only if the hero
 * lets them: by not raising them in time, by losing the battle, or by taking the stairs.
 */

import type { Point } from "../../grid/point";
import { stepsBetween } from "../../grid/point";
import { createRng, shuffled } from "../../grid/random";
import type { Creature, Fallen, Prop } from "../model/state";
import { TURN } from "../model/state";
import { isDrop } from "../model/terrain";
import type { CompanionKind } from "../model/war-content";
import { describe } from "../rules/perception";
import { addProp, occupy, removeMonster, removeProp } from "../rules/presence";
import { record } from "../war/campaign/ledger";
import { isFollower } from "../world/creatures";
import { propAt, terrainAt } from "../world/tiles";
import type { World } from "../world/world";
import { percentOf } from "../world/world";
import type { Plan } from "./plan";

export const MOST_COMPANIONS = 2;
/** Out of a battle. In one they last until it is over. */
const DYING_TURNS = 12;
/** The percentage of their health with which they get up. */
const RAISED_HEALTH = 40;

export function isCompanion(creature: Creature): boolean {
  return isFollower(creature) && creature.name !== null && creature.master === null;
}

export function companionsOf({ state: { level } }: World): Creature[] {
  return [...level.monsters.filter(isCompanion), ...level.fallen.map(({ creature }) => creature)];
}

/** The next that this run has not met, if there is room for them. */
export function nextCompanion(world: World): CompanionKind | undefined {
  const { state, content } = world;
  if (!state.campaign || companionsOf(world).length >= MOST_COMPANIONS) return undefined;
  const met = [state.setup, ...state.level.monsters, ...state.campaign.history].map(
    ({ name }) => name,
  );
  const all = shuffled(createRng(state.setup.seed, "companions"), [...content.companions.values()]);
  return all.find(({ name }) => !met.includes(name));
}

/** In place of dying. Gives false where there is no room to lie. */
export function layLow(world: World, creature: Creature): boolean {
  const { level, turn } = world.state;
  if (!isCompanion(creature) || propAt(world, creature) || isDrop(terrainAt(world, creature)))
    return false;
  world.events.push({ type: "companionDown", who: describe(world, creature) });
  removeMonster(world, creature);
  const { id } = addProp(world, world.content.roles.fallen, creature, { seen: true });
  level.fallen = [...level.fallen, { creature, prop: id, until: turn + DYING_TURNS }];
  return true;
}

function takeUp(world: World, fallen: Fallen): void {
  const { level } = world.state;
  const body = level.props.find(({ id }) => id === fallen.prop);
  level.fallen = level.fallen.filter((each) => each !== fallen);
  if (!body) return;
  // The hero is told what became of them, so nothing is remembered where they lay.
  body.seen = false;
  removeProp(world, body);
}

export function raiseCompanion(world: World, fallen: Fallen): void {
  const { level, clock } = world.state;
  const health = Math.max(1, percentOf(fallen.creature.maxHealth, RAISED_HEALTH));
  const creature = {
    ...fallen.creature,
    health,
    conditions: [],
    windup: null,
    readyAt: clock + TURN,
  };
  takeUp(world, fallen);
  level.monsters.push(creature);
  occupy(world, creature);
  world.events.push({ type: "companionRaised", who: describe(world, creature) });
}

export function loseCompanion(world: World, fallen: Fallen): void {
  takeUp(world, fallen);
  world.events.push({ type: "followerFell", who: describe(world, fallen.creature), seen: false });
  record(world, "followerFell", null, { name: fallen.creature.name });
}

export function fallenAt({ state }: World, { id }: Prop): Fallen | undefined {
  return state.level.fallen.find(({ prop }) => prop === id);
}

/** Null while a battle keeps them going. */
export function turnsToRaise({ state }: World, { until }: Fallen): number | null {
  return state.battle.front?.stage === "clash" ? null : Math.max(0, until - state.turn);
}

export function tendFallen(world: World): void {
  for (const fallen of world.state.level.fallen)
    if (turnsToRaise(world, fallen) === 0) loseCompanion(world, fallen);
}

export function planRaise(world: World, target: Point): Plan {
  const body = stepsBetween(world.state.hero, target) === 1 ? propAt(world, target) : undefined;
  const fallen = body && fallenAt(world, body);
  if (!fallen) return { reason: "noService" };
  return () => {
    raiseCompanion(world, fallen);
    record(world, "raised", null, { name: fallen.creature.name });
    return TURN;
  };
}
