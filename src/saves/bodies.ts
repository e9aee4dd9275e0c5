/** What a saved run, a recording and a place in the hall each hold. */
import * as v from "valibot";
import { commandSchema, layoutSchema, setupSchema, stateSchema } from "../engine";
import { timeSchema } from "./envelope";

export const MAX_COMMANDS = 20_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const names = v.array(v.string());

const logSchema = v.array(
  v.object({
    text: v.string(),
    tone: v.picklist(["step", "quiet", "plain", "good", "warning", "hurt", "story"]),
    count,
  }),
);

/** The hero's lowest health in each stretch of `stride` turns. */
const healthChartSchema = v.object({
  stride: v.pipe(count, v.minValue(1)),
  lows: v.pipe(v.array(count), v.maxLength(1000)),
});
export type HealthChart = v.InferOutput<typeof healthChartSchema>;

/** The UTC day of a daily run or battle, as `2027-01-31`. */
const daily = v.nullable(v.string());

/** A run that was taken over from a replay, or a second try at a daily battle. It counts for nothing. */
export const practiceSchema = v.object({
  /** The commands that had been played before it began. */
  from: count,
  /** For a dare: the turn on which the first hero died. */
  deathTurn: v.nullable(count),
});
export type Practice = v.InferOutput<typeof practiceSchema>;
const practice = v.optional(practiceSchema);

/** The rules version at the start of a run. Under any other, its seed gives another dungeon. */
const beganUnder = count;

/** How far a copy of a run has got, and by which way: see `lineage.ts`. */
export const progressSchema = v.object({
  /** Accepted so far. The recording can go on only if it holds them all. */
  commands: count,
  sittings: v.array(v.object({ id: v.string(), from: count })),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export const saveSchema = v.object({
  /** The rules version that last played it. */
  rules: count,
  beganUnder,
  daily,
  practice,
  /** Whether any level came from the Web API, in which case the seed does not give this dungeon. */
  usedApi: v.boolean(),
  ...progressSchema.entries,
  log: logSchema,
  health: healthChartSchema,
  state: stateSchema,
});
export type Save = v.InferOutput<typeof saveSchema>;

export const recordingSchema = v.object({
  rules: count,
  setup: setupSchema,
  /** Of level 1. The others are in `enter` commands. */
  layout: layoutSchema,
  commands: v.pipe(v.array(commandSchema), v.maxLength(MAX_COMMANDS)),
  /** The state's hash after so many commands. */
  checks: v.array(v.object({ after: count, hash: v.string() })),
});
export type Recording = v.InferOutput<typeof recordingSchema>;

/** All that is assumed of a recording made under other rules. Their frozen release reads the rest. */
export const rulesSchema = v.looseObject({ rules: count });
export type AnyRecording = v.InferOutput<typeof rulesSchema>;

/** Holds names, not ids, so that it reads the same whatever becomes of the content. */
export const championSchema = v.object({
  ...setupSchema.entries,
  ...progressSchema.entries,
  beganUnder,
  daily,
  practice,
  /** Whether the setup gives the same dungeon, as it does not where a level came from the Web API. */
  repeatable: v.boolean(),
  /** Someone else's run, which is no part of the player's totals. */
  guest: v.boolean(),
  won: v.boolean(),
  /** False for a winner who may still go deeper. */
  ended: v.boolean(),
  killedBy: v.nullable(v.string()),
  date: timeSchema,
  depth: count,
  deepest: count,
  turns: count,
  level: count,
  kills: count,
  score: v.object({
    total: v.number(),
    parts: v.array(v.object({ label: v.string(), points: v.number() })),
  }),
  allegiances: names,
  forsaken: names,
  gear: names,
  talents: names,
  spells: names,
  /** How the war ended, if the run got so far. */
  ending: v.nullable(v.object({ id: v.string(), name: v.string(), text: v.string() })),
  chronicle: v.array(v.string()),
  lastMoments: logSchema,
  health: healthChartSchema,
});
export type Champion = v.InferOutput<typeof championSchema>;
