/**
 * A run that is kept open from one command to the next. It gives what `step`, `observe` and
 * `preview` give, without indexing the level for each of them, and a routine turn's view takes
 * from the one before it what such a turn cannot change: the hero's kit, the stalls and the factions.
 */

import { areAllies } from "../combat";
import { stepIn } from "./game";
import type { Command } from "./model/commands";
import type { Content } from "./model/content";
import type { GameEvent } from "./model/events";
import type { Preview } from "./model/foresight";
import type { GameState } from "./model/state";
import type { StepResult, View } from "./model/view";
import { viewOf } from "./view/observe";
import { previewIn } from "./view/preview";
import { isFollower } from "./world/creatures";
import { beginStep, createWorld } from "./world/world";

interface OpenGame {
  /** The next one is built in its place, so it must not be kept. */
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

/** What a price or a refusal follows from, and can change with no word to the hero. */
function untoldFacts({ hero, level, war, nextId }: GameState): unknown[] {
  const { front, unreported } = war.here;
  const facts: unknown[] = [
    nextId,
    level.monsters.length,
    war.history.length,
    unreported.length,
    front?.side,
  ];
  for (const monster of level.monsters) {
    if (isFollower(monster)) facts.push(monster.id);
    if (monster.name !== null && areAllies(hero, monster)) facts.push(monster.name);
  }
  return facts;
}

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

/** From here on the state must change only through `step`. */
export function openGame(state: GameState, content: Content): OpenGame {
  const world = createWorld(state, content);
  let view = viewOf(world, null);
  let facts = untoldFacts(state);
  return {
    get view() {
      return view;
    },
    step(command) {
      beginStep(world);
      const result = stepIn(world, command);
      if (!result.ok) return result;
      const before = facts;
      facts = untoldFacts(state);
      const isRoutine =
        ROUTINE_COMMANDS.has(command.type) &&
        result.events.every(({ type }) => ROUTINE_EVENTS.has(type)) &&
        areSame(before, facts);
      view = viewOf(world, isRoutine ? view : null);
      return result;
    },
    preview: (command) => previewIn(world, command),
  };
}
