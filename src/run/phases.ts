import type { Phase } from "../engine";

export function isOver(phase: Phase): boolean {
  return phase === "dead" || phase === "retired";
}

/** Over, or just won: the run has a result for the hall. */
export function isEnding(phase: Phase): boolean {
  return isOver(phase) || phase === "won";
}
