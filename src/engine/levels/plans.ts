/**
 * Where a level's places go, whatever its layout. A level is crossed from one end to the other: the
 * hero arrives at the near end, and the stairs down or the lair are at the far one.
 */

import type { Point, Size } from "../../grid/point";
import { signed } from "../../grid/point";
import { between, chance } from "../../grid/random";
import type { Content } from "../model/content";
import { LAST_DEPTH } from "../model/state";
import { bossAt, hasFront } from "./regions";
import type { Site } from "./site";

/** The field and its camps fill the width, but for a way round. */
export const LEVEL_SIZE: Size = { width: 30, height: 34 };

/** In columns from the level's middle, and rows from its near end. */
export type Spot = readonly [across: number, along: number];

interface LevelPlan {
  readonly size: Size;
  /** Without one, the hero comes in through the opening's chambers. */
  readonly arrival?: Spot;
  readonly field?: Spot;
  readonly puzzle?: Spot;
  readonly shrine?: Spot;
  /** The fights that lie on the way, in their order. */
  readonly fights: readonly Spot[];
  /** A fight off the way, for a prize. */
  readonly detour?: Spot;
  /** The hall of the stairs down, or the lair that holds them. */
  readonly end: Spot;
}

/** Wide enough for the opening's row of chambers, which lies beside the field's near side. */
const FIRST: LevelPlan = {
  size: { width: 44, height: 25 },
  field: [7, 7],
  fights: [[-3, 19]],
  end: [-11, 21],
};

const FRONT: LevelPlan = {
  size: LEVEL_SIZE,
  arrival: [6, 3],
  puzzle: [-5, 4],
  field: [0, 15],
  fights: [[7, 26]],
  detour: [-7, 27],
  end: [10, 31],
};

const DEEP_DEPTH = 8;
/** The last fronts before the forge have a second fight on the way out. */
const DEEP: LevelPlan = {
  ...FRONT,
  size: { ...LEVEL_SIZE, height: 42 },
  fights: [
    [7, 26],
    [7, 35],
  ],
  end: [-3, 39],
};

const LAIR: LevelPlan = {
  size: LEVEL_SIZE,
  arrival: [11, 2],
  fights: [
    [-3, 4],
    [2, 15],
  ],
  detour: [-10, 14],
  shrine: [11, 19],
  end: [0, 27],
};

/** The last level, when a faction holds the forge: nothing but its battle. */
const FORGE: LevelPlan = {
  size: LEVEL_SIZE,
  arrival: [6, 3],
  shrine: [-5, 4],
  field: [0, 15],
  fights: [],
  end: [0, 25],
};

const ENDLESS: LevelPlan = {
  ...FRONT,
  field: undefined,
  fights: [[-2, 17], ...FRONT.fights],
};

export function planAt(depth: number, content: Content): LevelPlan {
  if (bossAt(depth, content) !== null) return LAIR;
  if (!hasFront(depth, content)) return ENDLESS;
  if (depth === LAST_DEPTH) return FORGE;
  if (depth === 1) return FIRST;
  return depth < DEEP_DEPTH ? FRONT : DEEP;
}

/** Turns the plan one of four ways, and gives a spot's tile, which strays by up to `slack`. */
export function orient({ world, rng }: Site): (spot: Spot, slack?: number) => Point {
  const { width, height, depth } = world.state.level;
  const east = chance(rng, 50) ? 1 : -1;
  // The opening comes up from the south.
  const goesNorth = depth === 1 || chance(rng, 50);
  return ([across, along], slack = 0) => ({
    x: Math.floor(width / 2) + signed(east, across) + between(rng, -slack, slack),
    y: (goesNorth ? height - 1 - along : along) + between(rng, -slack, slack),
  });
}
