import { type Point, pointOf } from "../../grid/point";
import { lookUp } from "../model/content";
import type { TileEffect } from "../model/effects";
import { TURN } from "../model/state";
import { isGround } from "../model/terrain";
import { addCloud, coverGround, ignite } from "../rules/clouds";
import { named, report } from "../rules/perception";
import { addProp } from "../rules/presence";
import { springTrapAt } from "../rules/traps";
import { creatureAt, isClearGround, propAt, setTerrain, terrainAt, trapAt } from "../world/tiles";
import { type Cause, percentOf, type World } from "../world/world";
import { raise } from "./summons";

export type GroundEffect = Extract<
  TileEffect,
  { kind: "cloud" | "ignite" | "terrain" | "trap" | "prop" | "raise" }
>;

/** Laid under a foe's feet, it springs at once. */
function layTrap(world: World, kind: string, at: Point): void {
  if (!isGround(terrainAt(world, at)) || propAt(world, at) || trapAt(world, at)) return;
  world.state.level.traps.push({ kind, ...at, seen: true, laidByHero: true });
  world.events.push({ type: "trapLaid", trap: named(lookUp(world.content.traps, kind)), at });
  const walker = creatureAt(world, at);
  if (walker) springTrapAt(world, at, walker, null);
}

export function alterGround(world: World, cause: Cause, effect: GroundEffect, tile: Point): void {
  const at = pointOf(tile);
  const { culprit } = cause;
  switch (effect.kind) {
    case "cloud": {
      const { cloud: kind, turns, spread } = effect;
      const strength = percentOf(effect.strength, cause.scale);
      addCloud(world, { kind, ...at, turns, strength, spread, maker: cause.owner, culprit });
      break;
    }
    case "ignite":
      ignite(world, at, culprit);
      break;
    case "terrain":
      if (effect.replacing === undefined) coverGround(world, at, effect.terrain);
      else if (terrainAt(world, at) === effect.replacing) setTerrain(world, at, effect.terrain);
      break;
    case "trap":
      layTrap(world, effect.trap, at);
      break;
    case "prop": {
      if (!isClearGround(world, at)) break;
      const expiresAt = world.state.clock + effect.turns * TURN;
      const prop = addProp(world, effect.prop, at, { expiresAt });
      report(world, prop, (who) => ({ type: "appeared", who, how: "conjured" }));
      break;
    }
    case "raise":
      raise(world, cause, effect.monster, at);
      break;
  }
}
