import type { LayoutSource } from "../dungeon";
import { type Content, type GameState, layoutStyleAt, nextDepth, prepareLevel } from "../engine";

/** Never settles in a browser that does not report idle time: there the work waits for the stairs. */
function idleTime(): Promise<unknown> {
  return new Promise((resolve) => globalThis.requestIdleCallback?.(resolve));
}

/** Gets the next level ready, in two spells of idle time so that neither holds up a key for long. */
export async function lookAhead(
  layouts: LayoutSource,
  state: GameState,
  content: Content,
): Promise<void> {
  const depth = nextDepth(state);
  const style = layoutStyleAt(depth, content);
  if (!state.setup.seeded) layouts.askAhead(style);
  await idleTime();
  const layout = await layouts.peek(state.setup, depth, style);
  await idleTime();
  if (nextDepth(state) === depth) prepareLevel(state, layout, content);
}
