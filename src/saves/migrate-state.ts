/** Brings the `GameState` inside a save from one format to the next. */
import * as v from "valibot";
import { type Duty, FOLLOWING, type Mind, NO_DUTY, TRACKING } from "../engine";

/** Format 1, as far as format 2 differs. Every other field passes through. */
const point = v.object({ x: v.number(), y: v.number() });
const oldCreature = v.looseObject({
  ...point.entries,
  mood: v.picklist(["asleep", "guarding", "wandering", "disguised", "hunting", "searching"]),
  goal: v.nullable(point),
  quarry: v.nullable(v.number()),
  patience: v.number(),
  tracking: v.boolean(),
  following: v.boolean(),
});
const oldLevel = v.looseObject({
  monsters: v.array(oldCreature),
  clouds: v.array(v.looseObject({ maker: v.nullable(v.looseObject({ id: v.number() })) })),
});
const oldState = v.looseObject({ hero: oldCreature, level: oldLevel, above: v.array(oldLevel) });

type OldCreature = v.InferOutput<typeof oldCreature>;
type OldLevel = v.InferOutput<typeof oldLevel>;

function mindOf({ mood, goal, quarry, patience, x, y }: OldCreature): Mind {
  if (mood === "wandering") return { kind: mood, from: goal };
  if (mood !== "hunting" && mood !== "searching") return { kind: mood };
  const at = goal ?? { x, y };
  if (mood === "hunting" && quarry !== null) return { kind: mood, quarry, lastSeen: at };
  return { kind: "searching", at, turnsLeft: patience };
}

function dutyOf({ following, tracking }: OldCreature): Duty {
  if (following) return FOLLOWING;
  return tracking ? TRACKING : NO_DUTY;
}

function migrateCreature(creature: OldCreature): object {
  return { ...creature, mind: mindOf(creature), duty: dutyOf(creature) };
}

function migrateLevel(level: OldLevel): object {
  return {
    ...level,
    monsters: level.monsters.map(migrateCreature),
    clouds: level.clouds.map((cloud) => ({ ...cloud, culprit: cloud.maker?.id ?? null })),
  };
}

/**
 * From format 1 to format 2. What it gives is then checked against `stateSchema`, which also drops
 * the retired fields. Anything that it throws counts as a damaged save.
 */
export function stateToFormat2(state: unknown): unknown {
  const old = v.parse(oldState, state);
  return {
    ...old,
    hero: migrateCreature(old.hero),
    level: migrateLevel(old.level),
    above: old.above.map(migrateLevel),
  };
}
