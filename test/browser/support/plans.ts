/** Runs that a bot plays from a stored seed, for the page to follow. */

import { localEntry, type Path, type Policy, playRun } from "../../../src/bot";
import { contentFor } from "../../../src/content";
import type { Command, Difficulty, GameState, Quest, View } from "../../../src/engine";
import { step } from "../../engine/game";
import { visit } from "../../saves/visit";

export const content = contentFor([]);
const GENTLE = contentFor([], "gentle");

export function rulesOf({ difficulty }: Pick<Start, "difficulty">) {
  return difficulty === "gentle" ? GENTLE : content;
}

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

export function planRun(
  start: Start,
  policy: Policy,
  goal: (view: View) => boolean,
  path?: Path,
): Plan {
  const commands: Command[] = [];
  const onStep = (command: Command) => command.type !== "enter" && commands.push(command);
  const { view } = playRun({ ...start, policy, path, until: goal, onStep });
  if (!goal(view))
    throw new Error(
      `Under today's rules the ${policy} bot needs another seed than "${start.seed}".`,
    );
  return { start, commands };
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
