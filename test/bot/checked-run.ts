import { deepStrictEqual } from "node:assert";
import * as v from "valibot";
import { startGame } from "../../src/bot";
import { tallyRun } from "../../src/bot/tally";
import { contentFor } from "../../src/content";
import { hashState, stateSchema } from "../../src/engine";
import { observe, step } from "../engine/game";
import { brokenInvariant } from "../engine/monkey";

export const CLASSES = [...contentFor([]).classes.keys()];

/** A bot run with invariants checked at each step, then replayed with a save and load midway. */
export function checkedRun(tally, options) {
  const content = contentFor([], options.difficulty);
  const commands = [];
  let played = null;
  let threats = [];
  tallyRun(tally, {
    ...options,
    onStep(command, events, view, state) {
      const broken = brokenInvariant(state, events, threats);
      ({ threats } = view);
      if (broken) throw new Error(`Turn ${state.turn}: ${broken}`);
      // The index that a game keeps must be what a save, opened now, would have.
      deepStrictEqual(view, observe(state, content));
      commands.push(command);
      played = state;
      options.onStep?.(command, events, view, state);
    },
  });
  let replayed = startGame(options, content);
  for (const [index, command] of commands.entries()) {
    if (index === Math.floor(commands.length / 2)) {
      replayed = v.parse(stateSchema, JSON.parse(JSON.stringify(replayed)));
    }
    step(replayed, command, content);
  }
  if (hashState(replayed) !== hashState(played))
    tally.failures.push(`${options.seed}: replay mismatch`);
  return played;
}
