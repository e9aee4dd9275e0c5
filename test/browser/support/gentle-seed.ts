/** Finds a seed on which a fighter gets to level 3 by only attacking, exploring and waiting. */

import {
  chooseAttack,
  type Errand,
  foesInView,
  hazardUnderfoot,
  type Stop,
  startErrand,
} from "../../../src/assist";
import { startGame } from "../../../src/bot";
import type { GameEvent, GameState } from "../../../src/engine";
import { isLostFromSight } from "../../../src/ui/play/obstacles";
import { observe, preview } from "../../engine/game";
import { advance, rulesOf } from "./plans";

/** What a first visit is offered. */
const difficulty = "gentle";
const content = rulesOf({ difficulty });
const MOST_SEEDS = 100;
const MOST_INPUTS = 200;
/** A seed that needs a potion is not gentle enough. */
const SAFE_HEALTH = 400;

function walk(state: GameState, errand: Errand, events: readonly GameEvent[] = []): Stop | null {
  const { depth } = state.level;
  const automation = startErrand(errand, observe(state, content));
  let latest = events;
  while (state.level.depth === depth) {
    const advice = automation.next(observe(state, content), latest);
    if ("stop" in advice) return advice.stop;
    latest = advance(state, advice.command);
  }
  return null;
}

/** What one press of Attack, Stairs or Explore does. Gives why it stopped, if it says. */
function pressOnce(state: GameState): Stop | null {
  const view = observe(state, content);
  if (foesInView(view).length > 0) {
    const advice = chooseAttack(view, (tried) => preview(state, tried, content));
    if ("stop" in advice) return advice.stop;
    const quarry = advice.command.type === "move" && advice.target;
    const events = advance(state, advice.command);
    if (!quarry || !isLostFromSight(observe(state, content), quarry)) return null;
    return walk(state, { kind: "travel", to: quarry }, events);
  }
  return walk(state, view.stairsDown ? { kind: "stairs", which: "down" } : { kind: "explore" });
}

export function findGentleSeed(): { seed: string; inputs: number } {
  for (let attempt = 0; attempt < MOST_SEEDS; attempt++) {
    const seed = `newcomer ${attempt}`;
    const state = startGame({ seed, heroClass: "fighter", quest: "descent", difficulty }, content);
    for (let inputs = 0; inputs < MOST_INPUTS && state.hero.health >= SAFE_HEALTH; inputs++) {
      if (state.level.depth === 3) return { seed, inputs };
      const view = observe(state, content);
      const [talent] = foesInView(view).length === 0 ? view.hero.talentOffers : [];
      const [spell] = talent ? view.hero.spellOffers : [];
      if (spell) advance(state, { type: "study", spell: spell.id });
      else if (talent) advance(state, { type: "learn", talent: talent.id });
      else if (["noRoute", "wayBlocked", "hazard"].includes(pressOnce(state)?.reason)) {
        // Here the page would wade on instead, which is not modelled.
        if (hazardUnderfoot(observe(state, content))) break;
        advance(state, { type: "wait" });
      }
    }
  }
  throw new Error(`None of ${MOST_SEEDS} seeds forgives simple play as far as level 3.`);
}
