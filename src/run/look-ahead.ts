import type { LayoutSource } from "../dungeon";
import type { Base, Layout } from "../engine";
import { buildBase, type Content, type GameState, layoutStyleAt, nextDepth } from "../engine";

/** Safari reports no idle time. Just after an arrival is the next best, as the player is reading. */
const READING_MS = 300;

function idleTime(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === "function") requestIdleCallback(resolve);
    else setTimeout(resolve, READING_MS);
  });
}

/** The base of the next level, with the layout that it was built on. */
export interface BuiltAhead {
  readonly layout: Layout;
  readonly base: Base;
}

/** Gets the next level ready, in two spells of idle time so that neither holds up a key for long. */
export async function lookAhead(
  layouts: LayoutSource,
  state: GameState,
  content: Content,
): Promise<BuiltAhead | null> {
  const depth = nextDepth(state);
  const style = layoutStyleAt(depth, content);
  if (!state.setup.seeded) layouts.askAhead(style);
  await idleTime();
  const layout = await layouts.peek(state.setup, depth, style);
  await idleTime();
  if (nextDepth(state) !== depth) return null;
  return { layout, base: buildBase(state.setup, layout, depth, content) };
}
