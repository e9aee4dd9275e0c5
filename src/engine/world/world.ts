import { indexOf, type Point } from "../../grid/point";
import type { Content } from "../model/content";
import type { Effect, Tint } from "../model/effects";
import type { GameEvent, Means } from "../model/events";
import type { Cloud, Creature, GameState, Level, Maker, Prop, Sheet } from "../model/state";
import type { Rule, Trait } from "../model/traits";
import type { Culprit } from "../model/war";

/** Who or what is behind an effect. */
export interface Cause {
  /** Whoever is acting now. Null for hazards, and for what lingers after an action. */
  readonly actor: Creature | null;
  /** Whose it is, which decides who is spared. Null if it is nobody's. */
  readonly owner: Maker | null;
  /** Whose choice set it off. A keg's blast has whoever broke the keg. Being flung or maddened is no choice. */
  readonly culprit: Culprit | null;
  /** The id of whoever seems to do it, on whom the victim turns. */
  readonly blamed: number | null;
  readonly means: Means;
  readonly origin: Point;
  /** The percentage by which the amounts in the content tables are multiplied. */
  readonly scale: number;
  /** Range is checked once, to the aimed tile. Without `range` the fighter's own reach counts. */
  readonly reach: { readonly metres: number; readonly range?: number };
  /** Announced, with a way out. */
  avoidable: boolean;
  /** It has its full force even between armies. */
  isArmyMove: boolean;
  /** For a forecast: the actor will have come up beside the target by the time of the blow. */
  closesIn: boolean;
}

/** Effects set off by other effects. They queue up, so that nothing resolves inside anything else. */
export interface Reaction {
  readonly cause: Cause;
  readonly effects: readonly Effect[];
  readonly at: Point;
  readonly radius: number;
  readonly tint: Tint;
}

/** A wound, a cure or a death, queued for the war to weigh. A hostile act that deals nothing is a wound of 0. */
export interface Deed extends Pick<Cause, "culprit" | "blamed"> {
  readonly kind: "harm" | "cure" | "kill";
  readonly target: Creature | Prop;
  readonly amount: number;
}

/** What lies on each tile, by row-by-row index. */
interface Occupancy {
  creatures: (Creature | undefined)[];
  props: (Prop | undefined)[];
  clouds: (Cloud | undefined)[];
}

/** The hero's lasting traits, with what they follow from. Talents, trophies and trinkets are only ever added. */
export interface Build {
  readonly gains: number;
  readonly factions: readonly string[];
  readonly worn: Sheet["worn"];
  readonly enchantment: number;
  readonly weaponLevel: number;
  readonly traits: readonly Trait[];
  readonly stats: readonly Extract<Trait, { kind: "stat" }>[];
  readonly rules: readonly Rule[];
}

/** The state, with the working data of a step. Only `on` and `build` hold from one step to the next. */
export interface World {
  readonly state: GameState;
  readonly content: Content;
  events: GameEvent[];
  reactions: Reaction[];
  deeds: Deed[];
  on: Occupancy;
  /** In an imagined world: members of parties who are out of sight. They are off the map, but count for goals. */
  unseen: readonly Creature[];
  /** Steps to the hero from every tile, worked out when a tracker first needs them. */
  trail: Int16Array | null;
  /** The hero's lasting traits, which are asked for dozens of times a turn and seldom change. */
  build: Build | null;
}

/** Without the hero, who is placed last. */
export function occupancyOf(level: Level): Occupancy {
  const byTile = <T extends Point>(things: readonly T[]): (T | undefined)[] => {
    const tiles = new Array<T | undefined>(level.tiles.length);
    for (const thing of things) tiles[indexOf(level, thing)] = thing;
    return tiles;
  };
  return {
    creatures: byTile(level.monsters),
    props: byTile(level.props),
    clouds: byTile(level.clouds),
  };
}

export function createWorld(state: GameState, content: Content): World {
  const on = occupancyOf(state.level);
  on.creatures[indexOf(state.level, state.hero)] = state.hero;
  return {
    state,
    content,
    events: [],
    reactions: [],
    deeds: [],
    on,
    unseen: [],
    trail: null,
    build: null,
  };
}

/** For a world that has been through a step already. */
export function beginStep(world: World): void {
  world.events = [];
  world.reactions = [];
  world.deeds = [];
  world.trail = null;
}

export function removeFrom<T>(list: T[], entry: T): void {
  const place = list.indexOf(entry);
  if (place >= 0) list.splice(place, 1);
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}

export function queueDeed(
  world: World,
  kind: Deed["kind"],
  { culprit, blamed }: Cause,
  target: Creature | Prop,
  amount = 0,
): void {
  world.deeds.push({ kind, culprit, blamed, target, amount });
}
