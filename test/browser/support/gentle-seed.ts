/** Finds a seed on which a fighter gets to level 3 by only attacking, exploring and waiting. */
import { attackNearest, foesInView, type Stop, startErrand } from "../../../src/assist";
import { startGame } from "../../../src/bot";
import { type GameEvent, type GameState, observe, preview } from "../../../src/engine";
import { advance, content } from "./plans";

const MOST_SEEDS = 100;
const MOST_INPUTS = 200;
/** Below this the page would offer to heal instead of to take the stairs. */
const SAFE_HEALTH = 400;

/** What one press of Attack, Stairs or Explore does. Gives why it stopped, if it says. */
function pressOnce(state: GameState): Stop | null {
  const view = observe(state, content);
  if (foesInView(view).length > 0) {
    const advice = attackNearest(view, (tried) => preview(state, tried, content));
    if ("stop" in advice) return advice.stop;
    advance(state, advice.command);
    return null;
  }
  const errand = view.stairsDown ? { kind: "stairs", which: "down" } : { kind: "explore" };
  const automation = startErrand(errand, view);
  let events: readonly GameEvent[] = [];
  while (state.level.depth === view.depth) {
    const advice = automation.next(observe(state, content), events);
    if ("stop" in advice) return advice.stop;
    events = advance(state, advice.command);
  }
  return null;
}

export function findGentleSeed(): { seed: string; inputs: number } {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    const seed = `newcomer ${attempt}`;
    const state = startGame({ seed, heroClass: "fighter", quest: "descent" }, content);
    for (let inputs = 0; inputs < MOST_INPUTS && state.hero.health >= SAFE_HEALTH; inputs++) {
      if (state.level.depth === 3) return { seed, inputs };
      const view = observe(state, content);
      const [talent] = foesInView(view).length === 0 ? view.hero.talentOffers : [];
      if (talent) advance(state, { type: "learn", talent: talent.id });
      else if (["noRoute", "wayBlocked", "hazard"].includes(pressOnce(state)?.reason)) {
        advance(state, { type: "wait" });
      }
    }
  }
  throw new Error(`None of ${MOST_SEEDS} seeds forgives simple play as far as level 3.`);
}
