import type { Setup } from "../engine";

const DAY_MS = 86_400_000;
/** Not the table of classes, or adding one would change every past day's and every battle's. */
const CLASSES = ["fighter", "ranger", "wizard", "cleric", "rogue"];

export function classInTurn(turn: number): string {
  return CLASSES.at(turn % CLASSES.length) ?? "";
}

export interface Daily extends Pick<Setup, "seed" | "heroClass" | "quest" | "difficulty"> {
  /** The day, as `2027-01-31`. */
  readonly daily: string;
}

/** The UTC day, as `2027-01-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && dayOf(time) === day;
}

export function daysSince1970(day: string): number {
  return Math.floor(Date.parse(day) / DAY_MS);
}

/** The same for everyone. The classes take turns. */
export function dailyRun(daily: string): Daily {
  const heroClass = classInTurn(daysSince1970(daily));
  return { daily, seed: `daily-${daily}`, heroClass, quest: "descent", difficulty: "normal" };
}

export function untilNextDaily(time: number): number {
  return DAY_MS - (time % DAY_MS);
}
