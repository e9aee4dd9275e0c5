/** Brings the `GameState` inside a save from one format to the next. */

/**
 * From format 1 to format 2. What it gives is then checked against `stateSchema`, so it need not
 * guard against damage: anything that it throws counts as a damaged save.
 */
export function stateToFormat2(state: Record<string, unknown>): unknown {
  return state;
}
