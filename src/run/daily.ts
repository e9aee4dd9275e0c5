import type { Setup } from "../engine";

const DAY_MS = 86_400_000;

export interface Daily extends Pick<Setup, "seed" | "heroClass" | "quest"> {
  /** As `2027-01-31`. */
  readonly day: string;
}

/** The same for everyone on a UTC day. The classes take turns. */
export function dailyAt(time: number, classes: readonly string[]): Daily {
  const day = new Date(time).toISOString().slice(0, 10);
  const heroClass = classes[Math.floor(time / DAY_MS) % classes.length] ?? "";
  return { day, seed: `daily-${day}`, heroClass, quest: "descent" };
}
