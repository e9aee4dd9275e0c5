import type { Setup } from "../engine";

const DAY_MS = 86_400_000;

export interface Daily extends Pick<Setup, "seed" | "heroClass" | "quest" | "difficulty"> {
  /** The day, as `2027-01-31`. */
  readonly daily: string;
}

/** The same for everyone on a UTC day. The classes take turns. */
export function dailyAt(time: number, classes: readonly string[]): Daily {
  const daily = new Date(time).toISOString().slice(0, 10);
  const heroClass = classes.at(Math.floor(time / DAY_MS) % classes.length) ?? "";
  return { daily, seed: `daily-${daily}`, heroClass, quest: "descent", difficulty: "normal" };
}

/** Null unless `day` is a real date, written as `2027-01-31`. */
export function dailyOn(day: string, classes: readonly string[]): Daily | null {
  const time = Date.parse(day);
  const run = Number.isNaN(time) ? null : dailyAt(time, classes);
  return run?.daily === day ? run : null;
}

export function untilNextDaily(time: number): number {
  return DAY_MS - (time % DAY_MS);
}
