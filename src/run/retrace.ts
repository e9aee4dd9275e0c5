/** Rebuilds a run from its setup and its commands, for a link or for practice. */

import { contentFor } from "../content";
import { localLayout } from "../dungeon";
import type { Command, Layout, Setup } from "../engine";
import { createGame, Game, hashState, layoutStyleAt, nextDepth, RULES_VERSION } from "../engine";
import type { Champion, Recording, Save } from "../saves";
import { Fault } from "../saves/fault";
import { createPacer } from "../saves/pacing";
import { isEnding } from "./phases";
import { isChecked } from "./recorder";
import type { Occasion } from "./story";
import { championOf, noteStep, openingSave } from "./story";

/** A level that is entered with no layout gets the one that the seed gives. */
export type Step = Command | { readonly type: "enter"; readonly layout: null };

export interface Route {
  readonly setup: Setup;
  readonly layout: Layout | null;
  readonly commands: readonly Step[];
}

export interface Retraced {
  readonly save: Save;
  readonly recording: Recording;
  /** As at its last victory or at its end. Null if it has had neither. */
  readonly champion: Champion | null;
}

/** Throws a `Fault` if the rules refuse a command. It lets the page draw as it goes. */
export async function retrace(
  { setup, layout: given, commands }: Route,
  occasion: Occasion & Partial<Pick<Save, "sittings">>,
  isFarEnough: (save: Save) => boolean = () => false,
): Promise<Retraced> {
  const content = contentFor(setup.brewed, setup.difficulty);
  const dig = (depth: number): Layout =>
    localLayout(setup.seed, depth, layoutStyleAt(depth, content));
  const layout = given ?? dig(1);
  const state = createGame(setup, layout, content);
  const game = new Game(state, content);
  const save = { ...openingSave(state, content, layout, occasion), ...occasion };
  const recording: Recording = { rules: RULES_VERSION, setup, layout, commands: [], checks: [] };
  const pause = createPacer();
  let champion: Champion | null = null;
  for (const step of commands) {
    if (isFarEnough(save)) break;
    await pause();
    const command =
      step.type === "enter" ? { ...step, layout: step.layout ?? dig(nextDepth(state)) } : step;
    const result = game.step(command);
    if (!result.ok) throw new Fault(`the rules refuse its command ${save.commands + 1}`);
    noteStep(save, command, result.events);
    recording.commands.push(command);
    if (isChecked(save.commands, state))
      recording.checks.push({ after: save.commands, hash: hashState(state) });
    // A copy, since the run may go on and add to its chart.
    if (isEnding(state.phase)) champion = structuredClone(championOf(game.view, save));
  }
  return { save, recording, champion };
}

/** A dare begins so many turns before the death. */
const DARE_TURNS = 10;

/** Where to take a recording over: after so many commands, or shortly before a death on that turn. */
export type Takeover = { readonly commands: number } | { readonly deathTurn: number };

export async function practiceFrom(recording: Recording, takeover: Takeover): Promise<Retraced> {
  const deathTurn = "deathTurn" in takeover ? takeover.deathTurn : null;
  const practice = { from: 0, deathTurn };
  const retraced = await retrace(recording, { daily: null, practice }, ({ commands, state }) =>
    "commands" in takeover
      ? commands >= takeover.commands
      : state.turn >= takeover.deathTurn - DARE_TURNS,
  );
  practice.from = retraced.save.commands;
  return retraced;
}
