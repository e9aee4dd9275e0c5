import type { Refusal } from "../model/commands";

/** Carries a command out, and returns the clock time that it took. */
export type Deed = () => number;

/** Checking a command is kept apart from doing it, so that a refusal can change nothing. */
export type Plan = Deed | Refusal;

export const NO_TIME = 0;
