/** Runs that a bot works out at test time, so that no test leans on one seed's outcome. */

import {
  type Bot,
  createBot,
  localEntry,
  type Path,
  type Policy,
  startGame,
} from "../../../src/bot";
import { contentFor } from "../../../src/content";
import type { Command, Difficulty, GameState, Quest, View } from "../../../src/engine";
import { observe, preview, step } from "../../engine/game";
import { visit } from "../../saves/visit";

export const content = contentFor([]);
const GENTLE = contentFor([], "gentle");

/** Long runs are gentle ones, which the bot seldom has to try twice. */
export function rulesOf({ difficulty }: Pick<Start, "difficulty">) {
  return difficulty === "gentle" ? GENTLE : content;
}

const MOST_TRIES = 60;
const MOST_COMMANDS_ON_A_LEVEL = 2500;

export interface Start {
  readonly seed: string;
  readonly heroClass: string;
  readonly quest: Quest;
  readonly difficulty?: Difficulty;
}

export interface Plan {
  readonly start: Start;
  /** Without the `enter` commands, which the page sends by itself. */
  readonly commands: readonly Command[];
}

/** Also enters the next level, if the command leads to one. */
export function advance(state: GameState, command: Command) {
  const rules = rulesOf(state.setup);
  const result = step(state, command, rules);
  if (!result.ok) throw new Error(`${JSON.stringify(command)}: ${result.refusal.reason}`);
  const entry = localEntry(state, rules);
  if (entry) step(state, entry, rules);
  return result.events;
}

/** Plays until the level changes, the goal is reached, or the hero dies or stalls. */
function playLevel(state: GameState, bot: Bot, waits: number, goal: (view: View) => boolean) {
  const rules = rulesOf(state.setup);
  const { depth } = state.level;
  const commands: Command[] = [];
  for (let view = observe(state, rules); ; view = observe(state, rules)) {
    if (goal(view)) return { commands, outcome: "reached" };
    if (view.depth !== depth) return { commands, outcome: "onward" };
    if (view.phase === "dead" || commands.length > MOST_COMMANDS_ON_A_LEVEL) {
      return { commands, outcome: "failed" };
    }
    const command: Command =
      commands.length < waits
        ? { type: "wait" }
        : bot.choose(view, (tried) => preview(state, tried, rules));
    commands.push(command);
    advance(state, command);
  }
}

/**
 * One unbroken run that reaches the goal. Where the bot fails, it goes back a level or more and
 * waits a few turns to change its luck, which is far quicker than trying whole runs until one wins.
 */
export function planRun(
  start: Start,
  policy: Policy,
  goal: (view: View) => boolean,
  path?: Path,
): Plan {
  const levels: { entered: GameState; commands: Command[] }[] = [];
  let state = startGame(start, rulesOf(start));
  let waits = 0;
  for (let failures = 0; failures < MOST_TRIES; ) {
    const entered = structuredClone(state);
    const { commands, outcome } = playLevel(state, createBot(policy, path), waits, goal);
    levels.push({ entered, commands });
    waits = 0;
    if (outcome === "reached") return { start, commands: levels.flatMap((each) => each.commands) };
    if (outcome === "onward") continue;
    failures++;
    waits = failures;
    state = levels.splice(-Math.ceil(failures / 2))[0].entered;
  }
  throw new Error(`The ${policy} bot failed ${MOST_TRIES} times on seed "${start.seed}".`);
}

/** The ordinary save of a run that has followed the plan for so many commands, and its state. */
export async function saveAfter({ start, commands }: Plan, count: number) {
  const tab = visit(null);
  const run = await tab.start(start);
  for (const command of commands.slice(0, count)) {
    run.send(command);
    while (run.view.phase === "needsLayout") await new Promise((entered) => setImmediate(entered));
  }
  run.close();
  const { envelope, body } = tab.saved(run.id);
  return { envelope, state: structuredClone(body.state) };
}
