/** What lists show of saves and hall entries, cached so that a list unpacks only what is new. */
import * as v from "valibot";
import { RULES_VERSION, setupSchema } from "../engine";
import { type Champion, championSchema, type Save, saveSchema } from "./bodies";
import { type Bodies, readRecord } from "./decode";
import { keyOf, stampOf } from "./envelope";
import { attempt, Fault } from "./fault";
import { FORMAT } from "./migrations";
import type { Records } from "./records";

/** The archive labels each save with this, so a change here needs an upgrade of its database. */
const runSummarySchema = v.object({
  ...v.pick(setupSchema, ["name", "heroClass", "quest", "difficulty"]).entries,
  daily: saveSchema.entries.daily,
  isPractice: v.boolean(),
  depth: v.number(),
  level: v.number(),
  turn: v.number(),
  won: v.boolean(),
  isAtVictory: v.boolean(),
});
export type RunSummary = v.InferOutput<typeof runSummarySchema>;

export function summariseRun({ state, daily, practice }: Save): RunSummary {
  const { setup, level, hero, turn, won, phase } = state;
  const place = { depth: level.depth, level: hero.level, turn };
  return v.parse(runSummarySchema, {
    ...setup,
    ...place,
    daily,
    isPractice: practice !== undefined,
    won,
    isAtVictory: phase === "won",
  });
}

/** All that the hall sorts, filters and totals by. A row on screen reads its whole entry. */
const hallSummarySchema = v.object({
  ...v.pick(championSchema, ["heroClass", "quest", "difficulty", "daily", "beganUnder"]).entries,
  ...v.pick(championSchema, ["won", "guest", "deepest"]).entries,
  isPractice: v.boolean(),
  points: v.number(),
  ending: v.nullable(v.string()),
});
export type HallSummary = v.InferOutput<typeof hallSummarySchema>;

function summariseChampion(champion: Champion): HallSummary {
  const { score, ending, practice } = champion;
  return v.parse(hallSummarySchema, {
    ...champion,
    isPractice: practice !== undefined,
    points: score.total,
    ending: ending?.id ?? null,
  });
}

/** A row is an id, a stamp and the summary's values, which takes half the room of an object. */
const cacheSchema = v.object({ layout: v.string(), rows: v.array(v.unknown()) });

/**
 * No writer has to keep this up: a row counts only while its record has the same stamp. So it is
 * right whichever tab or release wrote last, and nothing is lost if there is no room for it.
 */
export class Summaries<K extends "run" | "champion", Summary extends object> {
  readonly #records: Records;
  readonly #key: string;
  readonly #kind: K;
  readonly #schema: v.GenericSchema<Summary>;
  readonly #fields: readonly string[];
  readonly #summarise: (body: Bodies[K]) => Summary;
  #rows: Map<string, { stamp: string; summary: Summary }> | null = null;
  #hasChanged = false;

  constructor(
    records: Records,
    kind: K,
    schema: v.GenericSchema<Summary> & { entries: object },
    summarise: (body: Bodies[K]) => Summary,
  ) {
    this.#records = records;
    this.#key = keyOf("summaries", kind);
    this.#kind = kind;
    this.#schema = schema;
    this.#fields = Object.keys(schema.entries);
    this.#summarise = summarise;
  }

  /** Null if there is no such record. */
  of(id: string): Summary | Fault | null {
    const text = this.#records.text(this.#kind, id);
    if (text === null) {
      const summary = this.#records.archive?.label(keyOf(this.#kind, id))?.summary;
      return v.is(this.#schema, summary) ? summary : null;
    }
    const stamp = stampOf(text);
    const row = this.#load().get(id);
    if (row?.stamp === stamp) return row.summary;
    const found = readRecord(this.#kind, id, text);
    if (found instanceof Fault) return found;
    const summary = this.#summarise(found.body);
    this.#load().set(id, { stamp, summary });
    this.#hasChanged = true;
    return summary;
  }

  /** For a record that has proved damaged under an unchanged stamp. */
  forget(id: string): void {
    if (!this.#load().delete(id)) return;
    this.#hasChanged = true;
    this.save();
  }

  /** Stores the cache if it has changed and fits. */
  save(): void {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    const present = new Set(this.#records.ids(this.#kind));
    const rows = [...this.#load()]
      .filter(([id]) => present.has(id))
      .map(([id, { stamp, summary }]) => [id, stamp, ...Object.values(summary)]);
    this.#records.store.set(this.#key, JSON.stringify({ layout: this.#layout(), rows }));
  }

  /** A cache that any other version wrote is ignored. */
  #layout(): string {
    return [FORMAT, RULES_VERSION, ...this.#fields].join();
  }

  #load(): Map<string, { stamp: string; summary: Summary }> {
    if (this.#rows) return this.#rows;
    this.#rows = new Map();
    const text = this.#records.store.get(this.#key) ?? "";
    const cache = attempt(() => v.parse(cacheSchema, JSON.parse(text)));
    if (cache instanceof Fault || cache.layout !== this.#layout()) return this.#rows;
    for (const row of cache.rows) {
      if (!Array.isArray(row)) continue;
      const summary: Record<string, unknown> = {};
      for (const [index, field] of this.#fields.entries()) summary[field] = row[index + 2];
      if (v.is(this.#schema, summary)) this.#rows.set(row[0], { stamp: row[1], summary });
    }
    return this.#rows;
  }
}

export function runSummaries(records: Records): Summaries<"run", RunSummary> {
  return new Summaries(records, "run", runSummarySchema, summariseRun);
}

export function hallSummaries(records: Records): Summaries<"champion", HallSummary> {
  return new Summaries(records, "champion", hallSummarySchema, summariseChampion);
}
