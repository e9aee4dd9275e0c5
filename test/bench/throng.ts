/** The engine's turn with every monster awake and after the hero, which no hero outlives in the page. */

import type { GameState } from "../../src/engine";
import { observe, step } from "../engine/game";
import { content } from "./scenes";

const TURNS = 60;
const ROUNDS = 10;

/** In milliseconds of CPU. The hero waits, and is healed after every turn. */
export function cpuPerHuntedTurn(start: GameState): number {
  const states = Array.from({ length: ROUNDS }, () => structuredClone(start));
  const before = process.cpuUsage();
  for (const state of states) {
    state.hero.conditions = [];
    for (const monster of state.level.monsters) {
      monster.duty = { kind: "tracking" };
    }
    for (let turn = 0; turn < TURNS; turn++) {
      if (!step(state, { type: "wait" }, content).ok) throw new Error("The hero could not wait");
      observe(state, content);
      Object.assign(state, { phase: "playing", killedBy: null });
      state.hero.health = state.hero.maxHealth;
    }
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / (ROUNDS * TURNS);
}
