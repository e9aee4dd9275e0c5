/** Levels built before the hero takes the stairs, so that arriving has little left to do. */
import type { Layout } from "../model/commands";
import type { Content } from "../model/content";
import type { GameState, Level, Setup } from "../model/state";
import { createWorld, occupancyOf, type World } from "../world/world";
import { generateLevel } from "./generate";

/** A level with ids counted from 0, so that it fits whenever the hero comes. */
interface Prepared {
  readonly setup: Setup;
  readonly level: Level;
  readonly idsUsed: number;
}

const prepared = new WeakMap<Layout, Prepared>();

export function nextDepth(state: GameState): number {
  return state.tally.deepest + 1;
}

function buildNext(state: GameState, layout: Layout, content: Content): Prepared {
  const depth = nextDepth(state);
  const scratch = { ...state, nextId: 0, tally: { ...state.tally, deepest: depth } };
  generateLevel(createWorld(scratch, content), layout, depth);
  return { setup: state.setup, level: scratch.level, idsUsed: scratch.nextId };
}

/** Only saves time later: no state comes out differently for it. The layout must be sound. */
export function prepareLevel(state: GameState, layout: Layout, content: Content): void {
  prepared.set(layout, buildNext(state, layout, content));
}

/** Makes the next depth the state's level. The hero is not placed yet. */
export function openNextLevel(world: World, layout: Layout): void {
  const { state, content } = world;
  const ready = prepared.get(layout);
  prepared.delete(layout);
  const fits = ready?.setup === state.setup && ready.level.depth === nextDepth(state);
  const { level, idsUsed } = fits ? ready : buildNext(state, layout, content);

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
