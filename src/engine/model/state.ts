/** The whole game as plain data. Types derive from these schemas, which also check loaded saves. */

import * as v from "valibot";
import { POTION_CLASSES } from "../../potions";
import { CLOUDS, CONDITIONS } from "./effects";
import { coordinates, count, id, ids, point, positive } from "./fields";
import { TERRAINS } from "./terrain";
import { battleSchema, campaignSchema, culpritSchema } from "./war";

const terrain = v.picklist(TERRAINS);

export const QUESTS = ["descent", "escape", "battle"] as const;
export type Quest = (typeof QUESTS)[number];

/** From the easiest to the hardest. */
export const DIFFICULTIES = ["gentle", "normal", "ordeal1", "ordeal2", "ordeal3"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const layoutSourceSchema = v.picklist(["local", "api"]);

export const setupSchema = v.object({
  seed: v.string(),
  /** Whether the player chose the seed. An unseeded run draws one, and may use the Web API. */
  seeded: v.boolean(),
  name: v.string(),
  heroClass: id,
  quest: v.picklist(QUESTS),
  difficulty: v.picklist(DIFFICULTIES),
  /** Potions beyond the built-in catalogue, fixed when the run begins. */
  brewed: v.array(v.object({ name: v.string(), potionClass: v.picklist(POTION_CLASSES) })),
});

/** Whoever made a cloud or a poison, as they were then: it outlives them. */
const maker = v.object({ id: count, kind: id, level: positive, factions: ids });
const stack = v.object({ item: id, count: positive });

const condition = v.object({
  kind: v.picklist(CONDITIONS),
  turns: positive,
  strength: count,
  maker: v.nullable(maker),
  culprit: v.nullable(culpritSchema),
});

const windup = v.object({
  ability: id,
  target: point,
  tiles: v.array(point),
  /** The hero's turn after which it lands. */
  turn: count,
  /** Whether the hero had a way out when it began. Only then may it hit for 300 or more. */
  avoidable: v.boolean(),
});

/** What a monster is attending to. It changes with what the monster sees and hears. */
const mind = v.variant("kind", [
  v.object({ kind: v.literal("asleep") }),
  v.object({ kind: v.literal("disguised") }),
  v.object({ kind: v.literal("guarding") }),
  v.object({ kind: v.literal("wandering"), from: v.nullable(point) }),
  v.object({ kind: v.literal("hunting"), quarry: count, lastSeen: point }),
  v.object({ kind: v.literal("searching"), at: point, turnsLeft: count }),
]);

/** What a monster goes back to when it has no enemy in sight. */
const duty = v.variant("kind", [
  v.object({ kind: v.literal("none") }),
  /** With a post, it has been told to hold there. */
  v.object({ kind: v.literal("following"), post: v.nullable(point) }),
  /** It knows where the hero is without seeing. */
  v.object({ kind: v.literal("tracking") }),
  v.object({ kind: v.literal("holding"), post: point }),
  /** It does what its party has been told to. */
  v.object({ kind: v.literal("underOrders") }),
]);

const creature = v.object({
  id: count,
  /** A monster's id, or the hero's class. */
  kind: id,
  ...coordinates,
  health: count,
  maxHealth: v.pipe(positive, v.maxValue(1000)),
  level: positive,
  fighter: v.picklist(["melee", "ranged"]),
  factions: ids,
  /** The faction that it was born to; null for the hero and those who owe the hero alone. */
  birthFaction: v.nullable(id),
  conditions: v.array(condition),
  /** The clock time of its next action. */
  readyAt: count,
  /** The depth to which its health and damage are scaled. */
  rank: positive,
  elite: v.boolean(),
  /** In the endless depths, a second kind whose abilities it also has. */
  crossbreed: v.nullable(id),
  mind,
  duty,
  /** Steps that it can still back away. They never come back, so nobody retreats for ever. */
  retreats: count,
  hasFled: v.boolean(),
  /** Creatures of one group wake together. */
  group: count,
  /** A companion's name, or a captain's. */
  name: v.nullable(v.string()),
  /** The creature that summoned it. */
  master: v.nullable(count),
  /** The experience that its death gives. */
  worth: count,
  loot: v.array(stack),
  abilities: v.array(v.object({ id, readyAt: count, used: count })),
  windup: v.nullable(windup),
  phase: count,
});

const prop = v.object({
  id: count,
  kind: id,
  ...coordinates,
  health: count,
  maxHealth: positive,
  seen: v.boolean(),
  /** Its health when the hero last looked, which is all that the view tells. */
  healthSeen: count,
  /** The faction whose banner, stall, war chest or captive it is. */
  patron: v.nullable(id),
  /** A trader's wares, or what breaking it spills. */
  stock: v.array(stack),
  /** Blessings left in a shrine, or locks on a war chest. */
  charges: count,
  /** The clock time at which a conjured prop vanishes. */
  expiresAt: v.nullable(count),
});

const floorItem = v.object({
  ...stack.entries,
  ...coordinates,
  seen: v.boolean(),
  /** Put down on purpose, so it is not picked up by walking over it. */
  dropped: v.boolean(),
});

const trap = v.object({ kind: id, ...coordinates, seen: v.boolean(), laidByHero: v.boolean() });

const cloud = v.object({
  kind: v.picklist(CLOUDS),
  ...coordinates,
  turns: positive,
  strength: count,
  spread: count,
  maker: v.nullable(maker),
  /** Who answers for it, even if it is nobody's: whoever lit the grass. */
  culprit: v.nullable(culpritSchema),
});

const level = v.object({
  depth: positive,
  region: id,
  source: layoutSourceSchema,
  width: positive,
  height: positive,
  tiles: v.array(terrain),
  /** Each tile as the hero last saw it. */
  known: v.array(v.nullable(terrain)),
  up: point,
  down: point,
  /** The second staircase down, which leads to the other front. */
  fork: v.nullable(point),
  /** The centre of the field between the two camps. */
  field: v.nullable(point),
  monsters: v.array(creature),
  props: v.array(prop),
  items: v.array(floorItem),
  traps: v.array(trap),
  clouds: v.array(cloud),
  corpses: v.array(point),
  /** Companions who are down, each with the prop that marks the place and the last turn on which they can be raised. */
  fallen: v.array(v.object({ creature, prop: count, until: count })),
  /** What the hero remembers, but has gone while they were not looking. */
  goneUnseen: v.object({ props: v.array(prop), traps: v.array(trap) }),
  /** Set pieces that the hero has not come upon yet. */
  landmarks: v.array(v.object({ piece: id, ...coordinates })),
  /** Those whose prize still lies there. Each is placed by the north-west tile of its drawing. */
  puzzles: v.array(v.object({ piece: id, ...coordinates, prize: point, met: v.boolean() })),
  /** Groups that will come in by the stairs behind the hero. */
  arrivals: v.array(v.object({ at: count, monsters: ids })),
});

const REWARDS = ["prize", "coffer", "boss"] as const;
export type Reward = (typeof REWARDS)[number];

/** What the hero has that monsters do not. */
const sheet = v.object({
  experience: count,
  mana: count,
  ammo: count,
  gold: count,
  pack: v.array(stack),
  worn: v.object({ weapon: v.nullable(id), armour: v.nullable(id) }),
  /** Sharpenings and wards. They count whatever is held or worn. */
  enchantments: v.object({ weapon: count, armour: count }),
  /** The spells that were chosen. The rest come with the level. */
  spells: ids,
  /** The turn on which each spell that was cast is ready again. */
  cooldowns: v.array(v.object({ spell: id, turn: count })),
  talents: ids,
  trophies: ids,
  trinkets: ids,
  /** The factions whose spell the hero has learned. */
  taughtBy: ids,
  /** Rewards still to be chosen, oldest first: one option of each, or more with a trophy. */
  picks: v.array(v.object({ from: v.picklist(REWARDS), options: v.array(stack), left: positive })),
  /** The creature that the hero last attacked, which followers go for. */
  target: v.nullable(count),
  hasRelic: v.boolean(),
});

const PHASES = [
  "playing",
  /** On the stairs to a new depth, waiting for an `enter` command. */
  "needsLayout",
  /** The quest has just been won: `descend` or `retire`. */
  "won",
  /** On a staircase in the endless depths: `descend` or `retire`. */
  "crossroads",
  "dead",
  "retired",
] as const;
export type Phase = (typeof PHASES)[number];

/** What killed the hero. With both a name and a hazard, it is that creature's fire or poison. */
const killer = v.object({
  monster: v.nullable(id),
  /** Of the monster, trap or prop, without an article. */
  name: v.nullable(v.string()),
  hazard: v.nullable(v.picklist(["fire", "gas", "poison", "collision"])),
});

export const stateSchema = v.object({
  setup: setupSchema,
  phase: v.picklist(PHASES),
  /** The hero's actions that took time. */
  turn: count,
  /** Hundredths of a turn at normal speed. */
  clock: count,
  nextId: positive,
  rng: v.object({ seed: count }),
  hero: creature,
  sheet,
  /** Null for a level that is played by itself. */
  campaign: v.nullable(campaignSchema),
  battle: battleSchema,
  level,
  /** The row-by-row indexes of the tiles that the hero sees. */
  inSight: v.array(count),
  /** The levels above, kept for the climb out. */
  above: v.array(level),
  tally: v.object({ kills: count, slaying: count, goldFound: count, deepest: positive }),
  won: v.boolean(),
  killedBy: v.nullable(killer),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Maker = v.InferOutput<typeof maker>;
export type Stack = v.InferOutput<typeof stack>;
export type Condition = v.InferOutput<typeof condition>;
export type Mind = Readonly<v.InferOutput<typeof mind>>;
export type Duty = Readonly<v.InferOutput<typeof duty>>;
export type Killer = v.InferOutput<typeof killer>;
export type Creature = v.InferOutput<typeof creature>;
export type Prop = v.InferOutput<typeof prop>;
export type FloorItem = v.InferOutput<typeof floorItem>;
export type Trap = v.InferOutput<typeof trap>;
export type Cloud = v.InferOutput<typeof cloud>;
export type Level = v.InferOutput<typeof level>;
export type Fallen = Level["fallen"][number];
export type Sheet = v.InferOutput<typeof sheet>;
export type GameState = v.InferOutput<typeof stateSchema>;

export const HERO_ID = 0;
export const LAST_DEPTH = 10;
/** Clock time of one turn at normal speed. */
export const TURN = 100;
/** The smallest step of the clock. Every action takes a whole number of them. */
export const BEAT = TURN / 4;

/** Minds and duties are replaced and never changed, so creatures can share these. */
export const ASLEEP: Mind = { kind: "asleep" };
export const GUARDING: Mind = { kind: "guarding" };
export const NO_DUTY: Duty = { kind: "none" };
export const FOLLOWING: Duty = { kind: "following", post: null };
export const TRACKING: Duty = { kind: "tracking" };
