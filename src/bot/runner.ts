/** Plays whole runs with no page. */

import { contentFor } from "../content";
import { imitatedApiLayout, localLayout } from "../dungeon";
import type { Difficulty } from "../engine";
import {
  type Command,
  type Content,
  createGame,
  Game,
  type GameEvent,
  type GameState,
  layoutNeeded,
  layoutStyleAt,
  type Quest,
  type View,
} from "../engine";
import { createCarefulBot } from "./careful";
import type { Conduct } from "./careful/conduct";
import { withFidgets } from "./fidgets";
import { createNoviceBot } from "./novice";
import { withRandomPicks } from "./random-picks";
import { createRecklessBot } from "./reckless";
import type { Bot, Layouts, Path, Picks, Policy } from "./types";

/** No level takes a tenth as many, unless the bot or the game is stuck. */
const MOST_COMMANDS_ON_A_LEVEL = 5000;

const LAYOUT_MAKERS = { local: localLayout, api: imitatedApiLayout };

export interface RunOptions {
  readonly seed: string;
  readonly heroClass: string;
  readonly quest: Quest;
  readonly policy: Policy;
  /** The careful bot's way through the war: loyal by default. */
  readonly path?: Path;
  /** Chosen by default. */
  readonly picks?: Picks;
  /** Where the careful bot departs from its path, as by serving one faction. */
  readonly habits?: Partial<Conduct>;
  /** Local by default. */
  readonly layouts?: Layouts;
  /** Normal by default. */
  readonly difficulty?: Difficulty;
  /** Stops the run early, or late. By default it stops at the victory. */
  readonly until?: (view: View) => boolean;
  /** Called after every command, with the view that follows it. */
  readonly onStep?: (
    command: Command,
    events: readonly GameEvent[],
    view: View,
    state: GameState,
  ) => void;
}

export interface RunResult {
  /** Only a battle can be `lost` by a hero who lives. */
  readonly outcome: "won" | "died" | "lost" | "stopped" | "stalled";
  readonly state: GameState;
  readonly view: View;
  readonly walked: number;
}

export function createBot(policy: Policy, path: Path = "loyal", habits?: Partial<Conduct>): Bot {
  if (policy === "careful") return withFidgets(createCarefulBot(path, habits));
  return withFidgets(policy === "novice" ? createNoviceBot() : createRecklessBot());
}

export function startGame(
  options: Pick<RunOptions, "seed" | "heroClass" | "quest" | "layouts" | "difficulty">,
  content: Content,
): GameState {
  const { seed, heroClass, quest, layouts = "local", difficulty = "normal" } = options;
  const setup = { seed, heroClass, quest, difficulty, seeded: true, name: "Bot", brewed: [] };
  const layout = LAYOUT_MAKERS[layouts](seed, 1, layoutStyleAt(1, content));
  return createGame(setup, layout, content);
}

/** The command that enters the next level, if the state is waiting for one. */
export function localEntry(
  state: GameState,
  content: Content,
  layouts: Layouts = "local",
): Command | null {
  const needed = layoutNeeded(state, content);
  if (!needed) return null;
  const layout = LAYOUT_MAKERS[layouts](state.setup.seed, needed.depth, needed.style);
  return { type: "enter", layout };
}

/** A refused command is an error: a bot that can preview has no excuse for one. */
export function playRun(options: RunOptions): RunResult {
  const { until = (view) => view.won, onStep } = options;
  const content = contentFor([], options.difficulty);
  const state = startGame(options, content);
  const player = createBot(options.policy, options.path, options.habits);
  const bot = options.picks === "random" ? withRandomPicks(player, options.seed) : player;
  const game = new Game(state, content);
  let { view } = game;
  let onThisLevel = 0;
  const end = (outcome: RunResult["outcome"]): RunResult => ({
    outcome,
    state,
    view,
    walked: bot.walked,
  });

  while (view.phase !== "dead") {
    if (until(view)) return end(view.won ? "won" : "stopped");
    if (view.phase === "retired") return end("lost");
    if (++onThisLevel > MOST_COMMANDS_ON_A_LEVEL) return end("stalled");
    const command =
      localEntry(state, content, options.layouts) ?? bot.choose(view, game.foresight.preview);
    const result = game.step(command);
    if (!result.ok) {
      throw new Error(`${JSON.stringify(command)} was refused: ${result.refusal.reason}`);
    }
    if (state.level.depth !== view.depth) onThisLevel = 0;
    view = game.view;
    onStep?.(command, result.events, view, state);
  }
  return end("died");
}
