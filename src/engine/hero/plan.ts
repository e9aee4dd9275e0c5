import type { Refusal } from "../model/commands";

/** Carries a command out, and returns the clock time that it took. */
export type Act = () => number;

/** Checking a command is kept apart from doing it, so that a refusal can change nothing. */
export type Plan = Act | Refusal;

export const NO_TIME = 0;
