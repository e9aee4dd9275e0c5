/**
 * A base is a level before anyone has occupied it. It follows from the setup, the depth and the
 * layout alone, so it can be built ahead of time and cannot go stale.
 */

import type { Layout } from "../model/commands";
import type { Content } from "../model/content";
import type { GameState, Level, Setup } from "../model/state";
import { blankState } from "../world/blank-state";
import type { World } from "../world/world";
import { createWorld, occupancyOf } from "../world/world";
import { bareLevel, generateLevel } from "./generate";
import { fitted } from "./layout";
import { planAt } from "./plans";

/** Its ids count from 0, so that it fits whenever the hero comes. */
export interface Base {
  readonly level: Level;
  readonly idsUsed: number;
}

export function nextDepth(state: GameState): number {
  return state.tally.deepest + 1;
}

/** The layout must be sound. */
export function buildBase(setup: Setup, layout: Layout, depth: number, content: Content): Base {
  const sized = fitted(layout, planAt(depth, content).size);
  const scratch = blankState(setup, bareLevel(sized, depth, content), content);
  scratch.nextId = 0;
  generateLevel(createWorld(scratch, content));
  return { level: scratch.level, idsUsed: scratch.nextId };
}

/** Makes the base the state's level. The hero is not placed yet. */
export function openBase(world: World, { level, idsUsed }: Base): void {
  const { state } = world;
  for (const prop of level.props) prop.id += state.nextId;
  for (const monster of level.monsters) {
    monster.id += state.nextId;
    monster.group += state.nextId;
    monster.readyAt = state.clock;
  }
  state.nextId += idsUsed;
  state.tally.deepest = level.depth;
  state.level = level;
  world.on = occupancyOf(level);
}
