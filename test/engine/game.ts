/** Scenes change the state by hand between commands, so each of these opens it as a new `Game`. */

import { Game } from "../../src/engine";

export const step = (state, command, content, built) =>
  new Game(state, content).step(command, built);
export const observe = (state, content) => new Game(state, content).view;
export const foresee = (state, content) => new Game(state, content).foresight;
export const preview = (state, command, content) => foresee(state, content).preview(command);
