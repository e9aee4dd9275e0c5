/**
 * A run that is kept open from one command to the next. It gives what `step`, `observe` and
 * `preview` give, without indexing the level for each of them, and a routine turn's view takes
 * from the one before it what such a turn cannot change: the hero's kit, the stalls and the factions.
 */

import { stepIn } from "./game";
import type { Command } from "./model/commands";
import type { Content } from "./model/content";
import type { GameEvent } from "./model/events";
import type { Preview } from "./model/foresight";
import type { GameState } from "./model/state";
import type { StepResult, View } from "./model/view";
import { viewOf } from "./view/observe";
import { previewIn } from "./view/preview";
import { createWorld } from "./world/world";

export interface OpenGame {
  readonly view: View;
  step(command: Command): StepResult;
  preview(command: Command): Preview;
}

/** Walking and fighting. Whatever is not listed in these two has the view built anew. */
const ROUTINE_COMMANDS = new Set<Command["type"]>(["move", "wait", "attack", "cast"]);
const ROUTINE_EVENTS = new Set<GameEvent["type"]>([
  "moved",
  "waited",
  "struggled",
  "noticed",
  "fled",
  "acted",
  "announced",
  "interrupted",
  "burst",
  "caughtFire",
  "damaged",
  "healed",
  "recovered",
  "manaChanged",
  "conditionBegan",
  "conditionEnded",
  "guardChanged",
  "trapSpotted",
  "trapSprung",
]);

/** What can change a price or a refusal with no word to the hero. */
function untoldCounts({ level, war }: GameState): number[] {
  return [level.monsters.length, war.history.length, war.here.unreported.length];
}

/** From here on the state must change only through `step`. */
export function openGame(state: GameState, content: Content): OpenGame {
  const world = createWorld(state, content);
  let view = viewOf(world, null);
  return {
    get view() {
      return view;
    },
    step(command) {
      const before = untoldCounts(state);
      world.events = [];
      world.trail = null;
      const result = stepIn(world, command);
      if (!result.ok) return result;
      const isRoutine =
        ROUTINE_COMMANDS.has(command.type) &&
        result.events.every(({ type }) => ROUTINE_EVENTS.has(type)) &&
        untoldCounts(state).every((count, index) => count === before[index]);
      view = viewOf(world, isRoutine ? view : null);
      return result;
    },
    preview: (command) => previewIn(world, command),
  };
}
