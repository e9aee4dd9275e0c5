/** Creatures and props entering and leaving the level. */

import { createCharacter, createProp, MAX_HEALTH } from "../../combat";
import { indexOf, type Point } from "../../grid/point";
import { isBossKind, lookUp, type MonsterKind } from "../model/content";
import type { Creature, Prop } from "../model/state";
import { GUARDING, NO_DUTY } from "../model/state";
import { canSee, setTerrain, terrainAt } from "../world/tiles";
import { removeFrom, type World } from "../world/world";
import { realign } from "./allegiance";
import { ELITE_LEAD, healthAt } from "./scaling";

const RETREATS = 5;
const BOSS_LEAD = 2;

/** A rough measure of danger at depth 1, by which levels are filled and experience is given. */
export function threatOf(kind: MonsterKind): number {
  return Math.round(kind.health / 20 + kind.damage / 6) + 2 * kind.abilities.length;
}

export function blankCreature(id: number, kind: string, at: Point): Creature {
  const { health, maxHealth, level, fighter, factions } = createCharacter();
  return {
    health,
    maxHealth,
    level,
    fighter,
    factions,
    id,
    kind,
    x: at.x,
    y: at.y,
    birthFaction: null,
    conditions: [],
    readyAt: 0,
    rank: 1,
    elite: false,
    crossbreed: null,
    mind: GUARDING,
    duty: NO_DUTY,
    retreats: RETREATS,
    hasFled: false,
    group: id,
    name: null,
    master: null,
    worth: 0,
    loot: [],
    abilities: [],
    windup: null,
    phase: 0,
  };
}

export function occupy(world: World, creature: Creature): void {
  world.on.creatures[indexOf(world.state.level, creature)] = creature;
  if (terrainAt(world, creature) === "door") setTerrain(world, creature, "openDoor");
}

/** Doors swing shut behind whoever leaves them. */
export function vacate(world: World, point: Point): void {
  world.on.creatures[indexOf(world.state.level, point)] = undefined;
  if (terrainAt(world, point) === "openDoor") setTerrain(world, point, "door");
}

/** The monster is worth no experience unless `details` say so. */
export function addMonster(
  world: World,
  kind: MonsterKind,
  at: Point,
  details: Partial<Creature> = {},
): Creature {
  const { state } = world;
  const { rank = state.tally.deepest, elite = false } = details;
  const isBoss = isBossKind(kind);
  const scaled = isBoss ? MAX_HEALTH : healthAt(world, kind, rank);
  const character = createCharacter({
    level: rank + (elite ? ELITE_LEAD : 0) + (isBoss ? BOSS_LEAD : 0),
    fighter: kind.fighter,
    maxHealth: details.maxHealth ?? scaled,
  });
  // Assigned, not spread, so that all creatures keep one shape and the hot loops stay fast.
  const monster = blankCreature(state.nextId++, kind.id, at);
  Object.assign(
    monster,
    { birthFaction: kind.faction, readyAt: state.clock, rank },
    details,
    character,
  );
  state.level.monsters.push(monster);
  occupy(world, monster);
  realign(world);
  return monster;
}

export function removeMonster(world: World, monster: Creature): void {
  removeFrom(world.state.level.monsters, monster);
  vacate(world, monster);
}

export function addProp(world: World, kind: string, at: Point, details: Partial<Prop> = {}): Prop {
  const { state } = world;
  const { health, maxHealth } = createProp(lookUp(world.content.props, kind).health);
  const prop: Prop = {
    health,
    maxHealth,
    id: state.nextId++,
    kind,
    x: at.x,
    y: at.y,
    seen: false,
    healthSeen: health,
    patron: null,
    stock: [],
    charges: 0,
    expiresAt: null,
  };
  Object.assign(prop, details);
  state.level.props.push(prop);
  world.on.props[indexOf(state.level, prop)] = prop;
  return prop;
}

export function removeProp(world: World, prop: Prop): void {
  const { hero, level } = world.state;
  if (prop.seen && !canSee(world, hero, prop)) level.goneUnseen.props.push(prop);
  removeFrom(level.props, prop);
  world.on.props[indexOf(level, prop)] = undefined;
}
